#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "common/command.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "tester/grading.hpp"
#include "tester/messages.hpp"
#include "tester/report.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::string_view test_help =
    R"(Usage: barquitos test [options] PROGRAM... [-- ARGUMENT...]

Gives a solution to X12847 the verdict that Jutge.org would. PROGRAM is a source
file (.cc, .cpp, .cxx, .py) or a ready-built program. At the first input that it
fails, shows that input cut down to the fewest shots, and the fault. C++ is also
built with checks that name the line at fault. Several sources get a line each.

Options:
  --compiler NAME       Jutge.org's P1++ (default), G++, G++11 or G++17
  --cases N             how many inputs to try (default 500)
  --seed N              the same seed gives the same inputs
  --time-limit SECONDS  for each input (default 2; fractions are allowed)
  --save FILE           write the failing input to FILE
  --lang L              the edition: es, en or ca (default: that of the output)

Verdicts: those of 'barquitos check', CE if it does not compile, EE for a crash,
a fault or endless output, and TLE for a run that passes the time limit.

Examples:
  barquitos test solution.cc
  barquitos test --compiler G++17 --save failing.inp solution.cc
  barquitos test *.cc
  barquitos test java -- Main
)";

double time_limit(const Arguments& arguments) {
    const std::string text = arguments.value("--time-limit").value_or("2");
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= 86400) return seconds;
    throw UsageError("--time-limit: expected seconds above 0 and up to 86400, such as 0.5; found " +
                     in_quotes(text));
}

Compiler chosen_compiler(const Arguments& arguments) {
    const std::string name = arguments.value("--compiler").value_or("P1++");
    for (const Compiler& compiler : compilers) {
        if (to_lower(compiler.name) == to_lower(name)) return compiler;
    }
    throw UsageError("--compiler: expected one of P1++, G++, G++11, G++17; found " +
                     in_quotes(name));
}

bool is_empty_or_an_input(const std::string& path) try {
    if (std::filesystem::is_empty(std::filesystem::u8path(path))) return true;
    File file(path, File::Mode::read);
    read_problem(file, path);
    return true;
} catch (const InputError&) {
    return false;
}

void refuse_to_lose(const std::string& path, const std::vector<std::string>& command) {
    const auto is_that_file = [&](const std::string& word) { return is_same_file(word, path); };
    if (std::any_of(command.begin(), command.end(), is_that_file)) {
        throw UsageError("--save would overwrite " + visible(path));
    }
    if (kind_of_path(path) == PathKind::regular_file && !is_empty_or_an_input(path)) {
        throw UsageError("--save would overwrite " + visible(path) +
                         ", which is not an input of X12847; choose another name");
    }
}

ExitStatus status_of(const Grade& result) {
    return result.verdict == Verdict::accepted ? ExitStatus::done : ExitStatus::bad_input;
}

// One line on a terminal, rewritten in place and erased at the end.
class ProgressLine {
public:
    explicit ProgressLine(Sink& screen) : screen_(screen) {}
    ~ProgressLine() { show(""); }

    void show(const std::string& text) {
        try {
            if (screen_.is_screen()) screen_.write('\r' + std::string(width_, ' ') + '\r' + text);
        } catch (const Failure&) {
            // The terminal has gone, but the report may go elsewhere.
        }
        width_ = text.size();
    }

private:
    Sink& screen_;
    std::size_t width_ = 0;
};

Grade grade_in_view(const std::vector<std::string>& command, const TestSettings& settings,
                    const Translator& words, Sink& screen) {
    const DeferredSignals deferred;  // so that the children and the temporary folder go first
    ProgressLine line(screen);
    return grade(command, settings, [&](Stage stage, std::uint64_t number) {
        line.show(
            words.text(messages::stages[static_cast<std::size_t>(stage)], number, settings.cases));
    });
}

ExitStatus test_one(const Arguments& arguments, const TestSettings& settings,
                    const Streams& streams) {
    const std::optional<std::string> path = arguments.value("--save");
    if (path) refuse_to_lose(*path, arguments.operands());
    const Translator words(language_of_user());
    const Grade result = grade_in_view(arguments.operands(), settings, words, streams.err);
    streams.out.write(report(words, result, settings.seed));
    if (!path || !result.failing_input()) return status_of(result);

    const std::string input = input_text(*result.failing_input());
    if (is_same_file(*path, "/dev/stdout")) {
        streams.out.write(input);
    } else if (kind_of_path(*path) == PathKind::other) {
        File(*path, File::Mode::overwrite).write(input);  // a device or a pipe
    } else {
        refuse_to_lose(*path, {});  // it may have come into being meanwhile
        replace_file(*path, input);
    }
    streams.out.write(words.line(messages::saved, visible(*path)));
    return status_of(result);
}

// The other operands are arguments. With none before --, as many as are source files.
std::ptrdiff_t program_count(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (arguments.operands_before_dashes() > 0)
        return static_cast<std::ptrdiff_t>(arguments.operands_before_dashes());
    return std::find_if_not(operands.begin(), operands.end(), is_source_file) - operands.begin();
}

ExitStatus test_several(const Arguments& arguments, const TestSettings& settings,
                        const Streams& streams) {
    const std::vector<std::string>& operands = arguments.operands();
    const auto dashes = operands.begin() + program_count(arguments);
    if (!std::all_of(operands.begin(), dashes, is_source_file)) {
        throw UsageError(
            "unexpected argument " + in_quotes(operands[1]) +
            "; only source files can be tested together, and a program's arguments go after --");
    }
    if (arguments.has("--save")) throw UsageError("--save takes the input of one PROGRAM only");
    const Translator words(language_of_user());
    ExitStatus status = ExitStatus::done;
    for (auto path = operands.begin(); path != dashes; ++path) {
        std::vector<std::string> command = {*path};
        command.insert(command.end(), dashes, operands.end());
        try {
            const Grade result = grade_in_view(command, settings, words, streams.err);
            status = std::max(status, status_of(result));
            streams.out.write(table_line(words, result, settings.seed));
        } catch (const Failure& failure) {
            complain(streams.err, failure.what());
            status = ExitStatus::failed;
        }
    }
    return status;
}

ExitStatus run_test(const Arguments& arguments, const Streams& streams) {
    const TestSettings settings = {arguments.number("--cases", 1, UINT64_MAX).value_or(500),
                                   arguments.seed(), time_limit(arguments), arguments.language(),
                                   chosen_compiler(arguments)};
    if (arguments.operands().empty()) throw UsageError("expected a PROGRAM to test");
    return program_count(arguments) > 1 ? test_several(arguments, settings, streams)
                                        : test_one(arguments, settings, streams);
}

}  // namespace

extern const Command test_command = {
    "test",    "find an input that a solution fails",
    test_help, run_test,
    SIZE_MAX,  "--compiler --cases --seed --time-limit --save --lang"};

}  // namespace barquitos

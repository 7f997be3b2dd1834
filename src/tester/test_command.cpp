#include <cstdlib>

#include "common/command.hpp"
#include "platform/file.hpp"
#include "tester/solution.hpp"
#include "tester/test_cases.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::string_view test_help = R"(Usage: barquitos test [options] PROGRAM [-- ARGUMENT...]

Runs PROGRAM, a compiled solution to X12847, on generated inputs. At the first
one that it fails, shows that input cut down to the fewest shots, and the fault.

Options:
  --cases N             how many inputs to try (default 500)
  --seed N              the same seed gives the same inputs
  --time-limit SECONDS  for each input (default 2; fractions are allowed)
  --save FILE           write the failing input to FILE
  --lang L              es, en or ca (default: the language of the output)

Verdicts: those of 'barquitos check', EE for a crash, and TLE for a run that
passes the time limit. As on Jutge.org, the exit status does not count.

Examples:
  barquitos test ./a.out
  barquitos test --save failing.inp python3 -- solution.py
)";

double time_limit(const Arguments& arguments) {
    const std::string text = arguments.value("--time-limit").value_or("2");
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= 86400) return seconds;
    throw UsageError("--time-limit: expected seconds above 0 and up to 86400, such as 0.5; found " +
                     in_quotes(text));
}

std::vector<std::string> program_and_arguments(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) throw UsageError("expected a PROGRAM to test");
    if (arguments.operands_before_dashes() > 1) {
        throw UsageError("unexpected argument " + in_quotes(operands[1]) +
                         "; the program's own go after --");
    }
    const std::string extension =
        operands[0].substr(std::min(operands[0].rfind('.'), operands[0].size()));
    if (extension == ".cc" || extension == ".cpp") {
        throw UsageError("cannot start " + operands[0] +
                         ": it is source code; compile it, and test the program");
    }
    for (const std::string& word : operands) {
        if (is_same_file(word, arguments.value("--save").value_or(""))) {
            throw UsageError("--save would overwrite " + word);
        }
    }
    return operands;
}

// One line on a terminal, rewritten in place and wiped at the end.
class Progress {
public:
    explicit Progress(Sink& sink) : sink_(sink) {}

    void show(const std::string& text) {
        if (sink_.is_screen()) sink_.write('\r' + std::string(width_, ' ') + '\r' + text);
        width_ = text.size();
    }

private:
    Sink& sink_;
    std::size_t width_ = 0;
};

ExitStatus run_test(const Arguments& arguments, const Streams& streams) {
    const std::uint64_t count = arguments.number("--cases", 1, UINT64_MAX).value_or(500);
    const Seed seed = arguments.seed();
    const double seconds = time_limit(arguments);
    const std::optional<Language> language = arguments.language();
    Solution solution(program_and_arguments(arguments), seconds, language);

    TestCases cases(seed);
    Progress progress(streams.err);
    std::optional<Trial> failure;
    std::uint64_t tried = 0;
    while (!failure && tried < count) {
        const Trial trial = solution.run(cases.next());
        progress.show("case " + std::to_string(++tried) + " of " + std::to_string(count));
        if (trial.verdict != Verdict::accepted) failure = solution.smallest_failure(trial);
    }
    progress.show("");

    const std::string with_seed = " with --seed " + std::to_string(seed) + '\n';
    if (!failure) {
        streams.out.write(verdict_name(Verdict::accepted) + " on " + count_of(count, "case") +
                          with_seed + solution.notes());
        return ExitStatus::done;
    }
    const std::string input = input_text(failure->problem);
    streams.out.write(verdict_name(failure->verdict) + " on case " + std::to_string(tried) +
                      with_seed + "\nThe input, cut down to " +
                      count_of(failure->problem.shots.size(), "shot") + ":\n" + input + '\n' +
                      failure->report + solution.notes());
    if (const std::optional<std::string> path = arguments.value("--save")) {
        File(*path, File::Mode::overwrite).write(input);
        streams.out.write("The input is saved in " + *path + ".\n");
    }
    return ExitStatus::bad_input;
}

}  // namespace

extern const Command test_command = {
    "test",    "find an input that a solution fails",
    test_help, run_test,
    SIZE_MAX,  {"--cases", "--seed", "--time-limit", "--save", "--lang"}};

}  // namespace barquitos

#include <algorithm>
#include <cstdlib>

#include "common/command.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "tester/compile/plain_build.hpp"
#include "tester/grade/class_grading.hpp"
#include "tester/inputs/validator.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/feedback.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

constexpr std::string_view test_help =
    R"(Usage: barquitos test [options] PROGRAM... [-- ARGUMENT...]

Tests a solution to X12847, and gives the verdict that Jutge.org would. PROGRAM
is a source file (.cc, .cpp, .cxx, .py), a folder or zip of them, or a
ready-built program. If the solution fails, the report shows a short input that
fails it, and describes the mistake if it can. For a source, it also explains
compile errors and names the line at fault. C++ gets notes on the typedef and
on efficiency too. Several sources get one line each.

Options:
  --compiler NAME       Jutge.org's P1++ (default), G++, G++11 or G++17
  --cases N             how many inputs to try (default 500)
  --seed N              the same seed gives the same inputs
  --time-limit SECONDS  the time for each input (default 2; 0.5 is allowed)
  --save FILE           write the failing input to FILE
  --input FILE          try only the input in FILE
  --lang L              the edition: es, en or ca (default: that of the output)
  --csv                 write a table for a spreadsheet, one row for each source
  --reports FOLDER      write a report for each source, and marks.csv, in FOLDER

Verdicts:
  AC  accepted              WA  wrong answer        CE   does not compile
  PE  wrong spaces or case  IC  invalid character   TLE  too slow
  EE  a crash, or a fault such as a read outside a vector

Examples:
  barquitos test solution.cc
  barquitos test --save failing.inp solution.cc
  barquitos test --input failing.inp solution.cc
  barquitos test --csv class > marks.csv
  barquitos test --reports back download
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
    if (read_file(path, 1).empty()) return true;
    File file(path, File::Mode::read);
    read_problem(file, path);
    return true;
} catch (const InputError&) {
    return false;
}

void refuse_to_lose(const std::string& path, const std::vector<std::string>& command) {
    const auto is_that_file = [&](const std::string& word) { return is_same_file(word, path); };
    if (any_of(command, is_that_file)) throw UsageError("--save would overwrite " + visible(path));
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
        if (!screen_.is_screen()) return;
        screen_.try_to_write('\r' + std::string(width_, ' ') + '\r' + text);
        width_ = text.size();
    }

private:
    Sink& screen_;
    std::size_t width_ = 0;
};

Grade grade_in_view(const std::string& name, const TestSettings& settings, const Translator& words,
                    Sink& screen) {
    const DeferredSignals deferred;  // so that the children and the temporary folder go first
    ProgressLine line(screen);
    return grade(name, settings, [&](Stage stage, std::uint64_t number) {
        line.show(
            words.text(messages::stages[static_cast<std::size_t>(stage)], number, settings.cases));
    });
}

void save_input(const Problem& problem, const std::string& path, Sink& out) {
    const std::string input = input_text(problem);
    if (is_same_file(path, "/dev/stdout")) {
        out.write(input);
    } else if (kind_of_path(path) == PathKind::other) {
        File(path, File::Mode::overwrite).write(input);  // a device or a pipe
    } else {
        refuse_to_lose(path, {});  // it may have come into being meanwhile
        replace_file(path, input);
    }
}

ExitStatus test_one(const Arguments& arguments, const TestSettings& settings,
                    const Streams& streams) {
    const std::optional<std::string> path = arguments.value("--save");
    if (path) refuse_to_lose(*path, arguments.operands());
    const Translator words(language_of_user());
    const Grade result = grade_in_view(arguments.operands()[0], settings, words, streams.err);
    streams.out.write(report(words, result, settings));
    if (path && result.failing_input) {
        save_input(*result.failing_input, *path, streams.out);
        streams.out.write(words.line(messages::saved, visible(*path)));
    }
    return status_of(result);
}

// The other operands are arguments. With none before --, as many as are source files.
std::ptrdiff_t program_count(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (arguments.operands_before_dashes() > 0) {
        return static_cast<std::ptrdiff_t>(arguments.operands_before_dashes());
    }
    const auto is_tested = [](const std::string& path) {
        return is_source_file(path) || is_class_folder(path, true);
    };
    return std::max<std::ptrdiff_t>(
        std::find_if_not(operands.begin(), operands.end(), is_tested) - operands.begin(), 1);
}

// The options that change a result. A student has no folder of the teacher's.
Words options_to_repeat(const Arguments& arguments) {
    Words options;
    for (const char* option : {"--compiler", "--cases", "--time-limit", "--lang", "--input"}) {
        const std::optional<std::string> value = arguments.value(option);
        if (value) append(options, {option, value->substr(value->find_last_of("/\\") + 1)});
    }
    return options;
}

ExitStatus test_class(const Class& marked, const Arguments& arguments, TestSettings settings,
                      const Streams& streams) {
    const Translator words(language_of_user());
    const bool as_csv = arguments.has("--csv");
    std::optional<FeedbackFolder> feedback;
    if (const std::optional<std::string> path = arguments.value("--reports")) {
        feedback.emplace(*path, marked, words, streams.err);
        if (!arguments.has("--seed")) settings.seed = feedback->seed().value_or(settings.seed);
    }
    ProgressLine line(streams.err);
    ExitStatus status = ExitStatus::done;
    std::vector<std::optional<Grade>> grades;
    if (as_csv) streams.out.write(csv_row(cells_of(column_names, false)));
    const auto take = [&](const Submission& submission, const GradeOrFailure& graded) {
        const std::optional<Grade>& grade = grades.emplace_back(graded.grade);
        line.show("");
        streams.out.write(as_csv ? csv_row(cells_of(row_of(submission, grade), false))
                                 : table_line(words, submission, grade));
        if (status == ExitStatus::done) status = grade ? status_of(*grade) : ExitStatus::bad_input;
        if (!grade && !submission.no_source) {
            complain(streams.err, visible(submission.path) + ": " + graded.failure);
            status = ExitStatus::failed;
        }
        if (feedback) feedback->add(submission, grade, settings, options_to_repeat(arguments));
    };
    grade_class(marked, settings, take, [&](std::size_t finished) {
        line.show(words.text(messages::class_progress, finished, marked.submissions.size()));
    });
    Sink& summary = as_csv ? streams.err : streams.out;
    summary.write(totals(words, marked, grades, settings.seed));
    if (feedback) summary.write(feedback->finish());
    return status;
}

// Nothing, after listing its faults, if it breaks the statement.
std::optional<Problem> valid_input(InputFile file, Sink& err) {
    const std::string text = read_all(file.source(), 16 * megabyte);
    StringSource to_validate(text);
    const Validation validation = validate(to_validate, file.name());
    if (!validation.is_valid) {
        err.write(validation.listing);
        return std::nullopt;
    }
    if (text.size() >= 16 * megabyte) {
        throw Failure(file.name() + " is too long for --input, which takes 16 MB");
    }
    StringSource to_read(text);
    return read_problem(to_read, file.name());
}

ExitStatus run_test(const Arguments& arguments, const Streams& streams) {
    TestSettings settings = {arguments.number("--cases", 1, UINT64_MAX).value_or(500),
                             arguments.seed(),
                             time_limit(arguments),
                             arguments.language(),
                             chosen_compiler(arguments),
                             std::nullopt};
    const Words& operands = arguments.operands();
    if (operands.empty()) throw UsageError("expected a PROGRAM to test");
    if (const std::optional<std::string> path = arguments.value("--input")) {
        settings.input = valid_input({*path, streams.in}, streams.err);
        settings.cases = 1;
        if (!settings.input) return ExitStatus::bad_input;
    }
    const Words programs(operands.begin(), operands.begin() + program_count(arguments));
    settings.arguments.assign(operands.begin() + program_count(arguments), operands.end());
    if (programs.size() == 1 && !is_class_folder(programs[0], !settings.arguments.empty()) &&
        !is_archive(programs[0]) && !arguments.has("--csv") && !arguments.has("--reports")) {
        return test_one(arguments, settings, streams);
    }
    const DeferredSignals deferred;  // so that the copies from the zips are removed first
    const Class marked =
        class_of(programs, !settings.arguments.empty(), arguments.value("--reports").value_or(""));
    if (arguments.has("--save")) {
        throw UsageError("--save takes the input of one PROGRAM only, without --csv or --reports");
    }
    return test_class(marked, arguments, settings, streams);
}

}  // namespace

extern const Command test_command = {
    "test",    "test a solution, or a whole class, before it is handed in",
    test_help, run_test,
    SIZE_MAX,  "--compiler --cases --seed --time-limit --save --input --lang --reports",
    "--csv"};

}  // namespace barquitos::tester

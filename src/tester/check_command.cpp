#include "common/command.hpp"
#include "judge/problem_reader.hpp"
#include "tester/report.hpp"
#include "tester/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::string_view check_help = R"(Usage: barquitos check [--lang L] INPUT [OUTPUT [ANSWER]]

Compares OUTPUT (standard input if missing) with the right answer to INPUT, or
with ANSWER where one is given, and shows the first line that differs.

Options:
  --lang L  es, en or ca (default: the language of the output)

Verdicts:
  AC  identical
  IC  a character outside ASCII
  PE  the same but for white space or letter case
  WA  anything else

Examples:
  ./a.out < samples/first.inp | barquitos check samples/first.inp
  barquitos check samples/first.inp mine.out samples/first.cor
)";

// Without a valid input there is nothing to judge, so its fault is not the solution's status 1.
Problem read_problem(InputFile file) try {
    TextReader text(file.source(), file.name());
    Scanner scanner(text);
    Problem problem = {read_fleet(scanner), {}};
    while (const std::optional<Cell> shot = read_shot(scanner)) problem.shots.push_back(*shot);
    return problem;
} catch (const InputError& error) {
    throw Failure(error.what());
}

// An answer that is the right one but for the way it was saved gives the clean file's verdict,
// unless the output is that very text.
std::string read_answer(InputFile file, const Problem& problem, SolutionOutput& output) {
    // Far more than any wording needs, so that only an endless file is refused.
    const std::size_t limit = 64 * max_excess_output + 128 * problem.shots.size();
    TextReader reader(file.source(), file.name());
    std::string text;
    while (const std::optional<char> character = reader.next()) {
        text += *character;
        if (text.size() > limit) throw Failure(file.name() + " is too long to be the answer");
    }
    output.read_to_match(text);
    if (output.text() == text) return text;
    std::string right =
        right_output(problem, edition_of(language_of(text).value_or(Language::es)).phrases);
    if (without_spaces(text) == without_spaces(right)) return right;
    return text.empty() || text.back() == '\n' ? text : text + '\n';
}

void require_files(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) throw UsageError("expected an INPUT file");
    if (std::count(operands.begin(), operands.end(), "-") > (operands.size() == 1 ? 0 : 1)) {
        throw UsageError("only one of INPUT, OUTPUT and ANSWER can be standard input");
    }
}

ExitStatus run_check(const Arguments& arguments, const Streams& streams) {
    require_files(arguments);
    const std::optional<Language> asked = arguments.language();
    const Problem problem = read_problem({arguments.file_operand(0), streams.in});
    InputFile output_file(arguments.file_operand(1), streams.in);
    output_file.prompt(streams.err, "the output to check");
    SolutionOutput output(output_file.source());

    const std::optional<Language> seen = language_of(output.text());
    const bool has_answer = arguments.operands().size() == 3;
    const std::string expected =
        has_answer ? read_answer({arguments.file_operand(2), streams.in}, problem, output)
                   : right_output(problem, edition_of(judged_language(asked, seen)).phrases);
    output.read_to_match(expected);

    const Verdict verdict = compare_output(expected, output.text());
    std::string report = verdict_name(verdict) + '\n';
    if (verdict != Verdict::accepted) {
        report += difference_report(problem, expected, output.text(), verdict);
    }
    report += output.notes();
    report += has_answer ? "Compared with " + arguments.file_operand(2) + '.'
                         : language_note(asked, seen);
    streams.out.write(report + '\n');
    return verdict == Verdict::accepted ? ExitStatus::done : ExitStatus::bad_input;
}

}  // namespace

extern const Command check_command = {
    "check", "is a solution's output right?", check_help, run_check, 3, {"--lang"}};

}  // namespace barquitos

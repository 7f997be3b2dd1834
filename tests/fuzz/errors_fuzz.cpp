#include "fuzz.hpp"
#include "tester/class_report.hpp"
#include "tester/compiler_messages.hpp"
#include "tester/error_log.hpp"
#include "tester/report.hpp"

// The input is what a compiler or a solution writes to standard error, and is also the source.
void barquitos::fuzz::try_errors(const std::string& input) {
    Grade grade;
    grade.verdict = Verdict::compilation_error;
    grade.source = {"a.cc", "/t/solution.cc", input};
    grade.findings = compile_errors(input, grade.source);
    require(!grade.findings.empty(), "a source that is refused has an error");
    grade.cause = grade.findings[0];
    append(grade.findings, {name_clash(input), error_in(input)});
    const Findings suspects = uninitialised_variables(input, grade.source);
    if (!suspects.empty()) grade.findings.push_back(suspects[0]);

    ErrorLog whole;
    ErrorLog in_halves;
    whole.write(input);
    in_halves.write(input.substr(0, input.size() / 2));
    in_halves.write(input.substr(input.size() / 2));
    require(whole.has_sanitizer_report() == in_halves.has_sanitizer_report(),
            "it does not matter how the text arrives");
    require(whole.fault() || !whole.has_sanitizer_report(), "a sanitizer's report is a fault");
    for (const std::optional<Finding>& finding : {whole.fault(), whole.excerpt()}) {
        if (finding) grade.findings.push_back(*finding);
    }

    const Translator words(editions[input.size() % editions.size()].language);
    const std::string text = report(words, grade, {1, 1, 1, std::nullopt, compilers[0], {}});
    const std::vector<std::string> lines = split(text, '\n');
    require(lines.size() < 100, "the report is short");
    for (const std::string& line : lines) {
        require(line.size() < 500 && visible(line) == line, "each line is short and plain");
    }
    require(split(table_line(words, "a.cc", grade), '\n').size() == 1, "a source has one line");
    const std::string row = csv_row("a.cc", grade);
    require(std::count(row.begin(), row.end(), ',') == 8, "a row has nine columns");
}

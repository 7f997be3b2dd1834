#include "fuzz.hpp"
#include "tester/compile/compiler_messages.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/report.hpp"
#include "tester/run/error_log.hpp"
#include "tester/run/stamp.hpp"

// The input is what a compiler or a solution writes to standard error, and is also the source. An @
// between spaces stands for the stamp of a frame.
void barquitos::fuzz::try_errors(const std::string& input) {
    using namespace tester;
    const std::string errors = replace_all(input, " @ ", frame_stamp());
    Grade grade;
    grade.verdict = Verdict::compilation_error;
    const SourceFile& source = grade.source.emplace("a.cc", "/t/solution.cc", errors);
    grade.findings = compile_errors(errors, source);
    require(!grade.findings.empty(), "a source that is refused has an error");
    append(grade.findings, {name_clash(errors, source), python_error(errors, source)});
    const Findings suspects = uninitialised_variables(errors, source);
    if (!suspects.empty()) grade.findings.push_back(suspects[0]);

    ErrorLog whole;
    ErrorLog in_halves;
    whole.write(errors);
    in_halves.write(errors.substr(0, errors.size() / 2));
    in_halves.write(errors.substr(errors.size() / 2));
    require(whole.has_sanitizer_report() == in_halves.has_sanitizer_report(),
            "it does not matter how the text arrives");
    require(whole.fault(false) || !whole.has_sanitizer_report(), "a sanitizer's report is a fault");
    for (const std::optional<Finding>& finding : {whole.fault(true), whole.excerpt()}) {
        if (finding) grade.findings.push_back(*finding);
    }

    const Translator words(editions[errors.size() % editions.size()].language);
    const std::string text = report(words, grade, {1, 1, 1, std::nullopt, compilers[0], {}});
    const std::vector<std::string> lines = split(text, '\n');
    require(lines.size() < 100, "the report is short");
    for (const std::string& line : lines) {
        require(line.size() < 500 && visible(line) == line, "each line is short and plain");
    }
    const Submission submission = {{"a.cc", "a.cc"}, "a.cc", "a.cc"};
    require(split(table_line(words, submission, grade), '\n').size() == 1, "a source has one line");
    const std::string row = csv_row(cells_of(row_of(submission, grade), false));
    require(std::count(row.begin(), row.end(), ',') == 11, "a row has twelve columns");
}

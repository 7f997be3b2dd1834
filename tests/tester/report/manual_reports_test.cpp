// The manual's reports of `test` are real. .ci/package follows its recipes.
#include <map>
#include <regex>

#include "tester/report/class_report.hpp"
#include "tester/report/report.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
namespace {

// The manual shows g++ 12. Another compiler counts other steps, and has its own name and words.
std::string for_any_compiler(const std::string& text) {
    const CompilerIdentity compiler = students_compiler_identity();
    if (!compiler.is_clang && compiler.version == 12) return text;
    const std::regex own(
        R"(takes [0-9]+ steps.*|[0-9]+,[0-9]+,|.* error: .*|(Built with|Compilad?o?t? (con|amb)).*(\n(Jutge.org us|To use g|Para usar|Per usar).*)*)");
    return std::regex_replace(text, own, "");
}

// A line of three dots may stand for any lines.
bool abridges(const std::string& shown, const std::string& whole) {
    const std::string dots = "\n...\n";
    const std::size_t end = shown.find(dots);
    if (end == std::string::npos) return shown == whole;
    if (!starts_with(whole, shown.substr(0, end + 1))) return false;
    for (std::size_t at = end; at != std::string::npos; at = whole.find('\n', at + 1)) {
        if (abridges(shown.substr(end + dots.size()), whole.substr(at + 1))) return true;
    }
    return false;
}

const TestSettings usual_settings = {500, 1, 2, {}, compilers[0], {}};

struct Reader : Student {
    // Building is slow, so each source is tested once, however many pages show it.
    const Grade& graded(const std::string& source) const {
        static std::map<std::string, Grade> grades;
        if (grades.count(source) == 0) {
            grades[source] = grade(scratch.file("solution.cc", source), usual_settings,
                                   [](Stage, std::uint64_t) {});
            grades[source].source->name = "solution.cc";
        }
        return grades[source];
    }

    std::string report_on(const std::string& source, Language language = Language::en) const {
        return report(Translator(language), graded(source), usual_settings);
    }

    // The page shows the command, and then what it prints.
    static void require_shown(const std::string& page, const std::string& command,
                              const std::string& printed) {
        const std::string text = for_any_compiler(contents_of(PROJECT_FOLDER "/" + page));
        const std::string start = "barquitos " + command + '\n';
        const std::string whole =
            for_any_compiler(start + replace_all(as_if_limited(printed), "\r", ""));
        bool is_shown = false;
        for (std::size_t at = text.find(start); at != std::string::npos;
             at = text.find(start, at + 1)) {
            is_shown = is_shown || abridges(text.substr(at, text.find("```", at) - at), whole);
        }
        INFO(page << " should show\n" << whole);
        CHECK(is_shown);
    }

    std::string command = "test --seed 1 solution.cc";
    std::string without_semicolon = replace_all(student_source, "99;", "99");
};

}  // namespace

TEST_CASE_METHOD(Reader, "the reports in the README and the quick starts are real", "[slow]") {
    require_shown("README.md", command, report_on(narrow_source()));
    require_shown("docs/inicio-rapido.md", command, report_on(manhattan_source(), Language::es));
    const std::string source = replace_all(
        replace_all(manhattan_source(), spanish.hit, catalan.hit), spanish.miss, catalan.miss);
    require_shown("docs/inici-rapid.md", command, report_on(source, Language::ca));
}

TEST_CASE_METHOD(Reader, "the reports on the student's page are real", "[slow]") {
    const std::string page = "docs/test-your-solution.md";
    require_shown(page, command, report_on(manhattan_source()));
    require_shown(page, command, report_on(outward_source()));
    require_shown(page, "test solution.cc", report_on(without_semicolon));
}

TEST_CASE_METHOD(Reader, "the table and the CSV on the teacher's page are real", "[slow]") {
    const Translator words(Language::en);
    Class marked;
    std::vector<std::optional<Grade>> grades;
    std::string lines;
    std::string rows = csv_row(cells_of(column_names, false));
    for (const std::string& source :
         {outward_source(), overrunning_source(), without_semicolon, manhattan_source()}) {
        const Submission file = {
            {"class/" + std::string(1, row_letter(static_cast<int>(grades.size()))) + ".cc", ""}};
        marked.submissions.push_back(file);
        lines += table_line(words, file, grades.emplace_back(graded(source)));
        rows += csv_row(cells_of(row_of(file, grades.back()), false));
    }
    require_shown("docs/teachers.md", "test --seed 1 class",
                  lines + totals(words, marked, grades, 1));
    require_shown("docs/teachers.md", "test --seed 1 --csv class", rows);
}

}  // namespace barquitos::tester

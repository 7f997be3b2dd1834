// The manual's reports of `test` are real. .ci/package follows its recipes.
#include <regex>

#include "tester/student.hpp"

namespace barquitos {
namespace {

// The manual shows g++ 12. Another compiler counts other steps, and has its own name and words.
std::string for_any_compiler(const std::string& text) {
    const CompilerIdentity compiler = students_compiler_identity();
    if (!compiler.is_clang && compiler.version == 12) return text;
    const std::regex own(
        R"(takes [0-9]+ steps.*|[0-9]+,[0-9]+,|.* error: .*|(Built with|Compilad?o?t? (con|amb)).*(\n(Jutge.org us|To use g|Para usar|Per usar).*)*)");
    return std::regex_replace(text, own, "");
}

struct Reader : StudentInFolder {
    // The page shows the command, and then all that it prints. Only AC prints the number of cases.
    static void require_shown(const std::string& page, const std::string& command,
                              const std::string& cases = "--cases=50") {
        const std::string printed = as_if_limited(run(words_of(command + ' ' + cases)).out);
        const std::string text = for_any_compiler(contents_of(PROJECT_FOLDER "/" + page));
        const auto shown = [&](const std::string& report) {
            return Has(for_any_compiler("barquitos " + command + '\n' +
                                        replace_all(report, "\r", "") + "```"));
        };
        // Three dots may stand for all that lies between the verdict and the checklist.
        const std::regex middle("\n\n[^]*\n\n(The board|El tablero|El tauler): ");
        CHECK_THAT(text,
                   shown(printed) || shown(std::regex_replace(printed, middle, "\n...\n$1: ")));
    }
};

}  // namespace

TEST_CASE_METHOD(Reader, "the README's report is real") {
    scratch.file("solution.cc", narrow_source());
    require_shown("README.md", "test --seed 1 solution.cc");
}

TEST_CASE_METHOD(Reader, "the reports on the student's page are real") {
    const std::string page = "docs/test-your-solution.md";
    scratch.file("solution.cc", manhattan_source());
    require_shown(page, "test --seed 1 solution.cc");
    const std::string misspelt =
        submit(replace_all(student_source, "tocado!", "tocado"), "--cases=1", "solution.cc").out;
    const std::size_t place = misspelt.find("Line 13 of the output");
    CHECK_THAT(contents_of(PROJECT_FOLDER "/" + page),
               Has(misspelt.substr(place, misspelt.find("\n\n", place) - place) + "\n```"));
    scratch.file("solution.cc", outward_source());
    require_shown(page, "test --seed 1 solution.cc", "");
    scratch.file("solution.cc", replace_all(student_source, "99;", "99"));
    require_shown(page, "test solution.cc");
}

TEST_CASE_METHOD(Reader, "the reports in the quick starts are real") {
    const Environment in_spanish(std::map<std::string, std::string>{{"LC_ALL", "es_ES"}});
    scratch.file("solution.cc", manhattan_source());
    require_shown("docs/inicio-rapido.md", "test --seed 1 solution.cc");

    const Environment in_catalan(std::map<std::string, std::string>{{"LC_ALL", "ca_ES"}});
    const std::string source = replace_all(manhattan_source(), "Tablero", "Tauler");
    scratch.file("solution.cc", replace_all(replace_all(source, spanish.hit, catalan.hit),
                                            spanish.miss, catalan.miss));
    require_shown("docs/inici-rapid.md", "test --seed 1 solution.cc");
}

TEST_CASE_METHOD(Reader, "the table and the CSV on the teacher's page are real") {
    std::filesystem::create_directory("class");
    scratch.file("class/a.cc", outward_source());
    scratch.file("class/b.cc", overrunning_source());
    scratch.file("class/c.cc", replace_all(student_source, "99;", "99"));
    scratch.file("class/d.cc", manhattan_source());
    require_shown("docs/teachers.md", "test --seed 1 class");
    require_shown("docs/teachers.md", "test --seed 1 --csv class");
}

}  // namespace barquitos

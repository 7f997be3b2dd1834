// Compile errors get their causes. CI runs these with g++, and with clang and libc++.
#include "tester/beginner_errors.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/student.hpp"

namespace barquitos {
namespace {

void require_explained(const std::string& report, const std::string& name,
                       const BeginnerError& error) {
    const std::string place =
        error.line == 0 ? "Cause: " : name + ':' + std::to_string(error.line) + ": ";
    CHECK_THAT(report, StartsWith("CE (compilation error)\n\n" + place) && Says(error.kind) &&
                           Has(error.part) && !Has("solution."));
    CHECK(has_part(report, "--compiler") == has_part(error.part, "--compiler"));
    CHECK(lines_of(report).size() <= 12);
}

}  // namespace

TEST_CASE_METHOD(Student,
                 "a beginner's compile error is explained once, above the compiler's line") {
    // Otherwise the <iostream> of a new libc++ brings in the headers that some examples leave out.
    const std::string strict = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";
    // Reading the headers would take most of the time, so they are compiled only once.
    const std::string header = scratch.file("usual.h", usual_includes);
    {
        const TemporaryFolder folder;
        const CppCompiler compiler = find_compiler(compilers[0], folder);
        REQUIRE(
            compiler.run({"-c", strict, "-O2", "-x", "c++-header", header}, "compiled").succeeded);
        std::filesystem::copy_file(folder.path("compiled"), header + ".gch");
    }
    const std::string alone = "case $* in *-g1*) exit 1; esac; set -- " + strict + " \"$@\"\n";
    const std::string with_header =
        alone + "case $* in *-O2*) set -- -include '" + header + "' \"$@\"; esac";
    for (const BeginnerError& error : beginner_errors) {
        const Environment quicker =
            compiler_that(starts_with(error.source, usual_includes) ? with_header : alone);
        const std::string report = submit(error.source).out;
        INFO(error.source << '\n' << report);
        require_explained(report, "my file.cc", error);
        CHECK_FALSE(matches(report, " error: * error: |U+*U+"));
        const bool is_of_whole_file =
            error.line == 0 || matches(error.kind.name, "markdown-fence|never-defined");
        CHECK(matches(report, " error: | warning: ") == !is_of_whole_file);
    }
}

TEST_CASE_METHOD(Student, "a syntax error in Python has its line and its cause") {
    for (const BeginnerError& error : python_errors) {
        const std::string report = submit(error.source, "--cases=1", "s.py").out;
        INFO(error.source << '\n' << report);
        require_explained(report, "s.py", error);
    }
}

TEST_CASE_METHOD(Student, "errors that do not follow from each other are all shown") {
    const Environment quicker = without_checked_build();
    CHECK_THAT(submit(in_main("one = 1;\ntwo = 2;\none = 3;")).out,
               Has("my file.cc:5: the name 'one'") && Has("my file.cc:6: the name 'two'") &&
                   !Has("my file.cc:7"));
}

}  // namespace barquitos

// Compile errors get their causes. CI runs these with g++, and with clang and libc++.
#include "tester/compile/beginner_errors.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
TEST_CASE_METHOD(StudentInFolder,
                 "a beginner's compile error is explained once, above the compiler's line",
                 "[slow][compiler]") {
    // Otherwise the <iostream> of a new libc++ brings in the headers that some examples leave out.
    const Environment strict = compiler_that(
        "case $* in *-g1*|*counting*) exit 1; esac; set -- -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES "
        "\"$@\"");
    // As a class, so that every core compiles them.
    for (std::size_t index = 0; index < beginner_errors.size(); ++index) {
        const std::string folder = "class/" + std::to_string(index);
        std::filesystem::create_directories(folder);
        scratch.file(folder + "/my file.cc", beginner_errors[index].source);
    }
    run({"test", "--seed=1", "--cases=4", "--reports=back", "class"});
    CHECK(temporary.file_count() == 0);
    for (std::size_t index = 0; index < beginner_errors.size(); ++index) {
        const BeginnerError& error = beginner_errors[index];
        const std::string file = contents_of("back/" + std::to_string(index) + "/my file.cc.txt");
        const std::string report = file.substr(file.find(": ") + 2);
        INFO(error.source << '\n' << report);
        require_explained(report, "my file.cc", error);
        CHECK_FALSE(matches(report, " error: * error: |U+*U+"));
        const bool is_of_whole_file =
            error.line == 0 || matches(error.kind.name, "markdown-fence|never-defined");
        CHECK(matches(report, " error: | warning: ") == !is_of_whole_file);
    }
}

TEST_CASE_METHOD(Student, "errors that do not follow from each other are all shown",
                 "[slow][compiler]") {
    const Environment quicker = without_checked_build();
    CHECK_THAT(submit(in_main("one = 1;\ntwo = 2;\none = 3;")).out,
               Has("my file.cc:5: the name 'one'") && Has("my file.cc:6: the name 'two'") &&
                   !Has("my file.cc:7"));
}

}  // namespace barquitos::tester

// `test` on source files, with the compiler that builds the tests: CI has g++ and clang++ in turn.

#include "tester/student.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(Student, "a right source is accepted, leak and all, and told what was covered",
                 "[slow]") {
    const Environment directly(std::map<std::string, std::string>{{"CXX", students_compiler()}});
    const RunResult result =
        submit(source_with("*new int = 1;"), "--compiler=g++11", "-$(x) 'a'.CPP");
    CHECK(result.status == 0);
    CHECK_THAT(result.out, StartsWith("AC (accepted) on 4 cases") && Has("Jutge.org's G++11") &&
                               Has("in 4 cases, and found none") && !Has("could not"));
}

TEST_CASE_METHOD(Student, "a source that does not compile is CE, under its own name and lines",
                 "[slow]") {
    const Environment quicker = without_checked_build();
    const RunResult result = submit(source_with("cout << board;"));
    CHECK(result.status == 1);
    CHECK_THAT(result.out, StartsWith("CE ") && Has("\nmy file.cc:34:") && !Has("--compiler"));
    CHECK(lines_of(result.out).size() < 20);
    CHECK_THAT(submit("int main() { int spare; }").out,
               StartsWith("CE ") && Has("unused-variable") && Has("--compiler G++17"));
    scratch.file("own.hh", "int main() {}");
    CHECK_THAT(submit("#include \"own.hh\"").out, StartsWith("CE ") && Has("own.hh"));
    CHECK_THAT(submit(as_utf16("int main() {}")).out, StartsWith("CE ") && Has("UTF-16"));
}

TEST_CASE_METHOD(Student, "each compiler has its own standard, and only P1++ refuses warnings",
                 "[slow]") {
    const Environment quicker = with_plain_build_only();
    const std::string source =
        source_with("int spare; if constexpr (__cplusplus != 201703) return 0;");
    CHECK_THAT(submit(source, "--compiler=G++17").out, StartsWith("AC "));
    CHECK_THAT(
        submit("static_assert(__cplusplus != 201103, \"old\"); int main() {}", "--compiler=G++11")
            .out,
        StartsWith("CE "));
    CHECK(submit("", "--compiler=clang").status == 2);
}

TEST_CASE_METHOD(Student,
                 "a habit is not blamed on a longer name, a string or code that is not compiled",
                 "[slow]") {
    const Environment quicker = with_plain_build_only();
    const std::string code =
        "++distance; // printf(\"x\");\nchar text[20] = \"scanf(\"; sprintf(text, \"1\"); "
        "sscanf(text, \"%d\", &length);\n#ifndef _JUDGE_\nfreopen(\"in\", \"r\", stdin);\n#endif";
    CHECK_THAT(submit(source_with(code)).out,
               StartsWith("WA ") && !Has("printf") && !Has("scanf") && !Has("freopen"));
}

TEST_CASE_METHOD(Student, "asserts are off, as on Jutge.org", "[slow]") {
    const Environment quicker = with_plain_build_only();
    CHECK_THAT(submit(replace_all(student_source, "cin >> row >> column >> length >> way",
                                  "length = 0; assert(cin >> row >> column >> length >> way)"))
                   .out,
               StartsWith("WA "));
}

TEST_CASE_METHOD(Student, "a fault that the output hides is EE, with its line and its cause",
                 "[slow]") {
    const Environment quicker = without_counting_build();
    const std::string statement = "int counts[10] = {}; length = counts[column - 2];";
    const RunResult result = submit(source_with(statement));
    CHECK(result.status == 1);
    CHECK_THAT(result.out,
               StartsWith("EE ") && Has("cut down to 1 shot (") && Has("may or may not") &&
                   Has("\nmy file.cc:34: index -1 in an array of 10\n  " + statement + '\n'));
}

TEST_CASE_METHOD(Student, "a wrong answer and a hidden fault are both shown", "[slow]") {
    const Environment quicker = without_counting_build();
    CHECK_THAT(submit(replace_all(manhattan_source(), "cout << row <<",
                                  "length = board[0][column]; cout << row <<"))
                   .out,
               StartsWith("WA ") && Has("nearest ship") && Has("my file.cc:34: index 10"));
}

TEST_CASE_METHOD(Student, "a check that the toolchain lacks is left out, and named", "[slow]") {
    const Environment lacking = compiler_that("case $* in *=undefined*) exit 1; esac");
    CHECK_THAT(submit(source_with("length = board[0][column];")).out,
               Has("my file.cc:34: index 10") && Has("Arithmetic could not be checked") &&
                   !Has("memory could not") && !Has("indices could not"));
}

TEST_CASE_METHOD(Student, "--input tries only that input, with all the checks", "[slow]") {
    const Environment quicker = without_counting_build();
    const std::string source = source_with("length = board[0][column];");
    CHECK_THAT(
        submit(source, "--input=" + scratch.file("a", ten_ships + "a1\nb9\n")).out,
        StartsWith("AC (accepted) on the given input\n") && Has("in 1 case, and found none"));
    CHECK_THAT(submit(source, "--input=" + scratch.file("b", ten_ships + "a1\nb10\n")).out,
               StartsWith("EE ") && Has("\nb10\n") && Has("my file.cc:34: index 10"));
}

TEST_CASE_METHOD(Student, "cutting an input down keeps the line at fault", "[slow]") {
    const Environment quicker = without_counting_build();
    // With no shots at all, the same kind of fault comes on another line.
    const std::string source =
        replace_all(source_with("length = board[0][column];"), "while (cin >> row",
                    "if ((cin >> ws).eof()) length = board[0][10];\nwhile (cin >> row");
    CHECK_THAT(submit(source, "--cases=1").out, Has("to 1 shot (") && Has("my file.cc:35: "));
}

TEST_CASE_METHOD(Student, "a missing or broken compiler is status 2, and no fault of the student",
                 "[slow]") {
    for (const char* compiler : {"no-such-compiler", "false"}) {
        const Environment broken(std::map<std::string, std::string>{{"CXX", compiler}});
        const RunResult result = submit(student_source);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, Has("install g++"));
    }
}

TEST_CASE_METHOD(Student, "a program that cannot start is told the real cause", "[slow]") {
    CHECK_THAT(run({"test", "python3 sol.py"}).err, Has("spaces") && Has("python3 -- FILE"));
    CHECK_THAT(run({"test", script("cr", "#!/bin/sh\r\necho\r\n")}).err, Has("ends in CR"));
}

TEST_CASE_METHOD(StudentInFolder, "a source in another language is told what test takes",
                 "[slow]") {
    const RunResult java = run({"test", scratch.file("Main.java", "class Main {}")});
    CHECK(java.status == 2);
    CHECK_THAT(java.err, Has("barquitos test java -- Main") && !Has("Permission"));
    CHECK_THAT(run({"test", scratch.file("a.c++", "")}).err,
               Has("must end in .cc") && !Has("Permission"));
}

}  // namespace barquitos::tester

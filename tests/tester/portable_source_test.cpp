// Verdicts that must not depend on the compiler. CI runs these with g++, and with clang and libc++.
#include "tester/student.hpp"

namespace barquitos {

TEST_CASE_METHOD(Student, "a read off the board is EE, with its line and the line that called it") {
    // A Mac's symbolizer gives a file without its folder.
    const Environment basenames(
        std::map<std::string, std::string>{{"LLVM_SYMBOLIZER_OPTS", "--basenames"}});
    CHECK_THAT(submit(replace_all(student_source, "j < 10; ++j)", "j <= 10; ++j)")).out,
               StartsWith("EE ") && Has("\nmy file.cc:13: index 10 in a vector of 10\n") &&
                   Has("\n  called from main, line 33\n") && !Has("0x") && !Has("#0"));
}

TEST_CASE_METHOD(Student, "the library's own complaints are understood") {
    const auto [statement, cause] = GENERATE(table<std::string, std::string>(
        {{"length = board[column - 2][0];", "index -1 in a vector of 10"},
         {"length = string(\"ab\")[column];", "an element that the string"},
         {"length = stoi(\"x\");", "an uncaught exception of type std::invalid_argument"}}));
    CHECK_THAT(submit(source_with(statement)).out,
               StartsWith("EE ") && Has("my file.cc:34: " + cause));
}

TEST_CASE_METHOD(Student, "what only clang or Ubuntu would warn of is accepted under P1++") {
    const Environment ubuntu(std::map<std::string, std::string>{
        {"CXX", COMPILER_COMMAND " -D_FORTIFY_SOURCE=2 -fsanitize=address"}});
    const std::string source =
        "using namespace std;\n#include <bits/stdc++.h>\n"
        "const int spare = 1;\nclass Box { int unused = 0; };\n" +
        source_with(
            "int counts[column]; counts[0] = 1; if ((counts[0] == 2)) scanf(\"%d\", counts);");
    CHECK_THAT(submit(source).out,
               StartsWith("AC ") && Has("found no fault in 4 cases") && !Has("could not"));
}

TEST_CASE_METHOD(Student, "the compiler is named for what it is, whatever it is called") {
    const std::string report = submit(student_source).out;
#ifdef __clang__
    CHECK_THAT(report, Has("Built with clang " + std::to_string(__clang_major__)) &&
                           Has("may still refuse"));
#else
    CHECK_THAT(report,
               Has("Built with g++ " + std::to_string(__GNUC__)) && !Has("may still refuse"));
#endif
}

TEST_CASE_METHOD(Student, "printf mixed with cout comes out in another order, as on Jutge.org") {
    CHECK_THAT(
        submit(replace_all(student_source, R"(cout << " tocado!\n")", R"-(printf(" tocado!\n"))-"))
            .out,
        StartsWith("WA "));
}

TEST_CASE_METHOD(Student, "a name that Jutge.org's appended code also has is CE") {
    CHECK_THAT(submit(student_source + "bool sync = true;").out,
               StartsWith("CE ") && Has("my file.cc:39: a name clashes") && Has("sync"));
}

TEST_CASE_METHOD(Student, "a read of an uninitialised variable is EE if proved, and else a note") {
    CHECK_THAT(submit(replace_all(student_source, "int best = 99;",
                                  "bool seen; int best = seen ? 98 : 99;"),
                      "--compiler=G++17")
                   .out,
               StartsWith("EE ") && Has("my file.cc:10: the variable 'seen' is read"));
    CHECK_THAT(
        submit(replace_all(replace_all(student_source, "int best = 99;", "int best, found = 99;"),
                           "best = min(best,", "best = found = min(found,"),
               "--compiler=G++17")
            .out,
        StartsWith("AC ") && Has("my file.cc:10: the variable 'best' may be read"));
}

TEST_CASE_METHOD(Student,
                 "an output that depends on an uninitialised array is EE, with the array") {
    CHECK_THAT(
        submit(source_with("int times[11];\ndistance += times[column] % 7;"), "--compiler=G++17")
            .out,
        StartsWith("EE ") && Has("uninitialised") && Has("my file.cc:34: the variable 'times"));
}

TEST_CASE_METHOD(Student, "an endless loop is TLE at its own line, even if -O2 removes it") {
    CHECK_THAT(
        submit(source_with(
                   "while (distance < 10)\n if (nearest(board, 0, 0) > 20) break;\n++distance;"),
               "--time-limit=0.2")
            .out,
        StartsWith("TLE ") && Has("my file.cc:34: this loop does not end") && !Has("differs"));
}

#ifdef __linux__
TEST_CASE_METHOD(Student, "a source has 128 MB, and its stack may fill them") {
    const std::string local = "volatile char big[100 << 20]; big[0] = 0; distance += big[0];";
    CHECK_THAT(submit(source_with(local), "--cases=1").out,
               StartsWith("AC ") && !Has("not applied"));
    CHECK_THAT(submit(source_with("vector<char> big; big.reserve(300 << 20);")).out,
               StartsWith("EE ") && Has("my file.cc:34: this needs more memory"));
}
#endif

}  // namespace barquitos

// Verdicts that must not depend on the compiler. CI runs these with g++, and with clang and libc++.
#include "tester/compile/beginner_errors.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
namespace {

const std::string false_reports =
    R"(cerr << "==1==ERROR: AddressSanitizer: none\n    #0 0x1 in main solution.cc:3\n\n"
    "a.cc:1:1: runtime error: division by zero\nbarquitos: endless loop\nbarquitos: 7\n"
    "barquitos: the input has ended\nterminate called: std::bad_alloc\n";)";

// These faults share one source. The early loop is on line 23, and the others start on line 34.
std::string faults_source() {
    const std::string source = source_with(R"(if (fault == "loop") while (distance < 10)
    if (nearest(board, 0, 0) > 20) break;
if (fault == "loop") ++distance;
if (fault == "large vector") { vector<char> big; big.reserve(300 << 20); }
if (fault == "large local") distance += use_stack();
if (fault == "recursion") distance += one(column);
if (fault == "noise") { length = board[0][column];)" +
                                           false_reports + '}');
    const std::string functions =
        "[[gnu::noinline]] int use_stack() { volatile char big[100 << 20]; big[0] = 0; return "
        "big[0]; } "
        "int two(int n); int one(int n) { return n < 0 ? 0 : two(n) + n; } "
        "int two(int n) { return n < 0 ? 1 : one(n) * 2; } ";
    const std::string early_loop =
        R"(if (fault == "early loop") for (unsigned k = 0; length > 0; ++k) {} else )";
    return replace_all(replace_all(source, "int nearest(", functions + "int nearest("),
                       "while (length--)", early_loop + "while (length--)");
}

}  // namespace

TEST_CASE_METHOD(Student, "a read off the board is EE, with its line and the line that called it",
                 "[slow][compiler]") {
    const Environment quicker = without_counting_build();
    // No part of a folder's name is part of a message.
    const std::string folder = scratch.path("Ana Gil (2) in -buffer- solution.cc:7: note: ");
    std::filesystem::create_directory(folder);
    const Environment odd_folder(std::map<std::string, std::string>{{"TMPDIR", folder}});
    CHECK_THAT(submit(in_main("int x = 1")).out, Has("\nmy file.cc:5: a semicolon") && !Has("Gil"));
    CHECK_THAT(submit(source_with("length = 1 / (column - column);"), "--compiler=G++").out,
               Has("my file.cc:34: a division by zero"));
    // A Mac's symbolizer gives a file without its folder.
#ifdef __linux__
    const Environment basenames = checked_builds_with("LLVM_SYMBOLIZER_OPTS", "--basenames");
#endif
    CHECK_THAT(submit(replace_all(student_source, "j < 10; ++j)", "j <= 10; ++j)")).out,
               StartsWith("EE ") && Has("\nmy file.cc:13: index 10 in a vector of 10\n") &&
                   Has("\n  called from main, line 33\n") && !Has("0x") && !Has("#0"));
}

TEST_CASE_METHOD(Student, "what only clang or Ubuntu would warn of is accepted under P1++",
                 "[slow][compiler]") {
    const Environment ubuntu(std::map<std::string, std::string>{
        {"CXX", students_compiler() + " -D_FORTIFY_SOURCE=2 -fsanitize=address"}});
    const std::string source =
        "using namespace std;\n#include <bits/stdc++.h>\n"
        "const int spare = 1;\nclass Box { int unused = 0; };\n"
        "#define ships 10\n"
        "void skip(char unset) { unset = 'a'; cerr << unset; }\n" +
        source_with(
            "char unset; skip(unset); int rows[200]; rows['a'] = 0; length = rows[97]; "
            "auto shared = make_shared<int>(); int counts[column]; counts[0] = 1; if ((counts[0] "
            "== 2)) scanf(\"%d\", counts);");
    const std::string report = submit(source).out;
    CHECK_THAT(report, StartsWith("AC ") && Has("in 4 cases, and found none") &&
                           Has("A miss takes") && !Has("could not"));
    const auto [is_clang, version, has_libcxx] = students_compiler_identity();
    CHECK_THAT(report,
               Has((is_clang ? "Built with clang " : "Built with g++ ") + std::to_string(version)));
    CHECK(has_part(report, "may still refuse") == is_clang);
    CHECK(has_part(submit(source_with("board + board;")).out, "may accept the code") == is_clang);
}

TEST_CASE_METHOD(Student, "what another g++ only guesses is a note, and not CE", "[slow]") {
    if (students_compiler_identity().is_clang) SKIP("clang would refuse the flags of g++");
    // It stands for a later g++, whose optimiser suspects `best`.
    const Environment later = compiler_that(R"(case $* in
*identify.cc*) echo __clang_major__ 15 _LIBCPP_VERSION >"$5"; exit;;
*-g1*|*counting*) exit 1;;
*-O2*) echo "solution.cc:10:9: warning: 'best' may be used uninitialized [-Wmaybe-uninitialized]"
    case " $* " in *' -Werror '*|*=maybe-uninitialized*) exit 1; esac; set -- "$@" -w
esac)");
    CHECK_THAT(submit(student_source).out,
               StartsWith("AC ") && Says(kinds::other_warning) && Has("my file.cc:10: g++ 15 "));
}

TEST_CASE_METHOD(Student, "printf mixed with cout comes out in another order, as on Jutge.org",
                 "[slow][compiler]") {
    const Environment quicker = with_plain_build_only();
    CHECK_THAT(
        submit(replace_all(student_source, R"(cout << " tocado!\n")", R"-(printf(" tocado!\n"))-"))
            .out,
        StartsWith("WA "));
}

TEST_CASE_METHOD(Student, "a name that Jutge.org's appended code also has is CE",
                 "[slow][compiler]") {
    const Environment quicker = without_checked_build();
    CHECK_THAT(submit(student_source + "bool sync = true;").out,
               StartsWith("CE ") && Has("my file.cc:39: a name clashes") && Has("sync"));
}

TEST_CASE_METHOD(Student, "a read of an uninitialised variable is EE if proved, and else a note",
                 "[slow][compiler]") {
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

TEST_CASE_METHOD(Student, "an output that depends on an uninitialised array is EE, with the array",
                 "[slow][compiler]") {
    CHECK_THAT(
        submit(source_with("int times[11];\ndistance += times[column] % 10007;"),
               "--compiler=G++17")
            .out,
        StartsWith("EE ") && Has("uninitialised") && Has("my file.cc:34: the variable 'times"));
}

TEST_CASE_METHOD(Student,
                 "a wrong answer that comes from an uninitialised array is EE, with the array",
                 "[slow][compiler]") {
    CHECK_THAT(
        submit(source_with(
                   "bool seen[11];\nfor (int k = 0; k < column; ++k) distance += 1 + seen[k];"),
               "--compiler=G++17")
            .out,
        StartsWith("EE ") && Has("my file.cc:34: the variable 'seen"));
}

TEST_CASE_METHOD(Student, "an endless loop is TLE at its own line, even if -O2 removes it",
                 "[slow][compiler]") {
    CHECK_THAT(
        report_on_fault(faults_source(), "loop", "--time-limit=0.2"),
        StartsWith("TLE ") && Has("my file.cc:34: this loop does not end") && !Has("goes wrong"));
}

TEST_CASE_METHOD(Student, "two functions that call each other for ever are an endless recursion",
                 "[slow][compiler]") {
    // -O2 makes a loop of them, which never fills the stack.
    CHECK_THAT(report_on_fault(faults_source(), "recursion", "--time-limit=0.1"),
               StartsWith("EE ") && Says(kinds::endless_recursion));
}

TEST_CASE_METHOD(Student, "a Mac's tools lose no check, and no endless loop's line",
                 "[slow][compiler]") {
    // Homebrew's g++ has no constructor priorities, and often no AddressSanitizer. The linker
    // takes no undefined weak symbol.
    const Environment mac = compiler_that(R"(case $* in *=address*) exit 1; esac
for file; do case $file in *watcher.o) nm "$file" | grep ' w ' && exit 1; esac; done
set -- '-Dconstructor(p)=constructor(99999)' '-Dinit_priority(p)=init_priority(99999)' "$@")");
    CHECK_THAT(submit(student_source).out,
               StartsWith("AC ") && Has("found none") && Has("A miss takes") && !Has("typedef"));
    CHECK_THAT(submit(source_with("for (volatile int far = 1; far;) {}"), "--time-limit=0.1").out,
               StartsWith("TLE ") && Has("my file.cc:34: this loop does not end"));
}

TEST_CASE_METHOD(Student, "a fault in a global's first value is the student's, with its line",
                 "[slow][compiler]") {
    const Environment quicker = without_counting_build();
    CHECK_THAT(submit(student_source + "int first = vector<int>().at(0);").out,
               StartsWith("EE ") && Has("my file.cc:39: ") && !Has("could not"));
}

TEST_CASE_METHOD(Student, "a right loop that hangs on an empty board is not blamed", "[slow]") {
    const Environment quicker = without_counting_build();
    // Nothing is flushed before the program hangs.
    const std::string source = replace_all(
        source_with("for (volatile int far = distance; far == 99;) {}"), "= true;", "= false;");
    CHECK_THAT(submit(source, "--time-limit=0.2").out, StartsWith("TLE ") && Has("to 1 shot (") &&
                                                           Has("\n\nThe printed board is empty") &&
                                                           !Has("loop"));
    CHECK_THAT(run({"test", "--csv", "--time-limit=0.2", scratch.path("my file.cc")}).out,
               Has(",TLE,board-empty,"));
}

TEST_CASE_METHOD(Student, "an endless loop before the board is named, although -O2 removes it",
                 "[slow][compiler]") {
    CHECK_THAT(report_on_fault(faults_source(), "early loop", "--time-limit=0.2"),
               StartsWith("TLE ") && Has("my file.cc:23: this loop does not end") &&
                   !Says(kinds::after_wrong_board));
}

TEST_CASE_METHOD(Student, "each run has an empty folder of its own", "[slow]") {
    const std::string first =
        R"(int main() { if (fopen("seen", "r") or not fopen("seen", "w")) return 0;)";
    CHECK_THAT(submit(replace_all(student_source, "int main() {", first), "--cases=20").out,
               StartsWith("AC ") && Has("in 20 cases, and found none") && Has("A miss takes"));
}

TEST_CASE_METHOD(Student, "each way to find the nearest ship is told its cost",
                 "[slow][compiler]") {
    const Environment quicker = without_checked_build();
    for (const Search& search : searches) {
        const RunResult result = submit(search.source, "--cases=1");
        INFO(search.kind.name << '\n' << result.out);
        CHECK(result.status == 0);
        CHECK_THAT(result.out, Says(search.kind));
    }
    CHECK_THAT(submit(contents_of(BUILD_FOLDER "/submission/en.cc"), "--cases=1").out,
               Has("well done") && !Has("typedef"));
}

TEST_CASE_METHOD(Student, "the compiler and not the text says whether the typedef is there",
                 "[slow][compiler]") {
    const Environment quicker = without_checked_build();
    const auto [definition, option, note] = GENERATE(table<std::string, std::string, std::string>(
        {{"typedef vector<bool> Fila; using Tablero = vector<Fila>; int Board;", "--lang=es", ""},
         {"typedef vector<vector<bool>> Tauler;", "--cases=1", ""},
         {"// typedef vector<vector<bool>> Tablero;\ntypedef vector<vector<bool>> Board; Board "
          "Tablero;",
          "--lang=es", "is called Board, but the statement demands the name Tablero"},
         {"typedef int Cell; using Mar = vector<vector<bool>>;", "--cases=1", "is called Mar,"},
         {"typedef bool Tablero[10][10];", "--cases=1", "demands is missing"}}));
    const std::string source = replace_all(
        replace_all(student_source, "typedef vector<vector<bool>> Tablero;", definition),
        "Tablero& board", "vector<vector<bool>>& board");
    const std::string report =
        submit(replace_all(source, "Tablero board", "vector<vector<bool>> board"), option).out;
    CHECK_THAT(report, StartsWith("AC ") && Has("A miss takes") && Has(note));
    CHECK(has_part(report, "typedef") == !note.empty());
}

// The source runs barquitos within a memory limit, so this cannot be repeated under sanitizers.
TEST_CASE_METHOD(Student, "the advice on the typedef keeps a right source right", "[slow]") {
    const Environment quicker = without_checked_build();
    const std::string source =
        "#include <cstdlib>\nint main() { return system(\"'" BARQUITOS_PATH "'\"); }";
    const std::string advice = submit(source, "--cases=1").out;
    REQUIRE_THAT(advice, StartsWith("AC ") && Says(kinds::no_typedef));
    const std::string line = split(advice.substr(advice.find("  typedef ")), '\n')[0];
    CHECK_THAT(submit("#include <vector>\n" + line + '\n' + source, "--cases=1").out,
               StartsWith("AC ") && !Says(kinds::no_typedef));
}

TEST_CASE_METHOD(Student, "what a solution prints is not taken for a tool's report",
                 "[slow][compiler]") {
    CHECK_THAT(submit(source_with(false_reports)).out,
               StartsWith("AC ") && Has("found none") && Has("could be better"));
    CHECK_THAT(report_on_fault(faults_source(), "noise", "--cases=4"),
               Has("my file.cc:40: index 10 in a vector of 10") && !Has("input has ended"));
}

TEST_CASE_METHOD(Student, "a ready-built program's sanitizer is heard, even if the program goes on",
                 "[slow][compiler]") {
    const std::string source = scratch.file("a.cc", source_with("length = 1 << (30 + column);"));
    const std::string build =
        students_compiler() + " -g1 -fsanitize=undefined " + source + " -o " + scratch.path("a");
    REQUIRE(std::system(build.c_str()) == 0);
    CHECK_THAT(run({"test", "--seed=1", scratch.path("a")}).out,
               StartsWith("EE ") && Has("runtime error: shift") && Has(" in main ") &&
                   !Has("barquitos:") && !Has("SUMMARY"));
}

TEST_CASE_METHOD(Student, "a loop that goes on after the input has ended is told so",
                 "[slow][compiler]") {
    const Environment quicker = without_counting_build();
    const std::string loop =
        GENERATE("while (true) { cin >> row >> column;",
                 "while (not cin.eof()) { char letter; int number; cin >> letter >> number; row = "
                 "letter; column = number; length = board[row - 'a'][column - 1];");
    CHECK_THAT(submit(replace_all(student_source, "while (cin >> row >> column) {", loop),
                      "--compiler=G++17")
                   .out,
               !StartsWith("AC ") && Has("goes on after the input has ended"));
}

TEST_CASE_METHOD(Student, "a source has 128 MB, and its stack may fill them", "[slow][compiler]") {
    if (!has_memory_limits()) SKIP("this machine applies no memory limit");
    CHECK_THAT(report_on_fault(faults_source(), "large local", "--cases=1"),
               StartsWith("AC ") && !Has("not applied"));
    CHECK_THAT(report_on_fault(faults_source(), "large vector", "--cases=4"),
               StartsWith("EE ") && Has("my file.cc:37: this needs more memory"));
}

}  // namespace barquitos::tester

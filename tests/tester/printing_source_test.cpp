// The line of the source that printed the first wrong byte. CI runs these with each compiler.
#include "tester/half_written.hpp"
#include "tester/student.hpp"

namespace barquitos {

TEST_CASE_METHOD(Student, "wrong or extra text in C++ gets the line that printed it") {
    const Environment quicker = without_counting_build();
    const auto [from, to, place] = GENERATE(table<std::string, std::string, std::string>(
        {{"(ship ? 'X' : '.');", "(ship ? \"X\" : \"\"),\n cout << '.';",
          "),\nmy file.cc:29: cout << '.';\n\n"},
         // With the line break missing, it is the line that printed the last right byte.
         {"        cout << '\\n';\n    }", "    }",
          "goes wrong here:\nmy file.cc:28: for (bool ship"},
         {"cercano a distancia \" <<", "cercano\"\n << \" a distanzia \"\n <<",
          ":36: else cout << \" agua! barco mas cercano\"\nmy file.cc:37: << \" a distanzia \"\nmy "
          "file.cc:38: << distance"},
         {"int best = 99;", "int best = 99; cout << row << \"?\" << endl;",
          "Line 13 of the output goes wrong here:\nmy file.cc:10: int best"}}));
    CHECK_THAT(submit(changed(student_source, from, to)).out, Has(place));
}

TEST_CASE_METHOD(Student, "no line is named where it would be a guess") {
    const auto require_no_line = [&](const std::string& source, const std::string& name) {
        CHECK_THAT(submit(source, "--cases=1", name).out, StartsWith("WA ") && !Has(name + ':'));
    };
    require_no_line(changed(python_source, "cia {far}", "cia {far + 1}"), "number.py");
    require_no_line(changed(python_source, "(int(length))", "(1)"), "ships.py");
    require_no_line("import os\nprint(chr(65 + os.getpid() % 26), os.getpid())\n" + python_source,
                    "other.py");
    require_no_line("import os\nos.write(1, b'?')\n" + python_source, "direct.py");
    require_no_line("import atexit\natexit.register(print, 'bye')\n" + python_source, "exit.py");
    const Environment quicker = without_counting_build();
    require_no_line(source_with("printf(\"?\");"), "printf.cc");
    const Environment without_sanitizers = with_plain_build_only();
    require_no_line(source_with("cout << '?';"), "unchecked.cc");
}

TEST_CASE_METHOD(StudentInFolder, "a sentence about the source says no more than is known") {
    const auto python = [&](const std::string& text) {
        return submit(text, "--cases=1", "s.py").out;
    };
    CHECK_THAT(python("'''Problem X12847\n  12345678910\n'''\ninput()"),
               Says(kinds::missing_board) && !Says(kinds::skipped_part));
    CHECK_THAT(python("!pip install yogi\n"), StartsWith("CE ") && Has("s.py:1: ") && !Has("C++"));
    scratch.file("ships.py", "");
    CHECK_THAT(python("import ships"), Has("If the module is yours") && !Has("installed"));
    CHECK_THAT(python("print('?')\n" + python_source), Has("file=sys.stderr") && !Has("cerr"));
}

TEST_CASE_METHOD(Student, "the advice on the typedef keeps a right source right") {
    const Environment quicker = without_checked_build();
    const std::string source =
        "#include <cstdlib>\nint main() { return system(\"'" BARQUITOS_PATH "'\"); }";
    const std::string advice = submit(source, "--cases=1").out;
    REQUIRE_THAT(advice, StartsWith("AC ") && Has("needs #include <vector> above it:\n"));
    const std::string line = split(advice.substr(advice.find("  typedef ")), '\n')[0];
    CHECK_THAT(submit("#include <vector>\n" + line + '\n' + source, "--cases=1").out,
               StartsWith("AC ") && !Has("typedef"));
}

TEST_CASE_METHOD(StudentInFolder, "a source in another language is told what test takes") {
    const RunResult java = run({"test", scratch.file("Main.java", "class Main {}")});
    CHECK(java.status == 2);
    CHECK_THAT(java.err, Has("barquitos test java -- Main") && !Has("Permission"));
    CHECK_THAT(run({"test", scratch.file("a.c++", "")}).err,
               Has("must end in .cc") && !Has("Permission"));
}

TEST_CASE_METHOD(StudentInFolder, "a class's commonest causes count each next step apart") {
    scratch.file("a.py", "input()");
    scratch.file("b.py", python_source.substr(0, python_source.find("for shot")));
    scratch.file("c.py", changed(python_source, " barco mas cercano a distancia {far}", ""));
    CHECK_THAT(run({"test", "--cases=2", "."}).out,
               Has("1 source: The next step is to print the board.") &&
                   Has("1 source: The next step is to answer the shots") &&
                   Has("1 source: The next step is to answer each miss"));
}

}  // namespace barquitos

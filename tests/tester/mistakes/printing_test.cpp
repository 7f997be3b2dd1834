// The line of the source that printed the first wrong byte. CI runs these with each compiler.
#include "tester/mistakes/half_written.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(Student, "wrong or extra text in C++ gets the line that printed it",
                 "[slow][compiler]") {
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

TEST_CASE_METHOD(Student, "no line is named where it would be a guess", "[slow]") {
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

}  // namespace barquitos::tester

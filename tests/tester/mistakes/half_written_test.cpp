// A program that is not finished learns how far it has got, and hears nothing that is false.
#include "tester/mistakes/half_written.hpp"

#include "tester/grade/grade.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/report.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
namespace {

void require_told(const Student& student, const HalfWritten& program, const std::string& name,
                  std::uint64_t cases) {
    const TestSettings settings = {cases, 1, 2, {}, compilers[0], {}};
    Grade result =
        grade(student.scratch.file(name, program.source), settings, [](Stage, std::uint64_t) {});
    result.source->name = name;
    const std::string text = report(Translator(Language::en), result, settings);
    INFO(text);
    CHECK_THAT(text, StartsWith(program.verdict + ' ') && Has("\nThe board: ") &&
                         Has("\nThe hits: ") && Has("\nThe distances: "));
    CHECK_THAT(csv_row(cells_of(row_of({}, result))), EndsWith(',' + program.marks + "\r\n"));
    CHECK(newlines_in(text) <= 55);
    // The input comes before the checklist, and the explanation after it.
    const std::size_t checklist = text.find("\nThe board: ");
    CHECK(text.find("\nIt fails on this input") < checklist);
    CHECK_THAT(text.substr(checklist), Says(program.kind) && Has(program.words));
    CHECK_THAT(text, !Says(kinds::reads_past_the_end) && !Says(kinds::no_empty_line) &&
                         !Has("on a ship: a hit"));
}

}  // namespace

TEST_CASE_METHOD(Student, "a half-written C++ program gets its checklist and its cause", "[slow]") {
    const Environment quicker = with_plain_build_only();
    for (const HalfWritten& program : half_written_cpp()) require_told(*this, program, "s.cc", 50);
}

TEST_CASE_METHOD(Student, "a half-written Python program gets its checklist and its cause",
                 "[slow]") {
    for (const HalfWritten& program : half_written_python()) {
        require_told(*this, program, "s.py", 2);
    }
}

TEST_CASE_METHOD(
    Student, "a fault after the last shot is blamed on neither the input's end nor its empty line",
    "[slow]") {
    const Environment quicker = without_counting_build();
    CHECK_THAT(submit(ending_with("cout << endl << board.at(10 + length * length)[0];")).out,
               StartsWith("EE ") && Has("my file.cc:38: ") && !Says(kinds::reads_past_the_end) &&
                   !Says(kinds::empty_line_read) && !Has(" wrong\n"));
}

TEST_CASE_METHOD(Student,
                 "a report with very much to say keeps its cause and stays within 55 lines",
                 "[slow]") {
    const std::string spare = "int a;\nint b;\nint c;\nint d;\nint e;\n";
    const std::string text =
        submit("#include <iostream>\n" +
                   changed(changed(source_with(spare + "cerr << distance << endl; printf(\"x\");"),
                                   "j < 10", "j <= 10"),
                           "8910", "890"),
               "--cases=50")
            .out;
    CHECK_THAT(text, StartsWith("CE ") && Has("'a' is never used") &&
                         Has("Apart from the warnings") && Has("Built with"));
    CHECK(newlines_in(text) <= 55);
}

TEST_CASE_METHOD(StudentInFolder, "a sentence about the source says no more than is known",
                 "[slow]") {
    const auto python = [&](const std::string& text) {
        return submit(text, "--cases=1", "s.py").out;
    };
    CHECK_THAT(python("'''Problem X12847\n  12345678910\n'''\ninput()"),
               Says(kinds::missing_board) && !Says(kinds::skipped_part));
    CHECK_THAT(python("!pip install yogi\n"),
               StartsWith("CE ") && Has("s.py:1: ") && !Says(kinds::cpp_in_python));
    scratch.file("ships.py", "");
    CHECK_THAT(python("import ships"), Says(kinds::missing_module));
    CHECK_THAT(python("print('?')\n" + python_source), Has("file=sys.stderr") && !Has("cerr"));
}

}  // namespace barquitos::tester

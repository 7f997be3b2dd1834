// A slip in a real source gets its cause, alone and in a class's files.
#include "tester/slips.hpp"

#include "tester/student.hpp"

namespace barquitos {
namespace {

std::string source_of(const SourceSlip& slip) {
    const std::string right = contents_of(PROJECT_FOLDER "/tests/bench/solutions/" + slip.file);
    REQUIRE(has_part(right, slip.from));
    return replace_all(right, slip.from, slip.to);
}

}  // namespace

TEST_CASE_METHOD(Student, "a slip that spoils the output is described") {
    const Environment quicker = compiler_that("case $* in *-g1*|*counting*) exit 1; esac");
    for (const SourceSlip& slip : slips_with_wrong_output) {
        INFO(slip.to);
        CHECK_THAT(submit(source_of(slip), "--cases=50", slip.file).out,
                   StartsWith("WA ") && Says(slip.kind) && Has(slip.words));
    }
}

TEST_CASE_METHOD(Student, "a Python exception is WA, with the student's line and its cause") {
    for (const SourceSlip& slip : slips_with_exception) {
        INFO(slip.to);
        CHECK_THAT(submit(source_of(slip), "--cases=2", slip.file).out,
                   StartsWith("WA ") && Says(slip.kind) && Has(slip.words) && !Has("Traceback") &&
                       !Says(kinds::no_output) && !Says(kinds::empty_line_read));
        CHECK_THAT(submit(source_of(slip), "--csv", slip.file).out,
                   Has(",WA," + std::string(slip.kind.name) + ','));
    }
}

TEST_CASE_METHOD(StudentInFolder, "an executable Python file gets its line too") {
    script("run.py", "#!/usr/bin/env python3\nprint([][0])\n");
    CHECK_THAT(run({"test", "--cases=2", "./run.py"}).out,
               Has("run.py:2: ") && Says(kinds::python_index));
}

TEST_CASE_METHOD(StudentInFolder, "an exception after the last answer is no fault") {
    const SourceSlip slip = {kinds::end_of_input, "ships.py",
                             "for line in sys.stdin:", "for line in iter(input, None):", ""};
    CHECK_THAT(submit(source_of(slip), "--cases=2", slip.file).out, StartsWith("AC "));
}

TEST_CASE_METHOD(StudentInFolder, "a class's reports have the pictures, and its table has none") {
    std::filesystem::create_directory("class");
    scratch.file("class/a.py",
                 source_of({kinds::wrong_board, "ships.py", "== 0 else", "<= 1 else", ""}));
    scratch.file("class/b.py", source_of({kinds::answer_grid, "ships.py", "distancia\", d",
                                          "distancia\", d + 1", ""}));
    CHECK_THAT(run({"test", "--seed=1", "--cases=2", "--reports=back", "class"}).out,
               Has("2 WA") && !Has("12345678910"));
    CHECK_THAT(contents_of("back/a.py.txt"), Says(kinds::wrong_board));
    CHECK_THAT(contents_of("back/b.py.txt"), Says(kinds::answer_grid));
}

}  // namespace barquitos

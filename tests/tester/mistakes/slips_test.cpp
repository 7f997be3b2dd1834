// A slip in a real source gets its cause, alone and in a class's files.
#include "tester/mistakes/slips.hpp"

#include "tester/student.hpp"

namespace barquitos::tester {
TEST_CASE_METHOD(Student, "a slip that spoils the output is described", "[slow]") {
    const Environment quicker = with_plain_build_only();
    for (const SourceSlip& slip : slips_with_wrong_output) {
        INFO(slip.to);
        CHECK_THAT(submit(source_of(slip), "--cases=50", slip.file).out,
                   StartsWith("WA ") && Says(slip.kind) && Has(slip.words));
    }
}

TEST_CASE_METHOD(StudentInFolder, "a class's reports have the pictures, and its table has none",
                 "[slow]") {
    std::filesystem::create_directory("class");
    scratch.file("class/a.py",
                 source_of({kinds::wrong_board, "ships.py", "== 0 else", "<= 1 else", ""}));
    scratch.file("class/b.py", source_of({kinds::wrong_distance, "ships.py", "distancia\", d",
                                          "distancia\", d + 1", ""}));
    CHECK_THAT(run({"test", "--seed=1", "--cases=2", "--reports=back", "class"}).out,
               Has("2 WA") && !Has("12345678910"));
    CHECK_THAT(contents_of("back/a.py.txt"), Says(kinds::wrong_board));
    CHECK_THAT(contents_of("back/b.py.txt"), Has("  12345678910\n") && Has("has a nearest ship"));
}

}  // namespace barquitos::tester

// The folders of reports that earlier releases wrote still open, whole.
#include "tester/report/ledger.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {
namespace {

// The fingerprint shows that nobody has changed what that release wrote.
Snapshot copy_of_format(int version, const std::string& fingerprint) {
    fs::copy(PROJECT_FOLDER "/tests/tester/report/reports-version-" + std::to_string(version), ".",
             fs::copy_options::recursive);
    Snapshot old = snapshot_of("back");
    std::string all;
    for (const auto& [path, text] : old) all += text;
    REQUIRE(fingerprint_of(all) == fingerprint);
    return old;
}

}  // namespace

TEST_CASE_METHOD(Marker, "a folder of format 1 is updated in place", "[slow]") {
    const Snapshot old = copy_of_format(1, "2118509307610410196");

    hand_in(folder_of("Eva_5") + "/e.py", "(");
    CHECK_THAT(mark_with_any_seed("download/" + folder_of("Eva_5")).out, Has("--seed 41:"));
    const Words old_rows = lines_of(replace_all(old.at("back/marks.csv"), "\r", ""));
    for (const std::string& row : Words(old_rows.begin() + 1, old_rows.end())) {
        CHECK_THAT(contents_of("back/marks.csv"), Has(row + ",,,\r\n"));
    }
    write("back/dora/d.py.txt", "mine");
    mark_with_any_seed();
    CHECK((rows_in("back/marks.csv") == 5 && files_under("back").size() == 7));
    CHECK_THAT(contents_of("back/" + folder_of("Bru_2") + "/b.py.txt"), Has("The board: "));
}

TEST_CASE_METHOD(Marker, "a folder of format 2 is updated in place", "[slow]") {
    const Snapshot old = copy_of_format(2, "1128536043800444892");

    hand_in(folder_of("Eva_5") + "/e.py", "(");
    CHECK_THAT(mark_with_any_seed("download/" + folder_of("Eva_5")).out, Has("--seed 42:"));
    for (const std::string& row : lines_of(old.at("back/marks.csv"))) {
        CHECK_THAT(contents_of("back/marks.csv"), Has(row + '\n'));
    }
    write("back/dora/d.py.txt", "mine");
    CHECK_THAT(mark_with_any_seed().out, !Has("again") && !Has("stays"));
    CHECK((rows_in("back/marks.csv") == 5 && files_under("back").size() == 7));
    CHECK(contents_of("back/dora/d.py.txt") == "mine");
}

TEST_CASE_METHOD(Marker,
                 "a folder of format 3 keeps its language, and the row of a zip that was unpacked",
                 "[slow]") {
    const Snapshot old = copy_of_format(3, "1290396597336674786");

    const std::string unpacked = "download/" + folder_of("Bru_2") + "/e";
    const bool is_fresh = GENERATE(false, true);
    if (is_fresh) fs::remove_all(unpacked);
    write("back/dora/d.py.txt", "mine");
    const Environment no_locale({{"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANG", ""}});
    const std::string said = mark_with_any_seed().out;
    CHECK_THAT(said, Has("--seed 43:") && !Has("Rows that") && !Has("again"));
    CHECK(has_part(said, "/e.zip/e/b.py, in place of ") == is_fresh);
    CHECK(replace_all(as_if_limited(contents_of("back/marks.csv")), "e.zip/", "") ==
          old.at("back/marks.csv"));
    CHECK_THAT(contents_of("back/" + folder_of("Bru_2") + "/e/b.py.txt"), Has("Falla amb"));
    CHECK(
        (files_under("back").size() == old.size() && contents_of("back/dora/d.py.txt") == "mine"));
}

}  // namespace barquitos::tester

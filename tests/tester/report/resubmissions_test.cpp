// A new source replaces its own student's result, and no other. downloads_test.cpp tries random
// sequences.
#include "tester/grade/zips.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(Marker, "a result stays, and is named, until its student hands in another source",
                 "[slow]") {
    const std::string bru = GENERATE(folder_of("Bru_2"), std::string("bru"));
    hand_in(bru + "/sol.py", python_source);
    hand_in(bru + "/tools.zip", zip_of({{"gen.py", "("}}));
    mark();
    const std::string tested = GENERATE("download", "download (1)");
    if (tested != "download") fs::copy("download", tested, fs::copy_options::recursive);
    fs::remove(tested + '/' + bru + "/sol.py");
    for (int again = 0; again < 2; ++again) {
        CHECK_THAT(mark("back", tested).out,
                   Has("not in this download:\n") && EndsWith(bru + "/sol.py\n"));
    }
    CHECK_THAT(contents_of("back/marks.csv"), Has("sol.py,AC,"));
    write(tested + '/' + bru + "/tools.zip", zip_of({{"gen.py", "["}}));
    CHECK_THAT(mark("back", tested).out,
               Has("Rows that were removed:\n") && EndsWith(bru + "/sol.py\n"));
    CHECK((rows_in("back/marks.csv") == 1 && !fs::exists("back/" + bru + "/sol.py.txt")));
}

TEST_CASE_METHOD(Marker, "outside Moodle too, a student who is tested alone replaces her own row",
                 "[slow]") {
    hand_in("ana/a.py", "(");
    hand_in("bru/a.py", "(");
    mark();
    fs::remove("download/bru/a.py");
    hand_in("bru/b.zip", zip_of({{"b.py", "["}}));
    CHECK_THAT(mark("back", "download/bru").out, EndsWith("removed:\n  download/bru/a.py\n"));
    CHECK(files_under("back") == Words{"back/.barquitos-reports", "back/ana/a.py.txt",
                                       "back/bru/b.zip-b.py.txt", "back/marks.csv"});
}

TEST_CASE_METHOD(Marker,
                 "a result from another folder names both, and a second assignment is noticed",
                 "[slow]") {
    const std::string ana = folder_of("Ana_1") + "/a.py";
    write("download (1)/" + ana, python_source);
    hand_in(ana, "(");
    CHECK_THAT(mark("back", "download (1)").out, !Has("two Moodle"));
    CHECK_THAT(mark().out,
               Has("  Ana: download/" + ana + ", in place of download (1)/" + ana + '\n'));
    for (const char* student : {"Ana_3", "Bru_4", "Bru_5"}) {
        hand_in(folder_of(student) + "/a.py", "(");
    }
    CHECK_THAT(mark().out, !Has("two Moodle"));
    write("second/" + folder_of("Ana_8") + "/a.py", "(");
    write("second/" + folder_of("Bru_9") + "/a.py", "(");
    CHECK_THAT(mark("back", "second").out,
               Has("such as 'Ana', have rows under two Moodle numbers"));
}

TEST_CASE_METHOD(Marker,
                 "testing one of a student's files keeps the other's report while that file exists",
                 "[slow]") {
    const std::string ana = folder_of("Ana_1");
    hand_in(ana + "/a.py", "(");
    hand_in(ana + "/b.py", "(");
    mark();
    mark("back", "download/" + ana + "/a.py");
    CHECK((rows_in("back/marks.csv") == 2 && fs::exists("back/" + ana + "/b.py.txt")));
    fs::remove("download/" + ana + "/b.py");
    const bool is_edited = GENERATE(false, true);
    if (is_edited) write("back/" + ana + "/b.py.txt", "mine");
    hand_in(ana + "/a.py", "[");
    const std::string said = mark("back", "download/" + ana + "/a.py").out;
    CHECK_THAT(said, Has("were removed:\n  Ana: download/" + ana + "/b.py\n"));
    CHECK(has_part(said, "no longer has a row") == is_edited);
    CHECK((rows_in("back/marks.csv") == 1 && fs::exists("back/" + ana + "/b.py.txt") == is_edited));
}

TEST_CASE_METHOD(Marker, "a download that was moved or copied is the same class", "[slow]") {
    const bool is_of_moodle = GENERATE(false, true);
    const auto [name, is_copied] = GENERATE(
        table<std::string, bool>({{"old/work", false}, {"download (1)", true}, {"again", true}}));
    Words sources;
    for (const std::string student : {"Ana_1", "Bru_2", "Cai_3"}) {
        sources.push_back((is_of_moodle ? folder_of(student) : student) + "/a.py");
        hand_in(sources.back(), "(");
    }
    mark();
    fs::create_directories(name);
    fs::copy("download", name, fs::copy_options::recursive);
    if (!is_copied) fs::remove_all("download");
    write(name + '/' + sources[0], "if 1");
    CHECK(mark("back", name).status == 1);
    CHECK((rows_in("back/marks.csv") == 3 && files_under("back").size() == 5));
    CHECK_THAT(contents_of("back/" + sources[0] + ".txt"), Has("colon"));
}

TEST_CASE_METHOD(
    Marker, "a student who is tested alone gets a new row and report, and the others keep theirs",
    "[slow]") {
    const std::string ana = GENERATE(folder_of("Ana_1"), std::string("ana"));
    const std::string part = GENERATE("", "/", "/a.py");
    hand_in(ana + "/a.py", python_source);
    hand_in("bru/a.py", "(");
    mark();
    const std::string others = contents_of("back/bru/a.py.txt");
    hand_in(ana + "/a.py", "");
    CHECK(mark("back", "download/" + ana + part).status == 1);
    CHECK(files_under("back").size() == 4);
    CHECK_THAT(contents_of("back/" + ana + "/a.py.txt"), StartsWith("a.py: WA"));
    CHECK(contents_of("back/bru/a.py.txt") == others);
    CHECK_THAT(contents_of("back/marks.csv"),
               Has("a.py,WA,") && Has("bru/a.py,CE,") && !Has(",AC,"));
}

TEST_CASE_METHOD(Marker, "one student's report does not replace another's of the same name",
                 "[slow]") {
    hand_in("ana/a.py", "(");
    hand_in("bru/a.py", "[");
    mark("back", "download/ana");
    if (GENERATE(false, true)) fs::rename("download/ana", "marked");
    mark("back", "download/bru");
    CHECK_THAT(contents_of("back/a.py.txt"), Has("'('"));
    CHECK_THAT(contents_of("back/bru/a.py.txt"), Has("'['"));
}

}  // namespace barquitos::tester

// --reports loses nothing that a person wrote, nor the row or report of a student it did not test.
// plan_test.cpp and downloads_test.cpp try random sequences.
#include <thread>

#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "tester/findings/finding.hpp"
#include "tester/grade/zips.hpp"
#include "tester/report/ledger.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {
namespace {

namespace fs = std::filesystem;

using Snapshot = std::map<std::string, std::string>;

Snapshot snapshot_of(const std::string& folder) {
    Snapshot files;
    for (const std::string& path : files_under(folder)) files[path] = contents_of(path);
    return files;
}

RunResult mark_with_any_seed(const std::string& tested = "download") {
    return run({"test", "--cases=2", "--reports=back", tested});
}

std::size_t rows_in(const std::string& path) { return lines_of(contents_of(path)).size() - 1; }

}  // namespace

TEST_CASE_METHOD(Marker, "an edited file stays, and late work goes beside it", "[slow]") {
    const std::string ana = folder_of("Ana_1") + "/a.py";
    const std::string bru = folder_of("Bru_2") + "/b.py";
    hand_in(ana, "(");
    hand_in(bru, "(");
    mark();
    for (const std::string& path : {ana + ".txt", bru + ".txt", std::string("marks.csv")}) {
        write("back/" + path, contents_of("back/" + path) + "8/10");
    }
    Snapshot edited = snapshot_of("back");
    CHECK_THAT(mark().out, !Has("stays") && !Has("rows:") && !Has("marks.new"));
    edited.erase("back/.barquitos-reports");
    CHECK(rows_in("back/marks.new.csv") == 2);
    CHECK(files_under("back").size() == 5);

    hand_in(folder_of("Cai_3") + "/c.py", "print(1)");
    hand_in(ana, "if 1");
    CHECK_THAT(mark().out, Has("New or changed rows:\n  Ana: download/" + ana + "\n  Cai: ") &&
                               !Has("  Bru") &&
                               Has("The new version is back/" + ana + ".new.txt\n") &&
                               EndsWith("The new version is back/marks.new.csv\n"));
    for (const auto& [path, text] : edited) CHECK(contents_of(path) == text);
    CHECK(files_under("back").size() == 7);
    CHECK(rows_in("back/marks.new.csv") == 3);

    hand_in(folder_of("Dora_4") + "/d.py", "(");
    SECTION("the copy is updated, and all that the teacher's table lacks is listed") {
        CHECK_THAT(mark().out,
                   Has("  Ana: ") && !Has("  Bru") && Has("  Cai: ") && Has("  Dora: "));
        CHECK(rows_in("back/marks.new.csv") == 4);
    }
    SECTION("the copy is edited too") {
        write("back/marks.new.csv", "mine");
        mark();
        CHECK(contents_of("back/marks.new.csv") == "mine");
        CHECK(rows_in("back/marks.new.new.csv") == 4);
    }
    SECTION("the edited file is moved away") {
        fs::rename("back/marks.csv", "mine.csv");
        mark();
        CHECK(rows_in("back/marks.csv") == 4);
        CHECK_FALSE(fs::exists("back/marks.new.csv"));
    }
}

TEST_CASE_METHOD(Marker, "a file that cannot be replaced stays, and the new one goes beside it",
                 "[slow]") {
    hand_in("a.py", "(");
    mark();
    const std::string kept = contents_of("back/marks.csv");
    hand_in("b.py", "(");
    SECTION("read-only") { fs::permissions("back/marks.csv", fs::perms::owner_read); }
    SECTION("open in LibreOffice") { write("back/.~lock.marks.csv#", ""); }
    SECTION("a link") {
        fs::rename("back/marks.csv", "kept.csv");
        fs::create_symlink("../kept.csv", "back/marks.csv");
    }
    CHECK(mark().status == 1);
    CHECK(contents_of("back/marks.csv") == kept);
    CHECK(rows_in("back/marks.new.csv") == 2);
}

TEST_CASE_METHOD(Marker, "a report that is open in LibreOffice stays", "[slow]") {
    hand_in("ana/a.py", "(");
    mark();
    write("back/ana/.~lock.a.py.txt#", "");
    hand_in("ana/a.py", "[");
    CHECK_THAT(mark().out, Has("The new version is back/ana/a.py.new.txt"));
    CHECK_THAT(contents_of("back/ana/a.py.txt"), Has("'('"));
}

TEST_CASE_METHOD(Marker, "a table that a spreadsheet has saved in its own way lacks no row",
                 "[slow]") {
    hand_in(folder_of("Núria Gil_1") + "/a.py", "(");
    mark();
    const std::string table = replace_all(contents_of("back/marks.csv").substr(3), "ú", "\xFA");
    const std::string saved = GENERATE_COPY(
        replace_all(table, ",", ";"), as_utf16(replace_all(table, ",", "\t")),
        replace_all(table, "\r\n", ",9\r"),
        '"' + replace_all(replace_all(table, ",", "\",\""), "\r\n", "\"\n\""),
        "Marks\n\n" + replace_all(replace_all(table, ",line", ""), "bracket,1", "bracket"));
    write("back/marks.csv", saved);
    hand_in(folder_of("Bru_2") + "/b.py", "(");
    CHECK_THAT(mark().out, Has("rows:\n  Bru: ") && !Has("  Núria Gil: "));
}

TEST_CASE_METHOD(Marker, "a row is compared with the teacher's column by column", "[slow]") {
    hand_in("a.py", "print(1)");
    mark();
    write("back/marks.csv",
          replace_all(contents_of("back/marks.csv"), "WA,wrong-line", "wrong-line,WA"));
    CHECK_THAT(mark().out, Has("rows:\n  download/a.py\n") && Has("marks.new.csv"));
}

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

TEST_CASE_METHOD(Marker, "a folder keeps its language until LC_ALL is given", "[slow]") {
    hand_in("a.py", "(");
    const auto with = [&](const std::string& all, const std::string& lang) {
        const Environment locale({{"LC_ALL", all}, {"LC_MESSAGES", ""}, {"LANG", lang}});
        mark();
        return contents_of("back/a.py.txt") + contents_of("back/marks.csv");
    };
    const std::string first = with("", "ca_ES");
    CHECK_THAT(first, Has("compilació") && Has(";CE;"));
    CHECK(with("", "en_US") == first);
    CHECK_THAT(with("es_ES", "en_US"), Has("compilación"));
}

TEST_CASE_METHOD(Marker, "a run removes the temporary files that a killed one has left", "[slow]") {
    hand_in("ana/a.py", "(");
    for (const char* name : {".barquitos-123", "ana/.barquitos-4", "ana/.barquitos-notes"}) {
        write("back/" + std::string(name), "");
    }
    mark();
    CHECK(files_under("back") == Words{"back/.barquitos-reports", "back/ana/.barquitos-notes",
                                       "back/ana/a.py.txt", "back/marks.csv"});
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

TEST_CASE_METHOD(Marker, "the same sources change no file, since a folder keeps its seed",
                 "[slow]") {
    hand_in("a.py", "print(1)");
    mark_with_any_seed();
    const Snapshot first = snapshot_of("back");
    const fs::file_time_type time = fs::last_write_time("back/marks.csv");
    mark_with_any_seed();
    CHECK((snapshot_of("back") == first && fs::last_write_time("back/marks.csv") == time));
    mark();
    CHECK_THAT(mark_with_any_seed().out, Has("--seed 7:"));
}

TEST_CASE_METHOD(Marker, "a fault of the machine keeps the old result", "[slow]") {
    hand_in(folder_of("Ana_1") + "/a.py", "(");
    mark();
    const std::string report = "back/" + folder_of("Ana_1") + "/a.py.txt";
    const std::string kept = contents_of(report);
    if (GENERATE(false, true)) {
        fs::rename("download/" + folder_of("Ana_1") + "/a.py",
                   "download/" + folder_of("Ana_1") + "/b.py");
    }
    const Environment full(std::map<std::string, std::string>{{"TMPDIR", scratch.path("missing")}});
    CHECK(mark().status == 2);
    CHECK(contents_of(report) == kept);
    CHECK_THAT(contents_of("back/marks.csv"), Has("a.py,CE,"));
}

TEST_CASE_METHOD(Marker, "two runs at once lose no row", "[slow]") {
    for (const std::string student : {"Ana_1", "Bru_2"}) {
        hand_in(folder_of(student) + "/a.py", "print(1)");
    }
    const auto start = [](const std::string& student) {
        return start_process({{BARQUITOS_PATH, "test", "--cases=2", "--reports=back",
                               "download/" + folder_of(student)},
                              60});
    };
    std::optional<FolderLock> held;
    fs::create_directory("back");
    REQUIRE(held.emplace("back").try_to_take());
    const auto ana = start("Ana_1");
    const auto bru = start("Bru_2");
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    CHECK(files_under("back").empty());
    held.reset();
    StringSink errors;
    CHECK(ana->wait(errors).status == 1);
    CHECK(bru->wait(errors).status == 1);
    CHECK(rows_in("back/marks.csv") == 2);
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

TEST_CASE_METHOD(Marker, "a folder of format 1 is updated in place", "[slow]") {
    fs::copy(PROJECT_FOLDER "/tests/tester/report/reports-version-1", ".",
             fs::copy_options::recursive);
    const Snapshot old = snapshot_of("back");
    std::string all;
    for (const auto& [path, text] : old) all += text;
    REQUIRE(fingerprint_of(all) == "2118509307610410196");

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
    fs::copy(PROJECT_FOLDER "/tests/tester/report/reports-version-2", ".",
             fs::copy_options::recursive);
    const Snapshot old = snapshot_of("back");
    std::string all;
    for (const auto& [path, text] : old) all += text;
    REQUIRE(fingerprint_of(all) == "1128536043800444892");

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
    fs::copy(PROJECT_FOLDER "/tests/tester/report/reports-version-3", ".",
             fs::copy_options::recursive);
    const Snapshot old = snapshot_of("back");
    std::string all;
    for (const auto& [path, text] : old) all += text;
    REQUIRE(fingerprint_of(all) == "1290396597336674786");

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

TEST_CASE_METHOD(Marker, "a file that is edited during the run is spared", "[slow]") {
    hand_in("a.py", "(");
    mark();
    hand_in("a.py", "open('" + scratch.path("back/marks.csv") + "', 'w').write('mine')");
    CHECK(mark().status == 1);
    CHECK(contents_of("back/marks.csv") == "mine");
    CHECK_THAT(contents_of("back/marks.new.csv"), Has("a.py,WA,"));
}

TEST_CASE_METHOD(Marker, "a run that is killed leaves a folder that the next one can use",
                 "[slow]") {
    hand_in("a.py", "(");
    hand_in("b.py", "(");
    mark();
    hand_in("b.py", "import os\nos.kill(os.getppid(), 9)");
    StringSink errors;
    CHECK(start_process({{BARQUITOS_PATH, "test", "--reports=back", "download"}, 60})
              ->wait(errors)
              .end == ProcessResult::End::crashed);
    hand_in("a.py", python_source);
    hand_in("b.py", python_source);
    CHECK(mark().status == 0);
    CHECK(lines_of(contents_of("back/marks.csv")).size() == 3);
}

}  // namespace barquitos::tester

// --reports loses nothing that a person wrote, nor any result to a fault or to another run.
// plan_test.cpp tries random sequences.
#include <thread>

#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {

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

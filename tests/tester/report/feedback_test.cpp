// From Moodle's download to the folder that goes back. The sources are Python, which is quick.
#include "platform/paths.hpp"
#include "tester/findings/finding.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(Marker, "each student gets a line, a row and a report of their own", "[slow]") {
    const std::string ana = folder_of("Ana Gil_1003") + "/it's mine.py";
    const std::string bru = folder_of("=Bru; Pérez_1004") + "_/src/b.py";
    const std::string cai = folder_of("Cai_1005") + "_c.cc";
    hand_in(ana, "#!/usr/bin/env python3\n" + python_source + "1 / 0\n");
    std::filesystem::permissions("download/" + ana, std::filesystem::perms::owner_all);
    hand_in(folder_of("Ana Gil_1003") + "/build/CMakeFiles/3.25/CMakeCXXCompilerId.cpp");
    hand_in(folder_of("Ana Gil_1003") + "/tempCodeRunnerFile.py");
    hand_in(bru, replace_all(python_source, "  123", " 0123"));
    hand_in(cai, "int main() { return 0 }");
    const RunResult result = mark();
    CHECK(result.status == 1);
    CHECK(result.out == run({"test", "--seed=7", "--cases=2", "download"}).out);
    CHECK_THAT(result.out, Has("1 AC, 1 WA, 1 CE.\n") && !Has("CMake") && !Has("tempCode"));

    CHECK(files_under("back").size() == 5);
    CHECK_THAT(contents_of("back/" + ana + ".txt"),
               StartsWith("it's mine.py: AC ") && Has("  File \"it's mine.py\", line 13") &&
                   EndsWith("\n  barquitos test --seed 7 --cases 2 'it'\\''s mine.py'\n"));
    CHECK_THAT(contents_of("back/" + bru + ".txt"),
               StartsWith("b.py: WA ") && Has("two spaces and then"));
    CHECK_THAT(contents_of("back/" + cai + ".txt"),
               Has("\nc.cc:1: a semicolon") && EndsWith(" c.cc\n"));
    for (const std::string& path : {ana, bru, cai}) {
        CHECK_THAT(contents_of("back/" + path + ".txt"),
                   !Has("download") && !Has("assignsubmission") && !Has("barquitos-"));
    }
    CHECK(as_if_limited(contents_of("back/marks.csv")) ==
          "\xEF\xBB\xBF"
          "file,verdict,finding,line,edition,typedef,steps_near,steps_far,notes,student,board,hits,"
          "distances\r\n"
          "\"download/" +
              bru +
              "\",WA,wrong-line,5,es,,,,wrong-header,\"'=Bru; Pérez\",wrong,right,right\r\n"
              "download/" +
              ana +
              ",AC,,,es,,,,exit-status,Ana Gil,right,right,right\r\n"
              "download/" +
              cai + ",CE,missing-semicolon,1,,,,,,Cai,,,\r\n");
}

TEST_CASE_METHOD(Marker, "a student with no source is told what to do", "[slow]") {
    const auto [name, advice] =
        GENERATE(table<std::string, std::string>({{"entrega.zip", "Unpack it"},
                                                  {"barquitos.cc.txt", "rename it"},
                                                  {"barquitos.c", "rename it"},
                                                  {"barquitos", "rename it"},
                                                  {"memoria.pdf", "Hand in the .cc"},
                                                  {"tempCodeRunnerFile.cpp", "Hand in the .cc"}}));
    const std::string path = folder_of("Ana Gil_1003") + '/' + name;
    hand_in(path);
    const RunResult result = mark();
    CHECK(result.status == 1);
    CHECK_THAT(result.out, Has("There is no source file") && Has('\'' + name + '\'') &&
                               Has(advice) && Has("1 without a source"));
    CHECK_THAT(contents_of("back/" + path + ".txt"), Has('\'' + name + '\'') && Has(advice));
    CHECK_THAT(contents_of("back/marks.csv"), EndsWith(name + ",,no-source,,,,,,,Ana Gil,,,\r\n"));
}

TEST_CASE_METHOD(Marker, "a second run replaces its own files, and removes those that are outdated",
                 "[slow]") {
    const std::string ana = folder_of("Ana Gil_1003");
    std::filesystem::create_directories("download/" + ana);
    const std::string back = GENERATE("back", "download/back/");
    CHECK_THAT(mark(back).out, Has("only an empty folder"));
    CHECK(kind_of_path(back + '/' + ana + "/no-source.txt") == PathKind::regular_file);
    const std::string own = scratch.file(back + '/' + ana + "/comments.txt", "Well done.\n");
    hand_in(ana + "/a.py", "(");
    mark(back);
    hand_in(ana + "/a.py", python_source);
    const Environment in_catalan(std::map<std::string, std::string>{{"LC_ALL", "ca_ES"}});
    CHECK(mark(back).status == 0);
    CHECK(files_under(back).size() == 4);
    CHECK(contents_of(own) == "Well done.\n");
    CHECK_THAT(contents_of(back + '/' + ana + "/a.py.txt"), Has("AC (acceptat)"));
    CHECK_THAT(as_if_limited(contents_of(back + "/marks.csv")),
               Has("notes;student;board;hits;distances\r\n") &&
                   EndsWith("a.py;AC;;;es;;;;;Ana Gil;right;right;right\r\n"));
}

TEST_CASE_METHOD(
    Marker, "a folder that cannot be used is refused before the testing, in the user's language",
    "[slow]") {
    hand_in("a.py", "open('" + scratch.path("ran") + "', 'w')");
    hand_in("z/z.py");
    const std::string path = GENERATE("back", "back/z", "back/.barquitos-reports");
    write(path, "a file");
    const Environment in_spanish(std::map<std::string, std::string>{{"LC_ALL", "es_ES"}});
    const RunResult result = mark();
    CHECK((result.status == 2 && result.out.empty()));
    CHECK_THAT(result.err, Has(path + ": hay un fichero donde") || Has(path + " ha cambiado"));
    CHECK(contents_of(path) == "a file");
    CHECK(files_under(".").size() == 3);
}

TEST_CASE_METHOD(Marker, "a file that no run has written stays", "[slow]") {
    hand_in("z.py");
    const std::string name = GENERATE("marks.csv", "z.py.txt");
    write("back/" + name, "mine");
    CHECK_THAT(mark().out, Has("back/" + name + " stays as it is"));
    CHECK(contents_of("back/" + name) == "mine");
    CHECK(files_under("back").size() == 4);
}

TEST_CASE_METHOD(Marker, "the totals count each source once, and the parts that are right",
                 "[slow]") {
    hand_in("a.py", replace_all(python_source, "for step in range(int(length))",
                                "for step in range(1 if way == 'h' else int(length) + 1)"));
    hand_in("b.py", python_source);
    hand_in("c.py", python_source.substr(0, python_source.find("for shot")));
    CHECK_THAT(run({"test", "--seed=1", "--cases=50", "download"}).out,
               Has("board right: 2. With the hits right: 1. With the distances right: 1.") &&
                   Has("  1 source: The horizontal ships are drawn wrongly") && !Has("2 sources"));
}

TEST_CASE_METHOD(Marker, "a student's folder that is a link is tested, and any other link is named",
                 "[slow]") {
    write("elsewhere/a.py", python_source);
    hand_in(folder_of("Bru_1004") + "/b.py", "(");
    std::filesystem::create_directory_symlink("../elsewhere", "download/" + folder_of("Ana_1003"));
    std::filesystem::create_directory_symlink("..", "download/" + folder_of("Bru_1004") + "/up");
    std::filesystem::create_directory_symlink("lost", "download/" + folder_of("Cai_1005"));
    CHECK_THAT(mark().out, Has("Ana: a.py: AC") && Has("1 AC, 1 CE.") &&
                               Has("  Bru: up: it is a link") && Has("  Cai: it is a link"));
    CHECK_THAT(contents_of("back/" + folder_of("Ana_1003") + "/a.py.txt"), StartsWith("a.py: AC"));
}

TEST_CASE_METHOD(Marker, "each report has a name that the system and Moodle accept", "[slow]") {
    const std::string accents = replace_all(std::string(125, 'n'), "n", "ñ");
    for (const std::string& name :
         {'a' + accents + "1.py", 'a' + accents + "2.py", std::string(249, 'a') + ".py",
          std::string(".a.py"), std::string("~a.py"), std::string("a.py")}) {
        hand_in(folder_of("Ana_1003") + '/' + name, "(");
    }
    hand_in(folder_of("Bru_1004") + "/~$a.docx");
    hand_in(folder_of("Cai_1005") + "/.DS_Store");
    CHECK(mark().status == 1);
    CHECK(mark().status == 1);
    const Words files = files_under("back");
    CHECK(files.size() == 10);
    CHECK(lines_of(contents_of("back/marks.csv")).size() == 9);
    for (const std::string& path : Words(files.begin() + 1, files.end())) {
        CHECK_THAT(visible(path), !Has("/.") && !Has("/~") && !Has("\\x"));
    }
}

TEST_CASE_METHOD(Marker, "a teacher is told that Moodle drops the report of the default group",
                 "[slow]") {
    hand_in(folder_of("Team 2_1003") + "/a.pdf");
    CHECK_THAT(mark().out, !Has("Moodle"));
    hand_in(folder_of("Default group") + "/a.pdf");
    CHECK_THAT(mark().out,
               Has("2 without a source") && Has("drop the reports for 'Default group'"));
    CHECK_THAT(contents_of("back/marks.csv"), Has(",Default group,") && Has(",Team 2,"));
}

TEST_CASE_METHOD(Marker, "two sources never share a report", "[slow]") {
    hand_in("a/s.py");
    hand_in("b/s.py");
    run({"test", "--reports=files", "download/a/s.py", "download/b/s.py"});
    CHECK(files_under("files") == std::vector<std::string>{"files/.barquitos-reports",
                                                           "files/b/s.py.txt", "files/marks.csv",
                                                           "files/s.py.txt"});
    run({"test", "--cases=1", "--reports=back", "download/a", "download/b/"});
    CHECK(files_under("back") == std::vector<std::string>{"back/.barquitos-reports",
                                                          "back/a/s.py.txt", "back/b/s.py.txt",
                                                          "back/marks.csv"});
}

TEST_CASE_METHOD(Marker, "an archive that is not a zip must be unpacked", "[slow]") {
    hand_in("a.7z");
    CHECK_THAT(run({"test", "download"}).err,
               Has("found no source file") && Has("download/a.7z: only a .zip"));
    const RunResult archive = run({"test", "download/a.7z"});
    CHECK(archive.status == 2);
    CHECK_THAT(archive.err, Has("a.7z is an archive, and not a zip; unpack it"));
}

TEST_CASE_METHOD(Marker, "a report names none of the teacher's folders", "[slow]") {
    hand_in("a.py", "from collections import Deque");
    hand_in("b.py", python_source + "import json\njson.loads('?')");
    hand_in("c.cc", "#include <algorithm>\nint main() { struct {} a[2]; std::sort(a, a + 2); }");
    mark();
    CHECK_THAT(contents_of("back/a.py.txt"), Has("'collections' (__init__.py)"));
    for (const std::string name : {"a.py", "b.py", "c.cc"}) {
        CHECK_THAT(contents_of("back/" + name + ".txt"), !Has("/lib") && !Has("/include"));
    }
}

}  // namespace barquitos::tester

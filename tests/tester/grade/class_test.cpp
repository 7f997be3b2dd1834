// Many sources at once. They are Python, which needs no compilation.
#include "tester/mistakes/half_written.hpp"
#include "tester/report/class_report.hpp"
#include "tester/report/finding_text.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {

using Teacher = StudentInFolder;

TEST_CASE_METHOD(Teacher, "a folder is its sources in name order, and the other files are counted",
                 "[slow]") {
    std::filesystem::create_directories("b/deep");
    scratch.file("a.py", "import time\ntime.sleep(0.03)\n" + python_source);  // it finishes last
    scratch.file("b/deep/x.py", replace_all(python_source, "min(max(", "min(int.__add__("));
    scratch.file("c.py", replace_all(python_source, "  123", " 0123"));
    scratch.file("d.py", replace_all(python_source, "\"tocado!\"", "\"agua! 1\""));
    scratch.file("._c.py", "a Mac's own data");
    scratch.file("notes.txt", "");
    scratch.file("e.py", replace_all(contents_of("b/deep/x.py"), "  123", " 0123"));
    const std::string adds =
        "Distances are measured wrongly, as by a program that adds the row difference to the "
        "column difference.\n";
    const std::string header =
        "The line above the board must be two spaces and then 12345678910.\n";
    const std::string no_hit = "The program never reports a hit.\n";
    const RunResult result = run({"test", "--seed=1", "--cases=50", "."});
    CHECK(result.status == 1);
    CHECK(as_if_limited(result.out) ==
          "./a.py: AC (accepted).\n"
          "./b/deep/x.py: WA (wrong answer). A distance is wrong. " +
              adds + "./c.py: WA (wrong answer). Line 1 of the output differs. " + header +
              "./d.py: WA (wrong answer). A hit is answered as a miss. " + no_hit +
              "./e.py: WA (wrong answer). Line 1 of the output differs. " +
              replace_all(header, "\n", " A distance is wrong. ") + adds +
              "Total of 5 sources with --seed 1: 1 AC, 4 WA.\n"
              "With the board right: 3. With the hits right: 4. With the distances right: 3.\n"
              "Other files skipped, because they are not sources: 1.\nThese files may hold a "
              "solution, and were not tested:\n  ./notes.txt: its name does not end in .cc, .cpp, "
              ".cxx or .py\n"
              "The commonest causes:\n  2 sources: " +
              adds + "  2 sources: " + header + "  1 source: " + no_hit);
    CHECK(temporary.file_count() == 0);
}

TEST_CASE_METHOD(Teacher, "a folder with no source is status 2", "[slow]") {
    const RunResult result = run({"test", "."});
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Has("found no source file"));
}

TEST_CASE_METHOD(Teacher, "a file's name stays text in the CSV", "[slow]") {
    std::vector<std::string> words = {"test", "--csv", "--cases=1", "--"};
    for (const char* name :
         {"=1+1.py", "+a.py", "-a.py", "@a.py", "a,\"b\".py", "a;=b.py", "a\nb.py"}) {
        scratch.file(name, "(");
        words.emplace_back(name);
    }
    const RunResult result = run(words);
    CHECK_THAT(
        replace_all(result.out, ",CE,unmatched-bracket,1,,,,,,,,\r\n", " "),
        EndsWith("\r\n'=1+1.py '+a.py '-a.py '@a.py \"a,\"\"b\"\".py\" \"a;=b.py\" a\\x0Ab.py "));
    CHECK_THAT(result.err, Has("7 CE"));
}

TEST_CASE_METHOD(Teacher, "a source that the machine cannot test has a line, and the others go on",
                 "[slow]") {
    scratch.file("b.py", python_source);
    const RunResult result = run({"test", "--cases=1", "missing.py", "b.py"});
    CHECK(result.status == 2);
    CHECK_THAT(result.out,
               StartsWith("missing.py: not tested.\nb.py: AC") && Has("1 not tested, 1 AC"));
    CHECK_THAT(result.err, Has("missing.py: cannot read"));
}

TEST_CASE_METHOD(Teacher, "a source that is slow only beside another is no TLE", "[slow]") {
    // The second keeps the first waiting for as long as it runs, which is over two time limits.
    const std::string busy = "'" + scratch.file("busy", "") + "'";
    scratch.file("a.py", "import os, time\nwhile os.path.exists(" + busy + "): time.sleep(0.01)\n" +
                             python_source);
    scratch.file(
        "b.py",
        "import os, time\ntime.sleep(0.3)\nbusy = " + busy +
            "\nopen(busy, 'a').write('x')\nif os.path.getsize(busy) == 8: os.remove(busy)\n" +
            python_source);
    CHECK_THAT(run({"test", "--cases=8", "--time-limit=1", "."}).out, Has(": 2 AC."));
    scratch.file("b.py", "while True: pass");
    CHECK_THAT(run({"test", "--cases=1", "--time-limit=0.5", "."}).out, Has("b.py: TLE"));
}

TEST_CASE_METHOD(Teacher, "only a terminal sees a class's progress", "[slow]") {
    scratch.file("a.py", python_source);
    StringSource in("");
    StringSink out;
    Screen err;
    run_command_line({"test", "--cases=1", "."}, {in, out, err});
    CHECK_THAT(err.text, Has(" of 1 tested") && EndsWith("\r"));
    CHECK(run({"test", "--cases=1", "."}).err.empty());
}

TEST_CASE("the cells that were read are one cause, and only of a source with no other") {
    std::vector<std::optional<Grade>> grades;
    for (const std::string reach : {"2", "3", "4"}) {
        Finding reads(kinds::ship_read,
                      {"a1", "b2", "9", std::vector{Phrase{kinds::reads_on, {reach}}}});
        reads.reads = {{{1, 1}, {}}};
        grades.emplace_back(Grade{{Verdict::wrong_answer, {Finding(kinds::wrong_line)}, {reads}}});
    }
    Findings& described = grades.back()->mistakes;
    described.insert(described.begin(), Finding(kinds::not_the_nearest));
    CHECK_THAT(totals(Translator(Language::en), {}, grades, 1),
               Has("causes:\n  2 sources: To answer") && Says(kinds::not_the_nearest) &&
                   !Has("1 source: To answer"));
}

TEST_CASE_METHOD(StudentInFolder, "a class's commonest causes count each next step apart",
                 "[slow]") {
    scratch.file("a.py", "input()");
    scratch.file("b.py", python_source.substr(0, python_source.find("for shot")));
    scratch.file("c.py", changed(python_source, " barco mas cercano a distancia {far}", ""));
    const std::string totals = run({"test", "--cases=2", "."}).out;
    for (const Kind* kind :
         {&kinds::missing_board, &kinds::missing_hits, &kinds::missing_distances}) {
        CHECK_THAT(totals,
                   Has("1 source: " + first_line_of(Translator(Language::en), Finding(*kind))));
    }
}

TEST_CASE_METHOD(Student, "no source is skipped in silence", "[slow]") {
    const std::string right = scratch.file("a.py", python_source);
    const std::string wrong = scratch.file("b.py", "");
    const RunResult both = run({"test", "--cases=1", "--", right, wrong});
    CHECK(both.status == 1);
    CHECK_THAT(both.out, Has("a.py: AC") && Has("b.py: WA"));
    const RunResult refused = run({"test", "--cases=1", right, "--", wrong});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Has("b.py would only be an argument"));
}

TEST_CASE_METHOD(Student, "a table's line says when the checks did not run", "[slow]") {
    const Environment lacking = without_checked_build();
    const std::string path = scratch.file("a.cc", student_source);
    CHECK_THAT(lines_of(run({"test", "--cases=1", path, path}).out).at(0),
               Has(": AC ") &&
                   Has(first_line_of(Translator(Language::en), Finding(kinds::no_index_check))));
}

}  // namespace barquitos::tester

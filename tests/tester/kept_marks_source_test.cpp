// --reports loses nothing that a person wrote, nor the row or report of a student it did not test.
#include <set>

#include "common/random.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "tester/findings/finding.hpp"
#include "tester/marker.hpp"

namespace barquitos {
namespace {

namespace fs = std::filesystem;

using Snapshot = std::map<std::string, std::string>;

Snapshot snapshot_of(const std::string& folder) {
    Snapshot files;
    for (const std::string& path : files_under(folder)) files[path] = contents_of(path);
    return files;
}

// A teacher who does things at random in the folder `out`, and remembers what is hers.
class RestlessTeacher : public Marker {
public:
    explicit RestlessTeacher(Seed seed) : random_(seed) {
        fs::create_directory("out");
        for (const std::string& student : students_) change_download(student);
    }

    void act() {
        const std::vector<std::string> files = files_under("out");
        const int choice = files.empty() ? 0 : random_.below(12);
        if (choice < 5) return run_test();
        if (choice == 5) return change_download(random_.pick(students_));
        const std::string path = random_.pick(files);
        const std::string text = contents_of(path);
        const std::string other = choice % 2 == 0 ? random_.pick(files) : path + ".old";
        if (choice < 8) {
            return write_by_hand(path,
                                 std::string(text).insert(random_.below(text.size() + 1), "7"));
        }
        if (choice > 9) {  // a copy becomes a rename
            fs::remove(path);
            by_hand_.erase(path);
        }
        write_by_hand(other, text);
    }

    int runs = 0;
    int refusals = 0;

private:
    void change_download(const std::string& student) {
        fs::remove_all("download/" + student);
        // Students with no source need no process, which keeps the test quick.
        hand_in(
            student + random_.pick<std::string>({"/a.pdf", "/b.zip", "/c/d.txt", "/~e", "/f.py"}),
            "(");
    }

    void write_by_hand(const std::string& path, const std::string& text) {
        write(path, text);
        by_hand_[path] = text;
        if (written_.count({path, text}) > 0) by_hand_.erase(path);
    }

    void run_test() {
        const auto back = random_.pick<std::string>({"out", "out/back", "out/back/old"});
        const std::string only = random_.below(2) == 0 ? random_.pick(students_) : "";
        const Snapshot old = snapshot_of("out");
        const RunResult result = run(
            {"test", "--seed=" + std::to_string(++runs), "--reports", back, "download/" + only});
        Snapshot after = snapshot_of("out");
        INFO(back << ' ' << only << '\n' << result.err);
        for (const auto& [path, text] : by_hand_) REQUIRE(after[path] == text);
        if (result.status == 2) {
            ++refusals;
            REQUIRE((after == old && result.out.empty()));
            return obey(result.err, back);
        }
        for (const auto& [path, text] : old) {
            if (after.count(path) > 0 && after[path] == text) continue;
            REQUIRE(written_.count({path, text}) == 1);
            const std::string inner = replace_all(path, back + '/', "");
            REQUIRE((inner == "marks.csv" || inner[0] == '.' || starts_with(inner, only)));
            REQUIRE_FALSE((starts_with(inner, "back/") || starts_with(inner, "old/")));
        }
        const bool had_marks = old.count(back + "/marks.csv") > 0;
        for (const std::string& row : had_marks ? lines_of(old.at(back + "/marks.csv")) : Words()) {
            if (!has_part(row, only)) REQUIRE_THAT(after[back + "/marks.csv"], Has(row));
        }
        for (const auto& file : after) {
            if (by_hand_.count(file.first) == 0) written_.insert(file);
        }
    }

    // She moves what the message names, so that later runs get further.
    void obey(const std::string& message, const std::string& back) {
        const bool is_list_changed = has_part(message, "cannot tell which files");
        for (const std::string& path : files_under(back)) {
            if (!is_list_changed && !has_part(message, "  " + path + ',')) continue;
            write_by_hand("out/kept/" + std::to_string(++kept_), contents_of(path));
            fs::remove(path);
            by_hand_.erase(path);
        }
    }

    Random random_;
    Words students_ = {folder_of("Ana_1"), folder_of("Bru_2"), folder_of("Cai_3")};
    Snapshot by_hand_;
    std::set<std::pair<std::string, std::string>> written_;
    int kept_ = 0;
};

}  // namespace

TEST_CASE("whatever a teacher does between runs, all that she wrote is still there") {
    int runs = 0;
    int refusals = 0;
    for (Seed seed = 0; seed < 8; ++seed) {
        INFO("seed " << seed);
        RestlessTeacher teacher(seed);
        for (int step = 0; step < 50; ++step) teacher.act();
        runs += teacher.runs;
        refusals += teacher.refusals;
    }
    CHECK(refusals > 15);
    CHECK(runs - refusals > 80);
}

TEST_CASE_METHOD(Marker, "each file that has been edited is named, and renaming it is enough") {
    const std::string report = "back/" + folder_of("Ana_1") + "/a.pdf.txt";
    hand_in(folder_of("Ana_1") + "/a.pdf");
    mark();
    write(report, "8/10\n" + contents_of(report));
    write("back/marks.csv", contents_of("back/marks.csv") + "late.cc,AC\r\n");
    const RunResult result = mark();
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Has(report + ", which has been changed") &&
                               Has("back/marks.csv, which has been changed") &&
                               Has("Rename or move"));
    fs::rename(report, "back/comment.txt");
    fs::rename("back/marks.csv", "back/mine.csv");
    CHECK(mark().status == 1);
}

TEST_CASE_METHOD(Marker, "a report that has become a link is not written through") {
    hand_in("a.py", "(");
    mark();
    fs::rename("back/a.py.txt", "kept.txt");
    fs::create_symlink("../kept.txt", "back/a.py.txt");
    CHECK(mark().status == 2);
}

TEST_CASE_METHOD(
    Marker, "a student who is tested alone gets a new row and report, and the others keep theirs") {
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

TEST_CASE_METHOD(Marker, "one student's report does not replace another's of the same name") {
    hand_in("ana/a.py", "(");
    hand_in("bru/a.py", "[");
    mark("back", "download/ana");
    CHECK_THAT(mark("back", "download/bru").err,
               Has("back/a.py.txt, which is the report of another"));
}

TEST_CASE_METHOD(Marker, "a file that is edited during the run is spared") {
    hand_in("a.py", "(");
    mark();
    hand_in("a.py", "open('" + scratch.path("back/marks.csv") + "', 'w').write('mine')");
    CHECK(mark().status == 2);
    CHECK(contents_of("back/marks.csv") == "mine");
}

TEST_CASE_METHOD(Marker, "a run that ends half way leaves a folder that the next one can use") {
    hand_in("a.py", "(");
    hand_in("b.py", "(");
    mark();
    SECTION("while it tests") {
        hand_in("b.py", "import os\nos.kill(os.getppid(), 9)");
        StringSink errors;
        CHECK(start_process({{BARQUITOS_PATH, "test", "--reports=back", "download"}, 60})
                  ->wait(errors)
                  .end == Outcome::End::crashed);
    }
    SECTION("while it writes") {
        hand_in("a.py", "[");
        fs::permissions("back/b.py.txt", fs::perms::owner_read);
        CHECK_THAT(mark().err, Has("read-only"));
        CHECK_THAT(contents_of("back/a.py.txt"), Has("'['"));
        fs::permissions("back/b.py.txt", fs::perms::owner_all);
    }
    hand_in("a.py", python_source);
    hand_in("b.py", python_source);
    CHECK(mark().status == 0);
    CHECK(lines_of(contents_of("back/marks.csv")).size() == 3);
}

}  // namespace barquitos

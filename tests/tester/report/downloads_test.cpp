// Takes a folder of reports through random downloads, zips and spreadsheets. The grades are made
// up, so no source is run.
#include <map>

#include "tester/grade/zips.hpp"
#include "tester/report/feedback.hpp"
#include "tester/report/marker.hpp"

namespace barquitos::tester {
namespace {

// Each student hands in one file at a time, which holds just the number of its version. So the rule
// is easy to say: her one row has the last version that was tested.
class Course : public Marker {
public:
    Course(Seed seed, bool is_in_moodle) : random_(seed), is_in_moodle_(is_in_moodle) {
        for (const std::string& name : names_) hand_in_anew(name, "sol.py");
        mark_and_check("");
    }

    void act() {
        const std::string name = random_.pick(names_);
        const int event = random_.below(8);
        if (event < 4) {
            hand_in_anew(name, random_.pick(words_of("sol.py final.py work.zip work.zip sol.txt")));
        }
        if (event == 4) download_ += '+';
        if (event == 5) write("back/marks.csv", contents_of("back/marks.csv") + "8/10\r\n");
        if (event <= 4) download();
        if (event == 6 && work_[name].file == "work.zip") unpack_by_hand(name);
        mark_and_check(random_.below(3) == 0 ? name : "");
    }

    std::map<std::string, int> seen;  // how often each check had something to check

private:
    struct Work {
        std::string file;
        int version;
    };

    std::string folder(const std::string& name) const {
        return download_ + '/' +
               (is_in_moodle_ ? folder_of(name + "_7" + std::to_string(name[0])) : name);
    }

    void hand_in_anew(const std::string& name, const std::string& file) {
        work_[name] = {file, ++versions_};
        download();
    }

    void download() const {
        std::filesystem::remove_all(download_);
        for (const auto& [name, work] : work_) {
            const std::string text = std::to_string(work.version);
            write(folder(name) + '/' + work.file,
                  work.file == "work.zip" ? zip_of({{"src/sol.py", text}}) : text);
        }
    }

    void unpack_by_hand(const std::string& name) {
        write(folder(name) + "/sol.py", std::to_string(work_[name].version));
        if (random_.below(2) == 0) std::filesystem::remove(folder(name) + "/work.zip");
    }

    // A source that lies in the folder is tested in place of its copy in the zip.
    std::string place_of(const std::string& name) {
        return std::filesystem::exists(folder(name) + "/sol.py") ? "sol.py" : work_[name].file;
    }

    // Returns what the teacher is told. A version is its own cost, and so shows in its row.
    static std::string marked(const std::string& tested) {
        const Class found = class_of({tested}, false, "");
        const Translator words(Language::en);
        StringSink errors;
        FeedbackFolder back("back", found, words, errors);
        for (const Submission& one : found.submissions) {
            std::optional<Grade> grade;
            if (!one.no_source) grade.emplace().cost = {std::stoul(contents_of(one.copy)), 0};
            back.add(one, grade, {1, 1, 1, {}, compilers[0], {}}, {});
        }
        std::string said = back.finish();
        for (const Submission& one : found.untested) said += "untested " + one.path + '\n';
        return said;
    }

    static std::string list_after(const std::string& heading, const std::string& said) {
        const std::size_t start = std::min(said.find(heading), said.size());
        return said.substr(start, said.find(":\n", start + heading.size() + 2) - start);
    }

    // Outside Moodle, only the whole class's folder tells whose a file is.
    void mark_and_check(std::string alone) {
        if (!is_in_moodle_) alone.clear();
        const auto has_source = [&](const std::string& name) {
            return work_[name].file != "sol.txt";
        };
        if (!is_in_moodle_ && !any_of(names_, has_source)) return;
        const std::string said = marked(alone.empty() ? download_ : folder(alone));
        const bool is_beside = std::filesystem::exists("back/marks.new.csv");
        const Words table =
            lines_of(contents_of(is_beside ? "back/marks.new.csv" : "back/marks.csv"));
        INFO(said << join(table, "\n"));
        REQUIRE(table.size() == 1 + names_.size());
        for (const std::string& name : names_) {
            const bool is_in_run = alone.empty() || alone == name;
            const bool is_new =
                is_in_run && has_source(name) && tested_[name] != work_[name].version;
            const bool had_row = tested_[name] != 0;
            if (is_new) tested_[name] = work_[name].version;
            const std::string row =
                *find_if(table, [&](const std::string& one) { return has_part(one, '/' + name); });
            REQUIRE_THAT(row, Has(',' + std::to_string(tested_[name]) + ",0,"));

            const bool is_lacking = !has_part(contents_of("back/marks.csv"), row);
            const bool has_moved = is_in_run && has_source(name) &&
                                   std::exchange(places_[name], place_of(name)) != place_of(name);
            expect(had_row && (is_new || has_moved || is_lacking), "changed row",
                   list_after("New or changed rows", said), name);
            expect(is_in_run && !has_source(name), "untested file", said,
                   "untested " + folder(name));
            if (is_in_run) {
                expect(!has_source(name), "absent source", list_after("not in this download", said),
                       name);
            }
        }
    }

    // The list names her if the condition holds, and only then.
    void expect(bool holds, const std::string& check, const std::string& list,
                const std::string& name) {
        INFO(check << " of " << name);
        REQUIRE(has_part(list, name) == holds);
        seen[check] += holds ? 1 : 0;
    }

    Random random_;
    bool is_in_moodle_;
    Words names_ = {"Ana", "Bru"};
    std::map<std::string, Work> work_;           // what each has handed in last
    std::map<std::string, int> tested_;          // the version of each that was tested last
    std::map<std::string, std::string> places_;  // the file that held it
    int versions_ = 0;
    std::string download_ = "download";
};

}  // namespace

TEST_CASE("after each run, each student's row has her last source, and all that changed was named",
          "[slow]") {
    std::map<std::string, int> seen;
    for (Seed seed = 0; seed < 12; ++seed) {
        INFO("seed " << seed);
        Course course(seed, seed % 4 != 0);
        for (int step = 0; step < 25; ++step) course.act();
        for (const auto& [check, count] : course.seen) seen[check] += count;
    }
    for (const char* check : {"changed row", "untested file", "absent source"}) {
        CHECK(seen[check] >= 20);
    }
}

}  // namespace barquitos::tester

// Takes a folder of reports through random downloads, unpackings and spreadsheets. The grades are
// made up, so nothing is run.
#include <map>

#include "platform/paths.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tester/report/feedback.hpp"

namespace barquitos {
namespace {

// Windows shows its paths with backslashes.
std::string slashed(const std::string& text) { return replace_all(text, "\\", "/"); }

// Each file holds just the number of its version. Two versions in a row have the same result.
class Course {
public:
    Course(Seed seed, bool is_in_moodle) : random_(seed), is_in_moodle_(is_in_moodle) {
        for (const std::string& student : students_) hand_in(student);
        download();
    }

    void act() {
        const int event = random_.below(10);
        if (event < 2) hand_in(random_.pick(students_));
        if (event == 2) download_ = "download (" + std::to_string(++downloads_) + ')';
        if (event <= 2) download();
        if (event == 3 || event == 4) unpack();
        if (event == 5) {
            download_ = "download (" + std::to_string(random_.below(downloads_ + 1)) + ')';
        }
        if (event == 6) in_spreadsheet_ = contents_of(path("back/marks.csv"));
        if (event == 7 && !in_spreadsheet_.empty()) {
            scratch_.file("back/marks.csv", in_spreadsheet_ + "8/10");
        }
        if (event == 8) std::filesystem::remove(path("back/marks.new.csv"));
        run();
    }

    std::map<std::string, int> seen;  // how often each check had something to check

private:
    using Files = std::map<std::string, std::string>;  // the version in each

    std::string path(const std::string& name) const { return absolute_path(scratch_.path(name)); }
    std::string folder_of(const std::string& student) const {
        return download_ + '/' + student +
               (is_in_moodle_ ? "_7" + std::to_string(student[0]) + "_assignsubmission_file" : "");
    }

    Files files_of(const std::string& student, bool sources) const {
        Files files;
        for (const std::string& file : files_under(path(folder_of(student)))) {
            if ((extension_of(file) == ".py") == sources) files[slashed(file)] = contents_of(file);
        }
        return files;
    }

    void hand_in(const std::string& student) {
        const Words names = words_of(is_in_moodle_ ? "sol.py final.py sol.txt work.zip work.zip"
                                                   : "sol.py final.py");
        handed_in_[student] = {random_.pick(names),
                               std::to_string(++versions_[student] + 1000 * student[0])};
    }

    void download() const {
        for (const auto& [student, file] : handed_in_) {
            make_folders(path(folder_of(student)));
            scratch_.file(folder_of(student) + '/' + file.first,
                          file.second + (file.first == "work.zip" ? " zipped" : ""));
        }
    }

    void unpack() const {
        for (const std::string& student : students_) {
            for (const auto& [file, version] : files_of(student, false)) {
                scratch_.file(folder_of(student) + "/sol.py", words_of(version)[0]);
                if (extension_of(file) == ".txt") remove_file(file);
            }
        }
    }

    static std::string result_of(const std::string& version) {
        return ',' + std::to_string(std::stoi(version) / 2) + ',';
    }

    std::string marked() const {
        const Class tested = class_of({path(download_)}, false, "");
        const Translator words(Language::en);
        StringSink errors;
        FeedbackFolder folder(path("back"), tested, words, errors);
        for (const Submission& one : tested.submissions) {
            std::optional<Grade> grade;
            if (!one.no_source) grade.emplace().cost = {std::stoul(contents_of(one.path)) / 2, 0};
            folder.add(one, grade, {1, 1, 1, {}, compilers[0], {}}, {});
        }
        return folder.finish();
    }

    void run() {
        const std::string said = slashed(marked());
        const bool is_beside = kind_of_path(path("back/marks.new.csv")) != PathKind::nothing;
        const Words table = split(
            slashed(contents_of(path(is_beside ? "back/marks.new.csv" : "back/marks.csv"))), '\n');
        INFO(download_ << '\n' << said << join(table, "\n"));
        for (const std::string& student : students_) require_newest_results(student, table, said);
        for (const std::string& row : table) {
            const bool is_lacking = !has_part(slashed(contents_of(path("back/marks.csv"))), row);
            if (is_lacking || (!contains(table_, row) && !table_.empty())) {
                REQUIRE_THAT(said, Has(split(row, ',')[0]));
            }
            seen["row to copy"] += is_lacking ? 1 : 0;
        }
        for (const std::string& row : table_) {
            const auto has_its_place = [&](const std::string& other) {
                return place_of(other) == place_of(row);
            };
            if (any_of(table, has_its_place)) continue;
            REQUIRE_THAT(said, Has("removed") && Has(split(row, ',')[0]));
            ++seen["removed row"];
        }
        table_ = table;
    }

    // The student's folder and the file's name, of a path or of the row that starts with it.
    static std::string place_of(const std::string& row) {
        return split(row.substr(row.find(")/") + 1), ',')[0];
    }

    void require_newest_results(const std::string& student, const Words& table,
                                const std::string& said) {
        const Files sources = files_of(student, true);
        const Files packed = files_of(student, false);
        const auto has_row = [&](const std::string& place, const std::string& version) {
            return any_of(table, [&](const std::string& row) {
                return has_part(row, place) && has_part(row, result_of(version));
            });
        };
        std::set<std::string> versions;
        for (const auto& [file, version] : sources) {
            REQUIRE(has_row(place_of(file), version));
            const auto [old_file, old_version] =
                std::exchange(tested_[place_of(file)], {file, version});
            versions.insert(version);
            if (old_version.empty() || old_version == version) continue;
            REQUIRE_THAT(said, Has(file));
            const bool had_row = any_of(table_, [&, &file = file](const std::string& row) {
                return place_of(row) == place_of(file);
            });
            if (old_file != file && had_row) {
                REQUIRE_THAT(said, Has(file + ", in place of ") &&
                                       Has(old_file.substr(old_file.find("download ("))));
            }
            ++seen[result_of(version) == result_of(old_version) ? "same result" : "other result"];
        }
        auto& [old_versions, old_packed] = last_seen_[student];
        for (const auto& [file, version] : packed) {
            const bool is_known = contains(old_packed, version);
            if (sources.empty() && packed.size() == 1 && is_known &&
                contains(old_versions, words_of(version)[0])) {
                REQUIRE(has_row(student, version));
                ++seen["kept result"];
                return;
            }
            if (!sources.empty() && versions == old_versions && !is_known &&
                !contains(ever_seen_, version)) {
                REQUIRE_THAT(said, Has("Unpack") && Has(file));
                ++seen["not unpacked"];
            }
        }
        if (versions == old_versions && !sources.empty()) return;
        // What is known of a student whose sources are all old ones is left to the folder.
        const bool has_new_source =
            any_of(versions, [&](const std::string& one) { return !contains(ever_seen_, one); });
        old_packed.clear();
        old_versions = has_new_source ? versions : std::set<std::string>();
        ever_seen_.insert(versions.begin(), versions.end());
        for (const auto& [file, version] : packed) {
            old_packed.insert(*ever_seen_.insert(version).first);
        }
    }

    Random random_;
    bool is_in_moodle_;
    Scratch scratch_;
    Words students_ = {"Ana", "Bru"};
    std::map<std::string, int> versions_;
    std::map<std::string, std::pair<std::string, std::string>> handed_in_;  // a name and a version
    std::string download_ = "download (0)";
    int downloads_ = 0;
    std::string in_spreadsheet_;
    Words table_;                                                        // after the last run
    std::map<std::string, std::pair<std::string, std::string>> tested_;  // a path and a version
    std::map<std::string, std::pair<std::set<std::string>, std::set<std::string>>> last_seen_;
    std::set<std::string> ever_seen_;
};

}  // namespace

TEST_CASE(
    "after each run, every student's newest result is in a table, and every change was named") {
    std::map<std::string, int> seen;
    for (Seed seed = 0; seed < 24; ++seed) {
        INFO("seed " << seed);
        Course course(seed, seed % 4 != 0);
        for (int step = 0; step < 30; ++step) course.act();
        for (const auto& [check, count] : course.seen) seen[check] += count;
    }
    for (const char* check : {"row to copy", "removed row", "same result", "other result",
                              "kept result", "not unpacked"}) {
        INFO(check);
        CHECK(seen[check] >= 5);
    }
}

}  // namespace barquitos

// Random edits, runs and faults, on a folder that is only in memory.
#include "tester/report/plan.hpp"

#include <utility>

#include "support/catch.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

class ImaginedFolder {
public:
    explicit ImaginedFolder(Seed seed) : random_(seed) {}

    void act() {
        const int choice = texts_.empty() ? 0 : random_.below(10);
        if (choice < 4) return run();
        if (choice == 4) {
            ++versions_[random_.pick(sources_)];
            return;
        }
        const std::string path =
            std::next(texts_.begin(), random_.below(static_cast<int>(texts_.size())))->first;
        if (choice < 7) {
            texts_[path] = by_hand_[path] = texts_[path] + "a mark";
        } else if (choice == 7) {
            texts_.erase(path);
            by_hand_.erase(path);
            locked_.erase(path);
        } else if (locked_.erase(path) == 0) {
            locked_.insert(path);
        }
    }

    int copies_beside = 0;

private:
    Folder as_on_disk() const {
        Folder folder = {*parse_ledger(ledger_text(ledger_), {}), {}};
        for (const auto& [path, text] : texts_) {
            folder.files[path] = {fingerprint_of(text), locked_.count(path) > 0};
        }
        return folder;
    }

    NewResult tested(const std::string& source) {
        const bool fails = random_.below(5) == 0;
        const std::string verdict = fails ? "" : "version " + std::to_string(versions_[source]);
        const std::string text = source + verdict;
        return {{source + ".txt", source, source, fingerprint_of(text), {source, verdict}}, text};
    }

    void run() {
        std::vector<NewResult> all;
        for (const std::string& source : sources_) {
            if (random_.below(3) > 0) all.push_back(tested(source));
        }
        const Plan todo = plan(as_on_disk(), all, Language::en);
        ledger_.written = todo.ledger.written;
        const bool is_killed = random_.below(4) == 0;
        const int steps = static_cast<int>(todo.steps.size());
        const int done = is_killed ? random_.below(steps + 1) : steps;
        for (int index = 0; index < done; ++index) carry_out(todo.steps[index]);
        for (const auto& [path, text] : by_hand_) REQUIRE(texts_[path] == text);
        if (is_killed) return;

        ledger_ = todo.ledger;
        for (const NewResult& one : all) {
            const std::string row = one.result.row.file + ',' + one.result.row.verdict + ',';
            if (one.result.row.verdict.empty() && rows_.count(one.result.source) > 0) continue;
            if (std::exchange(rows_[one.result.source], row) == row) continue;
            REQUIRE(has_copy(one.result.report, one.text));
        }
        for (const auto& [source, row] : rows_) REQUIRE(has_copy(marks_path, row));
        REQUIRE(ledger_.results.size() == rows_.size());
        for (const Step& step : plan(as_on_disk(), all, Language::en).steps) {
            REQUIRE(step.action == Action::keep);
        }
    }

    void carry_out(const Step& step) {
        if (step.action == Action::keep) return;
        REQUIRE(locked_.count(step.path) == 0);
        texts_[step.path] = step.text;
        if (step.action == Action::remove) texts_.erase(step.path);
        copies_beside += step.beside.empty() ? 0 : 1;
    }

    bool has_copy(std::string path, const std::string& part) const {
        for (; texts_.count(path) > 0; path = path_beside(path)) {
            if (by_hand_.count(path) == 0 && has_part(texts_.at(path), part)) return true;
        }
        return false;
    }

    Random random_;
    Words sources_ = {"a.py", "b.py", "c.py"};
    std::map<std::string, int> versions_;
    std::map<std::string, std::string> rows_;  // the start of each source's latest row
    std::map<std::string, std::string> texts_;
    std::map<std::string, std::string> by_hand_;
    std::set<std::string> locked_;
    Ledger ledger_;
};

}  // namespace

TEST_CASE(
    "no run changes what a person wrote, loses a row, or leaves work for the same run again") {
    int copies_beside = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        INFO("seed " << seed);
        ImaginedFolder folder(seed);
        for (int step = 0; step < 60; ++step) folder.act();
        copies_beside += folder.copies_beside;
    }
    CHECK(copies_beside > 200);
}

TEST_CASE("the name beside a report is one that Moodle and the system accept") {
    CHECK(path_beside("marks.csv") == "marks.new.csv");
    CHECK(path_beside("Ana_1_assignsubmission_file/a.py.txt") ==
          "Ana_1_assignsubmission_file/a.py.new.txt");
    CHECK(path_beside(std::string(251, 'a') + ".txt").size() <= 255);
}

}  // namespace barquitos::tester

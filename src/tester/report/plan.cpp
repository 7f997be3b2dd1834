#include "tester/report/plan.hpp"

#include <utility>

#include "tester/report/class_report.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Excel reads a file as UTF-8 only if it starts with a byte-order mark. In Spain it expects
// semicolons.
std::string marks_text(const std::vector<Result>& results, Language language) {
    const char separator = language == Language::en ? ',' : ';';
    Words columns = split(csv_columns, ',');
    columns.insert(columns.begin() + student_column, "student");
    std::string text = "\xEF\xBB\xBF" + csv_row(columns, separator);
    for (Result result : results) {
        result.row.resize(columns.size());  // a row of format 1 has no checklist
        text += csv_row(result.row, separator);
    }
    return text;
}

// The first cell only says where the download was.
bool say_the_same(const Words& old_row, const Words& row) {
    return old_row.size() <= row.size() &&
           std::equal(old_row.begin() + 1, old_row.end(), row.begin() + 1);
}

struct Planner {
    bool is_ours(const std::string& home, const FileOnDisk& file) const {
        return on_disk.ledger.written.count({home, file.fingerprint}) > 0;
    }

    // The text goes to the first of `home`, and the paths beside it, that is free to take it. A
    // person who has edited this very result needs no second copy of it.
    void deliver(const std::string& home, const std::string& text, bool is_news) {
        const std::string fingerprint = fingerprint_of(text);
        std::string path = home;
        auto file = on_disk.files.find(path);
        while (file != on_disk.files.end() && file->second.fingerprint != fingerprint &&
               (file->second.is_locked || !is_ours(home, file->second))) {
            file = on_disk.files.find(path = path_beside(path));
        }
        const bool is_there =
            file != on_disk.files.end() && file->second.fingerprint == fingerprint;
        if (path != home && file == on_disk.files.end() && !is_news) return;
        result.steps.push_back(
            {is_there ? Action::keep : Action::write, path, text, path == home ? "" : home});
        result.ledger.written.emplace(home, fingerprint);
        withdraw(home, path_beside(path));
    }

    // Removes our own copies, from `path` on. Returns whether a person's is left.
    bool withdraw(const std::string& home, std::string path) {
        bool is_any_left = false;
        for (; on_disk.files.count(path) > 0 || path == home; path = path_beside(path)) {
            const auto file = on_disk.files.find(path);
            if (file == on_disk.files.end()) continue;
            const bool stays = file->second.is_locked || !is_ours(home, file->second);
            if (!stays) result.steps.push_back({Action::remove, path});
            is_any_left = is_any_left || stays;
        }
        return is_any_left;
    }

    const Folder& on_disk;
    Plan result;
};

}  // namespace

Plan plan(const Folder& on_disk, const std::vector<Tested>& tested, Language language) {
    Planner planner = {on_disk, {{}, on_disk.ledger, {}, {}, {}}};
    Plan& result = planner.result;
    std::map<std::string, Result> by_report;
    for (const Result& old : on_disk.ledger.results) {
        if (on_disk.orphans.count(old.report) == 0) {
            by_report[old.report] = old;
            continue;
        }
        result.removed_rows.push_back(old.row);
        if (planner.withdraw(old.report, old.report)) result.left_behind.push_back(old.report);
    }
    for (const Tested& one : tested) {
        const auto [place, is_new] = by_report.emplace(one.result.report, one.result);
        if (one.is_untested && !is_new) continue;
        const Result old = std::exchange(place->second, one.result);
        Result& latest = place->second;
        const bool has_same_row = !is_new && say_the_same(old.row, latest.row);
        if (has_same_row) latest.row[0] = old.row[0];
        if (!has_same_row) result.changed_rows.push_back(latest.row);
        // The reports of format 1 had other words for the same result.
        const bool is_reworded = has_same_row && old.row.size() < latest.row.size();
        planner.deliver(latest.report, one.text,
                        is_new || (old.fingerprint != latest.fingerprint && !is_reworded));
    }
    result.ledger.results.clear();
    for (const auto& [report, one] : by_report) result.ledger.results.push_back(one);
    const std::string marks = marks_text(result.ledger.results, language);
    result.ledger.marks_fingerprint = fingerprint_of(marks);
    planner.deliver(marks_path, marks,
                    result.ledger.marks_fingerprint != on_disk.ledger.marks_fingerprint);
    return result;
}

// Moodle ignores a name that starts with . or ~, and no name may have over 255 bytes. A name that
// has to be cut gets a number, which keeps it apart from the others.
std::string report_path(const std::string& path) {
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    const std::string name = path.substr(folder.size());
    std::string_view kept = name;
    take_while(kept, [](char c) { return c == '.' || c == '~'; });
    if (kept == name && (name + ".txt").size() <= 255) return path + ".txt";
    std::string start;
    while (start.size() < 200 && start.size() < kept.size()) {
        start += first_character(kept.substr(start.size()));
    }
    return folder + start + '-' + fingerprint_of(name).substr(0, 8) + ".txt";
}

std::string path_beside(const std::string& path) {
    const std::string stem = path.substr(0, path.size() - 4) + ".new";
    return path.substr(path.size() - 4) == ".csv" ? stem + ".csv" : report_path(stem);
}

}  // namespace barquitos

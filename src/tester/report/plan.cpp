#include "tester/report/plan.hpp"

#include "tester/report/class_report.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

Words marks_columns() {
    Words columns = split(csv_columns, ',');
    columns.insert(columns.begin() + student_column, "student");
    return columns;
}

// Excel reads a file as UTF-8 only if it starts with a byte-order mark. In Spain it expects
// semicolons.
std::string marks_text(const std::vector<Result>& results, Language language) {
    const char separator = language == Language::en ? ',' : ';';
    std::string text = "\xEF\xBB\xBF" + csv_row(marks_columns(), separator);
    for (Result result : results) {
        result.row.resize(marks_columns().size());  // a row of format 1 has no checklist
        text += csv_row(result.row, separator);
    }
    return text;
}

// A spreadsheet may change the separator, the quotes and the encoding, but not these words.
Words plain_words(std::string text) {
    erase_where(text, [](char c) { return c == 0 || !is_ascii(c); });
    return words_of(text, ",;\"'");
}

// Has a line of the teacher's table all the row's cells? Columns may be added, moved or deleted.
bool has_row(const std::vector<Words>& table, const Words& row) {
    const Words columns = marks_columns();
    const auto header = find_if(table, [](const Words& line) { return contains(line, "verdict"); });
    Words wanted;
    for (std::size_t column = 0; header != table.end() && column < row.size(); ++column) {
        if (contains(*header, columns[column])) append(wanted, plain_words(row[column]));
    }
    std::sort(wanted.begin(), wanted.end());
    return !wanted.empty() && any_of(table, [&](const Words& line) {
        return std::includes(line.begin(), line.end(), wanted.begin(), wanted.end());
    });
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

    bool has_notice(News news, const std::string& report) const {
        return any_of(result.notices, [&](const Notice& one) {
            return one.news == news && one.result.report == report;
        });
    }

    // However many runs ago they changed.
    void list_rows_to_copy() {
        std::vector<Words> table;  // each line's words, sorted
        for (const std::string& line : split(replace_all(on_disk.marks, "\r", "\n"), '\n')) {
            Words& words = table.emplace_back(plain_words(line));
            std::sort(words.begin(), words.end());
        }
        for (const Result& one : result.ledger.results) {
            if (has_row(table, one.row) || has_notice(News::changed_row, one.report)) continue;
            result.notices.push_back({News::changed_row, one});
        }
    }

    const Folder& on_disk;
    Plan result;
};

}  // namespace

Plan plan(const Folder& on_disk, const std::vector<Tested>& tested, Language language) {
    const Update update = updated(on_disk.ledger, tested, on_disk.gone);
    Planner planner = {on_disk, {{}, update.ledger, update.notices, {}}};
    Plan& result = planner.result;
    for (const Notice& notice : update.notices) {
        const std::string& report = notice.result.report;
        if (notice.news == News::removed_row && planner.withdraw(report, report)) {
            result.left_behind.push_back(report);
        }
    }
    for (const Tested& one : update.reports) {
        const std::string& report = one.result.report;
        planner.deliver(report, one.text,
                        planner.has_notice(News::changed_row, report) ||
                            planner.has_notice(News::handed_in_again, report));
    }
    // Some file always has the whole table, whatever a person has done to the others.
    planner.deliver(marks_path, marks_text(result.ledger.results, language), true);
    if (!on_disk.marks.empty()) planner.list_rows_to_copy();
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

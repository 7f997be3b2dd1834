#include "tester/report/plan.hpp"

#include "tester/report/class_report.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// Excel reads a file as UTF-8 only if it starts with a byte-order mark. In Spain it expects
// semicolons.
std::string marks_text(const std::vector<SavedResult>& results, Language language) {
    const char separator = language == Language::en ? ',' : ';';
    std::string text = "\xEF\xBB\xBF" + csv_row(cells_of(column_names), separator);
    for (const SavedResult& result : results) text += csv_row(cells_of(result.row), separator);
    return text;
}

// A spreadsheet may change the encoding, and drop the apostrophe before a formula.
std::string plain_text(std::string text) {
    erase_where(text, [](char c) { return c == 0 || c == '\'' || !is_ascii(c); });
    return text;
}

// A spreadsheet may also choose another separator, and quote any cell.
std::vector<Words> table_in(const std::string& text) {
    const std::size_t after_a_name = text.find_first_of(",;\t", text.find(column_names.verdict));
    const char separator = after_a_name < text.size() ? text[after_a_name] : ',';
    std::vector<Words> table = {{""}};
    bool is_quoted = false;
    for (const char c : text) {
        if (c == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted && (c == '\n' || c == '\r')) {
            table.push_back({""});
        } else if (!is_quoted && c == separator) {
            table.back().emplace_back();
        } else {
            table.back().back() += c;
        }
    }
    return table;
}

// Does some line of the teacher's table have every cell of `row` in the right column? Columns are
// found by name, since the teacher may add, move or delete them.
bool has_row(const std::vector<Words>& table, const Row& row) {
    const auto header =
        find_if(table, [](const Words& line) { return contains(line, column_names.verdict); });
    return header != table.end() && any_of(table, [&](const Words& line) {
               return all_of(row_fields, [&](auto field) {
                   const std::size_t column =
                       std::find(header->begin(), header->end(), column_names.*field) -
                       header->begin();
                   return column == header->size() ||
                          (column < line.size() ? line[column] : "") ==
                              replace_all(plain_text(row.*field), "\"", "");
               });
           });
}

struct Planner {
    bool is_ours(const std::string& home, const FileOnDisk& file) const {
        return on_disk.ledger.written.count({home, file.fingerprint}) > 0;
    }

    // This writes to `home` or, if that is edited or locked, to the first free path beside it. If
    // the result has not changed (`is_news` is false), no new copy is made beside an edited file.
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

    // This removes our own copies, from `path` on. Returns whether an edited or locked one stays.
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

Plan plan(const Folder& on_disk, const std::vector<NewResult>& tested, Language language) {
    Planner planner = {
        on_disk,
        {{}, on_disk.ledger, changes_to(on_disk.ledger.results, tested, on_disk.gone), {}, {}}};
    Plan& result = planner.result;
    result.ledger.results.clear();
    const std::vector<Words> table = table_in(plain_text(on_disk.marks));
    for (const auto& [fate, one, file, replaced, text] : result.changes) {
        if (fate == Fate::removed_row) {
            if (planner.withdraw(one.report, one.report)) result.left_behind.push_back(one.report);
            continue;
        }
        result.ledger.results.push_back(one);
        if (text) planner.deliver(one.report, *text, fate != Fate::unchanged);
        if (!has_row(table, one.row)) result.rows_to_copy.insert(one.report);
    }
    // Some file always has the whole table, whatever a person has done to the others.
    planner.deliver(marks_path, marks_text(result.ledger.results, language), true);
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

}  // namespace barquitos::tester

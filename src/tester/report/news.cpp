#include "tester/report/news.hpp"

#include "platform/paths.hpp"
#include "tester/report/messages.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

std::string line_of(const Translator& words, const Change& change, const std::string& folder) {
    const Row& row = change.result.row;
    std::string line = "  " + (row.student.empty() ? "" : row.student + ": ") + change.file;
    const std::optional<SavedResult>& old = change.replaced;
    if (!old || old->location.empty() || old->location == change.result.location) {
        return line + '\n';
    }
    return words.line(messages::in_place_of, line,
                      visible(path_from(".", folder + '/' + old->location)));
}

// This warns of students with no Moodle number (they are in no group), and of mixed assignments.
// Moodle renumbers students in each assignment, so a name with two numbers, one of them not in this
// download, suggests a mix. Two students may share a name, so the warning needs two such names.
std::string about_moodle(const Translator& words, const std::vector<Change>& changes) {
    std::map<std::string, std::set<std::string>> keys;  // by the student's name
    std::set<std::string> absent;
    for (const Change& change : changes) {
        const std::optional<StudentId>& student = change.result.student;
        if (!student || !student->moodle_name || change.fate == Fate::removed_row) continue;
        keys[*student->moodle_name].insert(student->key);
        if (change.fate == Fate::source_gone) absent.insert(*student->moodle_name);
    }
    std::string text;
    Words twice;
    for (const auto& [name, own] : keys) {
        if (contains(own, name)) text += words.line(messages::no_number, in_quotes(name));
        if (own.size() > 1 && contains(absent, name)) twice.push_back(name);
    }
    return twice.size() < 2 ? text : text + words.line(messages::two_numbers, in_quotes(twice[0]));
}

}  // namespace

std::string news_of(const Translator& words, const Plan& done, const std::string& folder,
                    bool is_first_run) {
    const auto is_new_table = [](const Step& step) { return step.beside == marks_path; };
    const bool has_rows_to_copy = any_of(done.steps, is_new_table) && !done.rows_to_copy.empty();
    std::map<Fate, std::string> lists;
    for (const Change& change : done.changes) {
        const std::string line = line_of(words, change, folder);
        if (change.fate < Fate::unchanged) lists[change.fate] += line;
        const bool is_to_copy =
            has_rows_to_copy && contains(done.rows_to_copy, change.result.report);
        if (is_to_copy && change.fate != Fate::changed_row) lists[Fate::changed_row] += line;
    }
    if (is_first_run) lists.erase(Fate::changed_row);
    std::string text = about_moodle(words, done.changes);
    for (const auto& [fate, list] : lists) {
        text += words.line(messages::news[static_cast<std::size_t>(fate)]) + list;
    }
    const auto shown = [&](const std::string& path) { return visible(folder + '/' + path); };
    for (const Step& step : done.steps) {
        if (step.beside.empty() || (is_new_table(step) && !has_rows_to_copy)) continue;
        text += words.line(messages::written_beside, shown(step.beside), shown(step.path));
    }
    for (const std::string& path : done.left_behind) {
        text += words.line(messages::left_behind, shown(path));
    }
    return text;
}

}  // namespace barquitos::tester

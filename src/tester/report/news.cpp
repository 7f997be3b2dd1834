#include "tester/report/news.hpp"

#include "platform/paths.hpp"
#include "tester/report/messages.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

std::string line_of(const Translator& words, const Notice& notice, const std::string& folder) {
    const Words& row = notice.result.row;
    std::string line =
        "  " + (row[student_column].empty() ? "" : row[student_column] + ": ") + visible(row[0]);
    const std::optional<Result>& old = notice.replaced;
    if (!old || old->location.empty() || old->location == notice.result.location) {
        return line + '\n';
    }
    return words.line(messages::in_place_of, line,
                      visible(path_from(".", folder + '/' + old->location)));
}

// Moodle gives a student another number in each assignment, and none to those who are in no group.
std::string about_moodle(const Translator& words, const std::vector<Result>& results) {
    std::map<std::string, std::set<std::string>> owners;  // by the student's name
    for (const Result& one : results) {
        if (!one.owner.empty()) owners[one.row[student_column]].insert(one.owner);
    }
    std::string text;
    for (const auto& [name, identities] : owners) {
        if (contains(identities, name)) text += words.line(messages::no_number, in_quotes(name));
    }
    const auto twice = find_if(owners, [](const auto& one) { return one.second.size() > 1; });
    return twice == owners.end()
               ? text
               : text + words.line(messages::two_numbers, in_quotes(twice->first));
}

}  // namespace

std::string news_of(const Translator& words, const Plan& done, const std::string& folder,
                    bool is_first_run) {
    std::map<News, std::string> lists;
    for (const Notice& notice : done.notices) lists[notice.news] += line_of(words, notice, folder);
    if (is_first_run) lists.erase(News::changed_row);
    std::string text = about_moodle(words, done.ledger.results);
    for (const auto& [news, list] : lists) {
        text += words.line(messages::news[static_cast<std::size_t>(news)]) + list;
    }
    const auto shown = [&](const std::string& path) { return visible(folder + '/' + path); };
    for (const Step& step : done.steps) {
        if (!step.beside.empty()) {
            text += words.line(messages::written_beside, shown(step.beside), shown(step.path));
        }
    }
    for (const std::string& path : done.left_behind) {
        text += words.line(messages::left_behind, shown(path));
    }
    return text;
}

}  // namespace barquitos

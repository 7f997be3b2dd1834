#include "tester/report/resubmissions.hpp"

#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "tester/report/plan.hpp"

namespace barquitos::tester {
namespace {

// Returns the folder that contains `inner_path`, or "" if `location` does not end in that path.
// For example, "ana/a.py" at "/class/ana/a.py" gives "/class/". `location` is relative to `folder`.
std::string folder_above(const std::string& inner_path, const std::string& location,
                         const std::string& folder) {
    const std::string path = absolute_path(folder + '/' + location);
    const std::size_t start = path.size() - std::min(inner_path.size() + 1, path.size());
    return path.substr(start) == '/' + inner_path ? path.substr(0, start + 1) : "";
}

std::string fingerprint_at(const std::string& path) try {
    if (kind_of_path(path) != PathKind::regular_file) return "";
    return fingerprint_of(read_file(path, 256 << 20));
} catch (const Failure&) {
    return "";
}

// Do both have the same path inside their downloads? Outside Moodle, a matching name is not enough
// for a file tested alone, or bru/a.py would replace the result of ana/a.py.
bool has_same_path(const SavedResult& old, const SavedResult& one, bool is_alone,
                   const std::string& folder) {
    const bool is_in_moodle = has_part(one.source, moodle_mark);
    if (has_part(old.source, moodle_mark) != is_in_moodle) return false;
    const bool is_in_same_folder =
        has_part(old.source, "/") && !folder_above(old.source, one.location, folder).empty();
    // Format 1 has only the report's name, which may be shortened, so that is compared too.
    const bool has_same_name = old.source == one.source || old.report == report_path(one.source);
    return is_in_same_folder || (has_same_name && (!is_alone || is_in_moodle));
}

// A report on a zip's source goes directly into the student's folder, where Moodle's upload takes
// it from. So final.zip/sol.py becomes final.zip-sol.py.
std::string flat_path(const std::string& inner_path) {
    if (!end_of_zip(inner_path)) return inner_path;
    const std::string path = from_moodle_name(inner_path);
    const std::size_t start = path.find('/') == end_of_zip(path) ? 0 : path.find('/') + 1;
    return path.substr(0, start) + replace_all(path.substr(start), "/", "-");
}

// A path inside a zip is taken to be there as long as the zip is.
bool exists(const std::string& path) {
    return kind_of_path(path) != PathKind::nothing ||
           kind_of_path(path.substr(0, end_of_zip(path).value_or(0))) == PathKind::regular_file;
}

// A folder that is tested alone, outside Moodle, is a student's if an earlier result came from it.
std::string source_of(const Submission& submission, const Ledger& ledger,
                      const std::string& folder) {
    const std::string path = absolute_path(submission.path);
    for (const SavedResult& old : ledger.results) {
        if (!old.student || old.student->moodle_name) continue;
        const std::string download = folder_above(old.source, old.location, folder);
        if (!download.empty() && starts_with(path, download + old.student->key)) {
            return path.substr(download.size());
        }
    }
    return submission.inner_path;
}

// A student's report stays in her folder, so it gets a number if its path is taken. Any other gets
// the next folder above the source in front, or "other/".
std::string free_report_path(std::string path, Words above, const std::set<std::string>& taken) {
    while (contains(taken, report_path(path)) && student_of(path)) path += "-2";
    while (contains(taken, report_path(path))) {
        path.insert(0, (above.size() > 1 ? above.back() : "other") + '/');
        if (!above.empty()) above.pop_back();
    }
    return report_path(path);
}

}  // namespace

std::vector<NewResult> identify(const Class& marked, const Ledger& ledger,
                                const std::string& folder) {
    std::vector<NewResult> all;
    std::set<std::string> taken;    // every report
    std::set<std::string> claimed;  // the reports that this run has given out
    std::set<std::string> paths;    // of the submissions, from the folder and inside the download
    for (const SavedResult& old : ledger.results) taken.insert(old.report);
    for (const Submission& one : marked.submissions) {
        paths.insert({path_from(folder, one.path), from_moodle_name(one.inner_path)});
    }
    for (const Submission& submission : marked.submissions) {
        const std::string inner_path = source_of(submission, ledger, folder);
        SavedResult one = {"",
                           from_moodle_name(inner_path),
                           path_from(folder, submission.path),
                           fingerprint_at(submission.copy),
                           {}};
        const auto is_that_file = [&](const SavedResult& old) {
            return old.location == one.location;
        };
        const auto is_free = [&](const SavedResult& old) {
            return !contains(paths, old.location) && !contains(claimed, old.report);
        };
        const auto is_replaced = [&](const SavedResult& old) {
            return has_same_path(old, one, marked.submissions.size() == 1, folder) && is_free(old);
        };
        // The same text has been renamed, zipped or unpacked.
        const auto is_moved = [&](const SavedResult& old) {
            return one.student && old.student == one.student && !submission.no_source &&
                   !old.row.verdict.empty() && old.fingerprint == one.fingerprint && is_free(old) &&
                   !contains(paths, old.source);
        };
        auto old = find_if(ledger.results, is_that_file);
        if (old == ledger.results.end()) old = find_if(ledger.results, is_replaced);
        if (old != ledger.results.end() && (old->student || !one.student)) {
            one = {"", old->source, one.location, one.fingerprint, {}};
        }
        if (old == ledger.results.end()) old = find_if(ledger.results, is_moved);
        const Words above = split(folder_above(inner_path, one.location, folder), '/');
        one.report = old != ledger.results.end()
                         ? old->report
                         : free_report_path(flat_path(inner_path), above, taken);
        taken.insert(*claimed.insert(one.report).first);
        all.push_back({one});
    }
    return all;
}

std::set<std::string> without_a_source(const Class& marked, const std::vector<NewResult>& tested,
                                       const Ledger& ledger, const std::string& folder) {
    std::set<std::string> downloads;
    for (const auto& [one, text] : tested) {
        if (one.student) downloads.insert(folder_above(one.source, one.location, folder));
    }
    downloads.erase("");
    // A file in a folder that this run opened is not counted: any source there was just tested.
    const auto is_there = [&](const std::string& path) {
        return exists(path) && !any_of(marked.opened, [&](const std::string& opened) {
                   return starts_with(path, opened);
               });
    };
    std::set<std::string> gone;
    for (const SavedResult& old : ledger.results) {
        const bool stays = downloads.empty() || !old.student
                               ? is_there(absolute_path(folder + '/' + old.location))
                               : any_of(downloads, [&](const std::string& download) {
                                     return is_there(download + old.source);
                                 });
        if (!stays) gone.insert(old.report);
    }
    return gone;
}

}  // namespace barquitos::tester

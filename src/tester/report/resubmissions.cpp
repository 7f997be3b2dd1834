#include "tester/report/resubmissions.hpp"

#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "tester/report/plan.hpp"

namespace barquitos {
namespace {

// The folder that has `inner_path` at `location`, with a / at its end. Empty if there is none.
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

// Has it the same path inside its download? A bare name counts only in a whole class, so that
// ana/a.py and bru/a.py can each be tested alone.
bool has_same_path(const Result& old, const Result& one, bool is_alone, const std::string& folder) {
    const bool is_in_moodle = has_part(one.source, moodle_mark);
    if (has_part(old.source, moodle_mark) != is_in_moodle) return false;
    const bool is_in_same_folder =
        has_part(old.source, "/") && !folder_above(old.source, one.location, folder).empty();
    // Format 1 knows a long name only as its report has cut it.
    const bool has_same_name = old.source == one.source || old.report == report_path(one.source);
    return is_in_same_folder || (has_same_name && (!is_alone || is_in_moodle));
}

// Moodle takes a report only from the student's own folder, so final.zip/sol.py gets
// final.zip-sol.py.
std::string flat_path(const Submission& submission) {
    const std::string path = from_moodle_name(submission.inner_path);
    const std::size_t zip = to_lower(path).find(".zip/");
    if (!submission.is_zipped || zip == std::string::npos)
        return submission.is_zipped ? path : submission.inner_path;
    const std::size_t start = path.find('/') < zip ? path.find('/') + 1 : 0;
    return path.substr(0, start) + replace_all(path.substr(start), "/", "-");
}

// A path inside a zip is taken to be there as long as the zip is.
bool exists(const std::string& path) {
    const std::size_t zip = to_lower(path).find(".zip/");
    return kind_of_path(path) != PathKind::nothing ||
           (zip != std::string::npos &&
            kind_of_path(path.substr(0, zip + 4)) == PathKind::regular_file);
}

// If the name is taken, it gets the folders above the source in front.
std::string free_report_path(std::string path, Words above, const std::set<std::string>& taken) {
    while (contains(taken, report_path(path))) {
        path.insert(0, (above.size() > 1 ? above.back() : "other") + '/');
        if (!above.empty()) above.pop_back();
    }
    return report_path(path);
}

}  // namespace

std::vector<Tested> identify(const Class& marked, const Ledger& ledger, const std::string& folder) {
    std::vector<Tested> all;
    std::set<std::string> taken;    // every report
    std::set<std::string> claimed;  // the reports that this run has given out
    std::set<std::string>
        paths;  // the location of each submission, and its path inside the download
    for (const Result& old : ledger.results) taken.insert(old.report);
    for (const Submission& one : marked.submissions)
        paths.insert({path_from(folder, one.path), from_moodle_name(one.inner_path)});
    for (const Submission& submission : marked.submissions) {
        Result one = {"",
                      from_moodle_name(submission.inner_path),
                      path_from(folder, submission.path),
                      fingerprint_at(submission.copy),
                      {}};
        const auto is_that_file = [&](const Result& old) { return old.location == one.location; };
        const auto is_free = [&](const Result& old) {
            return !contains(paths, old.location) && !contains(claimed, old.report);
        };
        const auto is_replaced = [&](const Result& old) {
            return has_same_path(old, one, marked.submissions.size() == 1, folder) && is_free(old);
        };
        // The same text has been renamed, zipped or unpacked.
        const auto is_moved = [&](const Result& old) {
            return one.student && old.student == one.student && !submission.no_source &&
                   !old.row.verdict.empty() && old.fingerprint == one.fingerprint && is_free(old) &&
                   !contains(paths, old.source);
        };
        auto old = find_if(ledger.results, is_that_file);
        if (old == ledger.results.end()) old = find_if(ledger.results, is_replaced);
        if (old != ledger.results.end()) one = {"", old->source, one.location, one.fingerprint, {}};
        if (old == ledger.results.end()) old = find_if(ledger.results, is_moved);
        const Words above = split(folder_above(submission.inner_path, one.location, folder), '/');
        one.report = old != ledger.results.end()
                         ? old->report
                         : free_report_path(flat_path(submission), above, taken);
        taken.insert(*claimed.insert(one.report).first);
        all.push_back({one});
    }
    return all;
}

std::set<std::string> without_a_source(const Class& marked, const std::vector<Tested>& tested,
                                       const Ledger& ledger, const std::string& folder) {
    std::set<std::string> downloads;
    for (const auto& [one, text] : tested) {
        if (one.student) downloads.insert(folder_above(one.source, one.location, folder));
    }
    downloads.erase("");
    // All the sources in a folder that this run has opened have been tested.
    const auto is_there = [&](const std::string& path) {
        return exists(path) && !any_of(marked.opened, [&](const std::string& opened) {
                   return starts_with(path, opened);
               });
    };
    std::set<std::string> gone;
    for (const Result& old : ledger.results) {
        const bool stays = downloads.empty() || !old.student
                               ? is_there(absolute_path(folder + '/' + old.location))
                               : any_of(downloads, [&](const std::string& download) {
                                     return is_there(download + old.source);
                                 });
        if (!stays) gone.insert(old.report);
    }
    return gone;
}

}  // namespace barquitos

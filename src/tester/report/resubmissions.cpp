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
    if (old.owner != one.owner) return false;
    const bool is_in_same_folder =
        has_part(old.source, "/") && !folder_above(old.source, one.location, folder).empty();
    // Format 1 knows a long name only as its report has cut it.
    const bool has_same_name = old.source == one.source || old.report == report_path(one.source);
    return is_in_same_folder || (has_same_name && (!is_alone || !one.owner.empty()));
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
    std::set<std::string> taken;  // every report
    std::set<std::string> locations;
    for (const Result& old : ledger.results) taken.insert(old.report);
    for (const Submission& one : marked.submissions) locations.insert(path_from(folder, one.path));
    for (const Submission& submission : marked.submissions) {
        Result one = {"",
                      submission.owner ? submission.owner->identity() : "",
                      from_moodle_name(submission.inner_path),
                      path_from(folder, submission.path),
                      fingerprint_at(submission.path),
                      {}};
        const auto is_that_file = [&](const Result& old) { return old.location == one.location; };
        const auto is_replaced = [&](const Result& old) {
            const auto has_it = [&](const Tested& other) {
                return other.result.report == old.report;
            };
            return has_same_path(old, one, marked.submissions.size() == 1, folder) &&
                   !contains(locations, old.location) && !any_of(all, has_it);
        };
        auto old = find_if(ledger.results, is_that_file);
        if (old == ledger.results.end()) old = find_if(ledger.results, is_replaced);
        if (old != ledger.results.end()) {
            one.report = old->report;
            one.source = old->source;
        } else {
            const Words above =
                split(folder_above(submission.inner_path, one.location, folder), '/');
            one.report = free_report_path(submission.inner_path, above, taken);
            taken.insert(one.report);
        }
        all.push_back({one});
        for (const std::string& path : submission.all_files) {
            all.back().files.push_back({path, fingerprint_at(path)});
        }
    }
    return all;
}

std::set<std::string> without_a_source(const std::vector<Tested>& tested, const Ledger& ledger,
                                       const std::string& folder) {
    std::map<std::string, std::string> downloads;  // of the students who were tested
    for (const Tested& one : tested) {
        const std::string download = folder_above(one.result.source, one.result.location, folder);
        if (!one.result.student().empty() && !download.empty()) {
            downloads[one.result.student()] = download;
        }
    }
    std::set<std::string> gone;
    for (const Result& old : ledger.results) {
        const auto download = downloads.find(old.student());
        const std::string path = download != downloads.end() ? download->second + old.source
                                                             : folder + '/' + old.location;
        if (kind_of_path(path) == PathKind::nothing) gone.insert(old.report);
    }
    return gone;
}

}  // namespace barquitos

#include "tester/report/resubmissions.hpp"

#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "tester/findings/note_kinds.hpp"

namespace barquitos {
namespace {

// The download that holds `source` at `location`, with a / at its end. Empty if it does not.
std::string download_of(const std::string& source, const std::string& location,
                        const std::string& folder) {
    const std::string path = absolute_path(folder + '/' + location);
    const std::size_t start = path.size() - std::min(source.size() + 1, path.size());
    return path.substr(start) == '/' + source ? path.substr(0, start + 1) : "";
}

bool is_file(const std::string& path) { return kind_of_path(path) == PathKind::regular_file; }

std::string fingerprint_at(const std::string& path) try {
    return is_file(path) ? fingerprint_of(read_file(path, 1 << 20)) : "";
} catch (const Failure&) {
    return "";
}

// A browser calls a second copy "download (1)".
std::string without_copy_number(const std::string& download) {
    const std::size_t last = download.find_last_not_of("0123456789)/");
    return last > 1 && download.substr(last - 1, 2) == " (" ? download.substr(0, last - 1) + '/'
                                                            : download;
}

// Outside Moodle, ana/a.py and bru/a.py may each be tested alone, and are not one source.
bool is_same_class(const Result& old, const std::string& before, const std::string& now,
                   const Ledger& ledger) {
    if (without_copy_number(before) == without_copy_number(now)) return true;
    int shared = 0;
    int identical = 0;
    for (const Result& one : ledger.results) {
        if (!is_file(now + one.source)) continue;
        const std::string earlier = one.source_fingerprint.empty()
                                        ? fingerprint_at(before + one.source)
                                        : one.source_fingerprint;
        ++shared;
        if (earlier.empty() || earlier == fingerprint_at(now + one.source)) ++identical;
    }
    // While both folders exist, one equal source may only be a copied solution.
    return identical >= (is_file(before + old.source) ? 2 : 1) && 2 * identical >= shared;
}

}  // namespace

std::vector<Result> blank_results(const Class& marked, const Ledger& ledger,
                                  const std::string& folder) {
    std::vector<Result> results;
    for (const Submission& one : marked.submissions) {
        results.push_back({"",
                           one.owner ? one.owner->identity() : "",
                           from_moodle_name(one.inner_path),
                           path_from(folder, one.path),
                           "",
                           {},
                           fingerprint_at(one.path)});
    }
    std::vector<Result> unclaimed = ledger.results;
    const auto claim =
        [&](const std::function<bool(const Result& old, const Result& one)>& follows) {
            for (Result& one : results) {
                const auto old = find_if(unclaimed, [&](const Result& earlier) {
                    return one.report.empty() && earlier.owner == one.owner &&
                           follows(earlier, one);
                });
                if (old == unclaimed.end()) continue;
                one.report = old->report;
                one.source = old->source;
                unclaimed.erase(old);
            }
        };
    claim([](const Result& old, const Result& one) { return old.location == one.location; });
    claim([](const Result& old, const Result& one) {
        return !one.owner.empty() &&
               (old.source == one.source || old.report == report_path(one.source));
    });
    claim([&](const Result& old, const Result& one) {
        const std::string now = download_of(old.source, one.location, folder);
        return one.owner.empty() && !now.empty() &&
               is_same_class(old, download_of(old.source, old.location, folder), now, ledger);
    });

    std::map<std::string, std::string> taken;  // the location that each report is about
    for (const Result& one : unclaimed) taken[one.report] = one.location;
    for (const Result& one : results) taken[one.report] = one.location;
    for (std::size_t index = 0; index < results.size(); ++index) {
        Result& one = results[index];
        // A name that is taken gets the folders above it in front.
        std::string path = marked.submissions[index].inner_path;
        for (Words above = split(download_of(path, one.location, folder), '/');
             one.report.empty();) {
            if (taken.emplace(report_path(path), one.location).first->second == one.location) {
                one.report = report_path(path);
            }
            path.insert(0, (above.size() > 1 ? above.back() : "other") + '/');
            above.resize(std::max<std::size_t>(above.size(), 1) - 1);
        }
    }
    return results;
}

std::set<std::string> orphans_of(const std::vector<Tested>& tested, const Ledger& ledger,
                                 const std::string& folder) {
    std::set<std::string> orphans;
    for (const Result& old : ledger.results) {
        bool is_outdated = false;
        bool stays = old.owner.empty();
        for (const Tested& one : tested) {
            if (one.result.owner != old.owner) continue;
            const std::string download =
                download_of(one.result.source, one.result.location, folder);
            is_outdated = is_outdated || old.row[2] == kinds::no_source.name ||
                          !is_file(download + old.source);
            stays = stays || one.is_untested || one.result.report == old.report;
        }
        if (is_outdated && !stays) orphans.insert(old.report);
    }
    return orphans;
}

}  // namespace barquitos

#include "tester/report/update.hpp"

#include <map>

#include "tester/compile/plain_build.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/grade/submissions.hpp"

namespace barquitos {
namespace {

bool has_source(const Result& result) { return result.row[2] != kinds::no_source.name; }
bool is_packed(const HandedInFile& file) { return may_hold_a_source(file.path); }

// The first cell only says where the download was, and a row of format 1 is shorter.
bool say_the_same(const Words& old_row, const Words& row) {
    return old_row.size() <= row.size() &&
           std::equal(old_row.begin() + 1, old_row.end(), row.begin() + 1);
}

struct Updater {
    bool is_known(const Tested& one, const HandedInFile& file) const {
        return before.handed_in.count({one.result.student(), file.fingerprint}) > 0;
    }

    // With any fingerprint, if none is given.
    bool had_source(const Tested& one, const std::string& fingerprint = "") const {
        return any_of(before.results, [&](const Result& old) {
            return old.student() == one.result.student() && has_source(old) &&
                   (fingerprint.empty() || old.fingerprint == fingerprint);
        });
    }

    // A fresh download has the archive, or the misnamed file, but not the source that came from it.
    bool is_packed_again(const Tested& one) const {
        const auto holds_tested_source = [&](const HandedInFile& file) {
            return is_packed(file) &&
                   had_source(one, is_archive(file.path) ? "" : file.fingerprint);
        };
        const auto is_new_work = [&](const HandedInFile& file) {
            return (is_packed(file) || is_source_file(file.path)) && !is_known(one, file);
        };
        return any_of(one.files, holds_tested_source) && !any_of(one.files, is_new_work);
    }

    // The record changes only with the sources, so each run names a new archive beside old ones.
    void record_files(const Tested& one) {
        bool has_old_source = false;
        bool has_new_source = false;
        for (const HandedInFile& file : one.files) {
            if (!is_source_file(file.path)) continue;
            (is_known(one, file) ? has_old_source : has_new_source) = true;
        }
        for (const HandedInFile& file : one.files) {
            if (!has_old_source || !is_packed(file) || is_known(one, file)) continue;
            after.notices.push_back({News::not_unpacked, one.result});
            after.notices.back().result.row[0] = file.path;
        }
        if (has_old_source && !has_new_source) return;
        // A teacher may delete an archive after unpacking it.
        const bool is_just_unpacked =
            has_source(one.result) && !had_source(one) && !any_of(one.files, is_packed);
        Fingerprints& record = after.ledger.handed_in;
        for (const auto& known : before.handed_in) {
            if (known.first == one.result.student() && !is_just_unpacked) record.erase(known);
        }
        for (const HandedInFile& file : one.files) {
            record.emplace(one.result.student(), file.fingerprint);
        }
    }

    void take(const Tested& one) {
        const auto [place, is_new] = results.emplace(one.result.report, one.result);
        if (one.is_untested && !is_new) return;
        const Result old = std::exchange(place->second, one.result);
        if (is_new || !say_the_same(old.row, one.result.row)) {
            after.notices.push_back({News::changed_row, one.result, old});
        } else {
            place->second.row[0] = old.row[0];
            const bool has_changed =
                !old.fingerprint.empty() && old.fingerprint != one.result.fingerprint;
            if (has_changed) after.notices.push_back({News::handed_in_again, one.result, old});
        }
        after.reports.push_back(one);
    }

    // For a result that this run did not test. `is_gone` says that its source is no longer there.
    void keep_or_remove(const Result& result, bool is_gone) {
        const bool is_kept = contains(unchanged, result.student());
        const bool is_renewed = contains(renewed, result.owner);
        if (is_gone || (is_renewed && !has_source(result))) {
            if (is_renewed && !is_kept) {
                after.notices.push_back({News::removed_row, result});
                return;
            }
            after.notices.push_back({is_kept ? News::result_kept : News::source_gone, result});
        }
        after.ledger.results.push_back(result);
    }

    const Ledger& before;
    Update after = {before};
    std::map<std::string, Result> results = {};  // by their reports
    std::set<std::string> renewed = {};  // the students of Moodle's whose old results give way
    std::set<std::string> unchanged = {};
};

}  // namespace

Update updated(const Ledger& ledger, const std::vector<Tested>& tested,
               const std::set<std::string>& gone) {
    Updater updater = {ledger};
    std::set<std::string> tested_reports;
    for (const Result& old : ledger.results) updater.results[old.report] = old;
    for (const Tested& one : tested) {
        tested_reports.insert(one.result.report);
        if (updater.is_packed_again(one)) {
            updater.unchanged.insert(one.result.student());
            if (!has_source(one.result)) continue;
        } else if (!one.is_untested) {
            if (!one.files.empty()) updater.record_files(one);
            if (!one.result.owner.empty()) updater.renewed.insert(one.result.owner);
        }
        updater.take(one);
    }
    updater.after.ledger.results.clear();
    for (const auto& [report, result] : updater.results) {
        if (contains(tested_reports, report)) {
            updater.after.ledger.results.push_back(result);
        } else {
            updater.keep_or_remove(result, contains(gone, report));
        }
    }
    return updater.after;
}

}  // namespace barquitos

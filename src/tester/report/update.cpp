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
        return before.handed_in.count({one.result.owner, file.fingerprint}) > 0;
    }

    bool had_source(const Tested& one) const {
        return any_of(before.results, [&](const Result& old) {
            return old.owner == one.result.owner && has_source(old);
        });
    }

    // A fresh download has only the archive, or the misnamed file, whose source has been tested.
    bool is_packed_again(const Tested& one) const {
        const auto holds_its_source = [&](const HandedInFile& file) {
            const auto is_that_file = [&](const Result& old) {
                return has_source(old) && old.fingerprint == file.fingerprint;
            };
            return is_archive(file.path) || any_of(before.results, is_that_file);
        };
        return !has_source(one.result) && had_source(one) && any_of(one.files, holds_its_source) &&
               all_of(one.files, [&](const HandedInFile& file) { return is_known(one, file); });
    }

    // The record changes only with the sources, so a new archive beside old ones is named in each
    // run.
    void record_files(const Tested& one) {
        const std::string& owner = one.result.owner;
        const auto is_new_source = [&](const HandedInFile& file) {
            return is_source_file(file.path) && !is_known(one, file);
        };
        if (has_source(one.result) && !any_of(one.files, is_new_source)) {
            for (const HandedInFile& file : one.files) {
                if (!is_packed(file) || is_known(one, file)) continue;
                after.notices.push_back({News::not_unpacked, one.result});
                after.notices.back().result.row[0] = file.path;
            }
            return;
        }
        // A teacher may delete an archive after unpacking it.
        const bool is_just_unpacked =
            has_source(one.result) && !had_source(one) && !any_of(one.files, is_packed);
        for (const auto& known : before.handed_in) {
            if (known.first == owner && !is_just_unpacked) after.ledger.handed_in.erase(known);
        }
        for (const HandedInFile& file : one.files) {
            after.ledger.handed_in.emplace(owner, file.fingerprint);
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

    const Ledger& before;
    Update after = {before};
    std::map<std::string, Result> results = {};  // by their reports
};

}  // namespace

Update updated(const Ledger& ledger, const std::vector<Tested>& tested,
               const std::set<std::string>& gone) {
    Updater updater = {ledger};
    Update& after = updater.after;
    for (const Result& old : ledger.results) updater.results[old.report] = old;
    std::set<std::string> renewed;  // the students of Moodle's whose old results give way
    std::set<std::string> kept;
    for (const Tested& one : tested) {
        const std::string& owner = one.result.owner;
        if (updater.is_packed_again(one)) {
            after.notices.push_back({News::result_kept, one.result});
            kept.insert(owner);
            continue;
        }
        const bool is_first_of_student =
            !owner.empty() && !one.is_untested && renewed.insert(owner).second;
        if (is_first_of_student && !one.files.empty()) updater.record_files(one);
        updater.take(one);
    }
    after.ledger.results.clear();
    for (const auto& [report, result] : updater.results) {
        const auto is_its = [&report = report](const Tested& one) {
            return one.result.report == report;
        };
        const bool is_stale = !any_of(tested, is_its) && !contains(kept, result.owner);
        const bool is_gone = is_stale && contains(gone, report);
        if (is_stale && contains(renewed, result.owner) && (is_gone || !has_source(result))) {
            after.notices.push_back({News::removed_row, result});
            continue;
        }
        if (is_gone) after.notices.push_back({News::source_gone, result});
        after.ledger.results.push_back(result);
    }
    return after;
}

}  // namespace barquitos

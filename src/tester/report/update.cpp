// There is one rule: a result stays until its student hands in another source.
#include "tester/report/update.hpp"

#include <map>

#include "tester/findings/file_kinds.hpp"

namespace barquitos::tester {
namespace {

bool has_source(const SavedResult& result) { return result.row.finding != kinds::no_source.name; }

// A fault of the machine leaves a source without a verdict.
bool has_verdict(const SavedResult& result) { return !result.row.verdict.empty(); }

bool is_other_source(const SavedResult& old, const SavedResult& now) {
    return !old.fingerprint.empty() && old.fingerprint != now.fingerprint;
}

// Are the rows equal? Where the download lies is ignored, and so is the checklist if `old` is of
// format 1.
bool say_the_same(const SavedResult& old, Row row) {
    row.file = old.row.file;
    if (old.fingerprint.empty()) row.board = row.hits = row.distances = "";
    return cells_of(old.row) == cells_of(row);
}

// Either may be null, but not both.
struct Versions {
    const SavedResult* old = nullptr;
    const NewResult* now = nullptr;
};

// Work records what a student has handed in, in this run and in earlier ones.
struct Work {
    bool is_in_run = false;
    bool has_new_source = false;
    bool had_source = false;
};

// Returns nothing for a new "no source" row if the student already has a result with a source.
std::optional<Fate> fate_of(const Versions& versions, const Work& work, bool is_gone) {
    const auto [old, now] = versions;
    if (now == nullptr) {
        if (has_source(*old) ? is_gone && work.has_new_source : work.is_in_run) {
            return Fate::removed_row;
        }
        return is_gone ? Fate::source_gone : Fate::not_tested;
    }
    if (old == nullptr) {
        return has_source(now->result) || !work.had_source ? std::optional(Fate::changed_row)
                                                           : std::nullopt;
    }
    if (has_source(now->result) && !has_verdict(now->result)) return Fate::not_tested;
    if (old->source != now->result.source || !say_the_same(*old, now->result.row)) {
        return Fate::changed_row;
    }
    return is_other_source(*old, now->result) ? Fate::handed_in_again : Fate::unchanged;
}

}  // namespace

std::vector<Change> changes_to(const std::vector<SavedResult>& results,
                               const std::vector<NewResult>& tested,
                               const std::set<std::string>& gone) {
    std::map<std::string, Versions> by_report;
    std::map<std::string, Work> by_student;
    for (const SavedResult& old : results) {
        by_report[old.report].old = &old;
        if (old.student && has_source(old)) by_student[old.student->key].had_source = true;
    }
    for (const NewResult& one : tested) {
        const SavedResult& now = one.result;
        by_report[now.report].now = &one;
        if (!now.student) continue;
        const SavedResult* const old = by_report[now.report].old;
        Work& work = by_student[now.student->key];
        work.is_in_run = true;
        if (has_verdict(now) &&
            (old == nullptr || !has_verdict(*old) || is_other_source(*old, now))) {
            work.has_new_source = true;
        }
    }
    std::vector<Change> changes;
    for (const auto& [report, versions] : by_report) {
        const auto [old, now] = versions;
        const std::optional<StudentId>& student = (now != nullptr ? now->result : *old).student;
        const std::optional<Fate> fate =
            fate_of(versions, student ? by_student[student->key] : Work(), contains(gone, report));
        if (!fate) continue;
        if (now == nullptr || fate == Fate::not_tested) {
            changes.push_back({*fate, *old, old->row.file});
            continue;
        }
        changes.push_back({*fate, now->result, now->result.row.file,
                           old == nullptr ? std::nullopt : std::optional(*old), now->text});
        if (fate != Fate::changed_row) changes.back().result.row.file = old->row.file;
    }
    return changes;
}

}  // namespace barquitos::tester

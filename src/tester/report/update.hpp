// This file decides what a run does to a folder's results. It has no side effects.
#pragma once

#include "tester/report/ledger.hpp"

namespace barquitos::tester {

struct NewResult {
    SavedResult result;
    std::string text = {};  // of its report
};

// A Fate is what a run does to a result. The teacher is told of the first four.
enum class Fate { changed_row, handed_in_again, removed_row, source_gone, unchanged, not_tested };

struct Change {
    Fate fate;
    SavedResult result;
    std::string file;  // where its source was last seen; an unchanged row keeps an older path
    std::optional<SavedResult> replaced = {};
    std::optional<std::string> text = {};  // of its report, if this run has one
};

// Returns a change for each old result and each new row, in the order of their reports. `gone` has
// the reports whose source is not in the download.
std::vector<Change> changes_to(const std::vector<SavedResult>& results,
                               const std::vector<NewResult>& tested,
                               const std::set<std::string>& gone);

}  // namespace barquitos::tester

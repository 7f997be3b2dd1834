// These functions find the earlier result that each submission replaces, even if its download has
// moved.
#pragma once

#include "tester/grade/submissions.hpp"
#include "tester/report/update.hpp"

namespace barquitos::tester {

// Returns an entry for each submission, with no row or text yet. Each gets the report path of its
// earlier result, or else an unused path. `folder` is the folder of reports.
std::vector<NewResult> identify(const Class& marked, const Ledger& ledger,
                                const std::string& folder);

// Returns the reports whose source is not in the download that `tested` come from.
std::set<std::string> without_a_source(const Class& marked, const std::vector<NewResult>& tested,
                                       const Ledger& ledger, const std::string& folder);

}  // namespace barquitos::tester

// Tells which earlier result each submission follows on from, although its download may have moved.
#pragma once

#include "tester/grade/submissions.hpp"
#include "tester/report/plan.hpp"

namespace barquitos {

// One for each submission, with no row or fingerprint yet. Each has the report of its earlier
// result, or else a path that no other has. `folder` is that of the reports.
std::vector<Result> blank_results(const Class& marked, const Ledger& ledger,
                                  const std::string& folder);

// The reports of a tested student's files that she no longer hands in.
std::set<std::string> orphans_of(const std::vector<Tested>& tested, const Ledger& ledger,
                                 const std::string& folder);

}  // namespace barquitos

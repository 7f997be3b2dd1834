// Tells which earlier result each submission takes the place of, although its download may have
// moved.
#pragma once

#include "tester/grade/submissions.hpp"
#include "tester/report/update.hpp"

namespace barquitos {

// One for each submission, with no row or text yet. Each has the report of its earlier result, or
// else a path that no other has. `folder` is that of the reports.
std::vector<Tested> identify(const Class& marked, const Ledger& ledger, const std::string& folder);

// Returns the reports whose source is not in the download that `tested` come from.
std::set<std::string> without_a_source(const Class& marked, const std::vector<Tested>& tested,
                                       const Ledger& ledger, const std::string& folder);

}  // namespace barquitos

// The news tells a teacher what a run of --reports has done, and what is left to do.
#pragma once

#include "tester/report/plan.hpp"

namespace barquitos::tester {

// In a folder's first run, every row is new, so none is listed.
std::string news_of(const Translator& words, const Plan& done, const std::string& folder,
                    bool is_first_run);

}  // namespace barquitos::tester

// Looks in a C++ solution for the faults that its output hides, and for the line of one that shows.
#pragma once

#include <optional>

#include "tester/checked_build.hpp"
#include "tester/grading.hpp"
#include "tester/solution.hpp"

namespace barquitos {

// What is known of a solution so far. The findings are in the order of the report.
struct Results {
    std::uint64_t tried = 0;
    std::optional<Trial> failure;
    Findings remarks;  // on the accepted runs; a failure takes their place
    Findings more_faults;
    Findings notes;
    Findings coverage;
};

struct Subject {
    const SourceFile& source;
    const Solution& plain;
    const Study& study;
    CheckedBuilder& builder;
    const TestSettings& settings;
    const Progress& progress;
};

// Adds to the results of the plain build.
void check_further(Results& results, const Subject& subject);

}  // namespace barquitos

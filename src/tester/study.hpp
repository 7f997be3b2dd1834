// What the statement grades and Jutge.org does not: the typedef, and the cost of finding a ship.
#pragma once

#include <optional>

#include "tester/solution.hpp"

#include "tester/source_file.hpp"
#include "tester/toolchain.hpp"

namespace barquitos {

// The mean steps of a miss. A step is a run of instructions with no jump in it.
struct MissCost {
    std::uint64_t near_ship;  // 1 away
    std::uint64_t far_ship;   // 4 away
};

struct Study {
    std::optional<bool> has_typedef;
    std::optional<MissCost> cost;
    Findings notes;  // on those two
    // The same build serves the search for faults.
    Findings uninitialised;                  // the variables that the compiler warns of
    std::optional<std::uint64_t> run_steps;  // of a whole run with some fifty shots
};

struct StudyBuild {
    std::optional<Launch> launch;
    Findings uninitialised;  // the variables that the compiler warned of
};

// Builds the source once more, so that it counts its steps.
StudyBuild build_for_study(const SourceFile& source, const CppCompiler& compiler);

// `verdict` is the plain build's.
Study study(const StudyBuild& build, const Solution& plain, Verdict verdict);

}  // namespace barquitos

// What it costs a solution to find the nearest ship. The statement grades that, and Jutge.org does
// not.
#pragma once

#include "tester/compile/counting_build.hpp"
#include "tester/grade/grade.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {

struct Efficiency {
    std::optional<std::uint64_t> run_steps;  // of a whole run with some fifty shots
    std::optional<MissCost> cost;            // nothing if a distance was wrong
};

// `solution` runs the counting build.
Efficiency measure_efficiency(Solution solution);

Finding efficiency_note(MissCost cost, const CountingProgram& program);

}  // namespace barquitos::tester

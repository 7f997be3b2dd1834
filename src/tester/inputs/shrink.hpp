// Cuts a failing input down to the shots that matter.
#pragma once

#include <functional>

#include "tester/inputs/problem.hpp"

namespace barquitos::tester {

// Only an input given with --input can have more shots, and shrinking it would take too many runs.
constexpr std::size_t max_shots = 100;

using FailureTest = std::function<bool(const Shots&)>;

// Delta debugging: returns a failing list from which no shot can be dropped.
Shots without_needless(Shots shots, const FailureTest& fails);

// This takes more runs, and finds one shot that fails alone if there is any. `suspects` are tried
// alone first, since a caller may have few runs to spend.
Shots shrink(Shots shots, const Shots& suspects, const FailureTest& fails);

}  // namespace barquitos::tester

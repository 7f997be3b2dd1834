// Cuts a failing input down to the shots that matter.
#pragma once

#include <functional>

#include "tester/inputs/problem.hpp"

namespace barquitos {

using FailureTest = std::function<bool(const Shots&)>;

// Delta debugging: no shot or one shot where such a list fails, and otherwise a failing list from
// which no shot can be dropped. `suspects` are tried alone first, since a caller may have few runs
// to spend.
Shots shrink(Shots shots, const Shots& suspects, const FailureTest& fails);

}  // namespace barquitos

// Cuts a failing input down to the shots that matter.
#pragma once

#include <functional>
#include <optional>

#include "tester/inputs/problem.hpp"

namespace barquitos {

using FailureTest = std::function<bool(const Shots&)>;

// Delta debugging: no shot or one shot where such a list fails, and otherwise a failing list from
// which no shot can be dropped. `suspect` is tried early, since a caller may have few runs to
// spend.
Shots shrink(Shots shots, std::optional<Cell> suspect, const FailureTest& fails);

}  // namespace barquitos

// Rough chances, for a frontier that is too tangled to count.
#pragma once

#include "mines/solver/counting.hpp"

namespace barquitos {

// No chance is 0 or 1, and the layouts are not counted. Takes time in step with the frontier.
Odds estimate_odds(const Frontier& frontier);

}  // namespace barquitos

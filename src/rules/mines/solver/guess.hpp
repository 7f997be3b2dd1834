// Which cell to open when none is certain.
#pragma once

#include "rules/mines/solver/counting.hpp"

namespace barquitos {

// In an endgame, the cell that wins most often. Before it, the one among the safest that is
// likeliest to survive the move after it too. With no `steps` left to look ahead, the safest.
Cell best_guess(const Deducer& deducer, const Frontier& frontier, const Odds& odds, int steps);

}  // namespace barquitos

// Which cell to open when none is certain.
#pragma once

#include "mines/solver/counting.hpp"

namespace barquitos {

Cell safest_cell(const Deducer& deducer, const Frontier& frontier, const Odds& odds);

// For exact odds with no safe cell. In an endgame, the cell that wins most often. Before it, the
// one among the safest that is likeliest to survive the move after it too, as far as `steps` last.
Cell best_guess(const Deducer& deducer, const Frontier& frontier, const Odds& odds, int steps);

}  // namespace barquitos

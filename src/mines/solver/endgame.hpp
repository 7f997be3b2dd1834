// Perfect play, once few enough layouts are left to try every way of going on.
#pragma once

#include <optional>

#include "mines/solver/frontier.hpp"

namespace barquitos {

// The cell that wins in the most layouts, if no cell is certain to be safe. Nothing if it makes no
// difference, if over 64 cells are unknown, or if the steps run out.
std::optional<Cell> endgame_guess(const Frontier& frontier, int steps);

}  // namespace barquitos

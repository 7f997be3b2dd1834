// Perfect play when few layouts are left: expectimax, with memoisation and branch and bound.
#pragma once

#include <optional>

#include "mines/solver/frontier.hpp"

namespace barquitos::mines {

// The cell that wins in the most layouts, if no cell is certain to be safe. Nothing if it makes no
// difference, if over 64 cells are unknown, or if the steps run out.
std::optional<Cell> endgame_guess(const Frontier& frontier, int steps);

}  // namespace barquitos::mines

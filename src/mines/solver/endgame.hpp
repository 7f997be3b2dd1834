// Perfect play when few layouts are left: expectimax, with memoisation and branch and bound.
#pragma once

#include <optional>

#include "mines/solver/frontier.hpp"

namespace barquitos::mines {

// The cell that wins in the most layouts, of which there must be from 1 to 65,535. Nothing if it
// makes no difference, or if the steps run out.
std::optional<Cell> endgame_guess(const Frontier& frontier, Size size, int steps);

}  // namespace barquitos::mines

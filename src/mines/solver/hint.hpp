// The chance that a hidden cell holds a mine, and the best cell to open.
#pragma once

#include <optional>

#include "mines/solver/frontier.hpp"

namespace barquitos::mines {

struct Hint {
    Cell cell;
    double chance;  // exactly 0 or 1 only if it is certain
    bool is_exact;
    bool passes_over_safer = false;  // chosen for what it will reveal
};

// Under a second and 256 MB, in any position.
constexpr int max_hint_steps = 6'000'000;

// For the cell `asked`, or else for the best one. The game must not be over.
Hint hint_for(const Clues& clues, std::optional<Cell> asked = std::nullopt,
              int steps = max_hint_steps);

// The cell that wins in the most layouts, of which there must be from 1 to 65,535. Nothing if it
// makes no difference, or if the steps run out.
std::optional<Cell> endgame_guess(const Frontier& frontier, Size size, int steps);

}  // namespace barquitos::mines

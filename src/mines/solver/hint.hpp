// The chance that a hidden cell holds a mine, and the best cell to open.
#pragma once

#include <optional>

#include "mines/solver/deducer.hpp"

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

}  // namespace barquitos::mines

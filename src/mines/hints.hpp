// The `hint` command of minesweeper.
#pragma once

#include <optional>

#include "console/console.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos {

// For the cell `asked`, or else for the best one to open.
void give_hint(const Console& console, const Minefield& field, std::optional<Cell> asked);

}  // namespace barquitos

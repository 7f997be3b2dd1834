// What the player is shown: the minefield, and hints.
#pragma once

#include <optional>
#include <string>

#include "console/console.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos::mines {

// The `latest` cell played is picked out.
std::string draw_minefield(const Console& console, const Minefield& field,
                           std::optional<Cell> latest);

// "6 4", as it is typed.
std::string row_and_column(Cell cell);

// For the cell `asked`, or else for the best one to open.
void give_hint(const Console& console, const Minefield& field, std::optional<Cell> asked);

}  // namespace barquitos::mines

// The minefield as the player sees it.
#pragma once

#include <optional>
#include <string>

#include "console/console.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos {

// The `latest` cell played is picked out.
std::string draw_minefield(const Console& console, const Minefield& field,
                           std::optional<Cell> latest);

// "6 4", as it is typed.
std::string row_and_column(Cell cell);

}  // namespace barquitos

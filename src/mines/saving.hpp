// The `save FILE` command of minesweeper.
#pragma once

#include "console/console.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos {

// Says what came of it. Whatever happens, the game can go on.
void save_game(const Console& console, const Minefield& field, const TypedLine& line);

}  // namespace barquitos

// The `save FILE` command of minesweeper.
#pragma once

#include "cli/game/console.hpp"
#include "rules/mines/minefield.hpp"

namespace barquitos {

// Says what came of it. Whatever happens, the game can go on.
void save_game(const Console& console, const Minefield& field, const TypedLine& line);

}  // namespace barquitos

// A game of minesweeper, from its first screen to its last.
#pragma once

#include <functional>

#include "console/game.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos::mines {

// Chooses the mines, once the first cell to be opened is known.
using MineLayer = std::function<Layout(Cell first)>;

// A field that is laid needs no `layer`.
std::shared_ptr<Game> start_game(Console& console, Minefield field, MineLayer layer);

}  // namespace barquitos::mines

// A game of minesweeper, and what it shows the player: the minefield, and hints.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "console/game.hpp"
#include "mines/rules/minefield.hpp"

namespace barquitos::mines {

// Chooses the mines, once the first cell to be opened is known.
using MineLayer = std::function<Layout(Cell first)>;

// A field that is laid needs no `layer`. `file` is the saved game that it comes from, if any.
std::shared_ptr<Game> start_game(Console& console, Minefield field, MineLayer layer,
                                 std::string file = "");

Picture draw_minefield(const Console& console, const Minefield& field, const View& view,
                       const std::vector<Cell>& picked_out, bool shows_mines);

// "6 4", as it is typed.
std::string row_and_column(Cell cell);

// Says how to remove the mark.
std::string is_marked_line(const Console& console, Cell cell);

// "07".
inline std::string two_digits(int number) { return std::to_string(100 + number).substr(1); }

struct Advice {
    std::string text;
    Cell cell;
    std::vector<Cell> cited;  // the numbers and the mines that its reason relies on
};

// For the cell `asked`, or else for the best one to open.
Advice give_hint(const Console& console, const Minefield& field, std::optional<Cell> asked);

}  // namespace barquitos::mines

// How ships and cells are written, by the game and by the player.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "common/fleet.hpp"
#include "console/console.hpp"
#include "console/typed_line.hpp"

namespace barquitos::battleship {

// "C".
std::string row_label(int row);

// "C4".
std::string cell_label(Cell cell);

// "B2-B4", or "B2" for a ship of one cell.
std::string ship_label(const Ship& ship);

// "a frigate".
std::string one_ship(const Console& console, int length);

// "1 destroyer, 2 carriers", or with lengths, "1 destroyer (4), 2 carriers (3)".
std::string ship_list(const Console& console, const Lengths& lengths, bool with_lengths);

// "auto", "random" or "al azar".
bool is_auto(const TypedLine& line);

inline bool is_shuffle(const TypedLine& line) {
    return line.is({"shuffle", "barajar", "barrejar"});
}

// "c4" or "3 4".
std::optional<Cell> typed_shot(const TypedLine& line);

// It holds a ship, or else the reason why the line is not one.
using TypedShip = std::variant<Ship, Message>;

// "3 2 2 h", "3 b2 left", "b2 3 h" or "b2 to b4". A ship's name may stand for its length, and
// "b2 h" has the length `next_length`.
TypedShip typed_ship(const TypedLine& line, int next_length);

}  // namespace barquitos::battleship

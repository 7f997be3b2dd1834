// What ships and cells are called.
#pragma once

#include <optional>
#include <string>

#include "common/fleet_search.hpp"
#include "console/console.hpp"

namespace barquitos {

// "C".
std::string row_label(int row);

// "C4".
std::string cell_label(Cell cell);

// "B2-B4", or "B2" for a ship of one cell.
std::string ship_label(const Ship& ship);

// "a frigate".
std::string one_ship(const Console& console, int length);

// "1 destroyer, 2 carriers", or with lengths, "1 destroyer (4), 2 carriers (3)". Four kinds a line.
std::string ship_list(const Console& console, const Lengths& lengths, bool with_lengths);

// The length of the ship that a typed word names, in any language.
std::optional<int> length_named(std::string_view word);

}  // namespace barquitos

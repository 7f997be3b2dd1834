// Lays text out on a screen: a board as rows of |.|.|.| under its column numbers, and wrapped
// lines.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/grid.hpp"
#include "console/console.hpp"

namespace barquitos {

// Labels are all of one width, and a symbol takes one column of the screen.
std::vector<std::string> draw_grid(const Console& console, Area area,
                                   const std::function<std::string(int row)>& label,
                                   const std::function<std::string(Cell)>& symbol);

// The columns that a line takes on the screen: colours take none, and an accented letter one.
int screen_width(std::string_view line);
int widest(const std::vector<std::string>& lines);

// Breaks each line that is wider than `columns` at a space, if it has one.
std::vector<std::string> wrapped(std::string_view text, int columns);

}  // namespace barquitos

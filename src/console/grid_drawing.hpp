// Draws a board as rows of |.|.|.| under the numbers of its columns.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/grid.hpp"

namespace barquitos {

// Labels are all of one width, and a symbol takes one column of the screen.
std::vector<std::string> draw_grid(Size size, const std::function<std::string(int row)>& label,
                                   const std::function<std::string(Cell)>& symbol);

// The columns that a line takes on the screen: colours take none, and an accented letter one.
std::size_t screen_width(std::string_view line);

}  // namespace barquitos

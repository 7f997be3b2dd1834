// Where the mines are.
#pragma once

#include "common/grid.hpp"
#include "common/random.hpp"

namespace barquitos {

// True where there is a mine.
using Layout = Grid<bool>;

constexpr int longest_field_side = 99;

// Uniform among the layouts that spare the first cell opened and, if there is room, its
// neighbours. The board must have more cells than mines.
inline Layout random_layout(Size size, int mine_count, Cell first, Random& random) {
    const int reach = size.cell_count() - size.around(first).size() >= mine_count ? 1 : 0;
    std::vector<Cell> allowed =
        cells_where(size.cells(), [&](Cell cell) { return distance_between(cell, first) > reach; });
    Layout mines(size);
    for (int laid = 0; laid < mine_count; ++laid) mines[random.take(allowed)] = true;
    return mines;
}

}  // namespace barquitos

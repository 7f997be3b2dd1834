// How likely each cell is to hold a ship, by weighing every position that a ship may still have.
#pragma once

#include "battleship/rules/chart.hpp"

namespace barquitos {

// While a ship is wounded, only positions through a hit count. Takes time in step with the
// number of cells times the sum of the distinct lengths afloat.
Grid<double> ship_density(const Chart& chart);

}  // namespace barquitos

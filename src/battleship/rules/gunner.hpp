// The machine's aim, at each level.
#pragma once

#include "battleship/rules/sea.hpp"
#include "battleship/rules/settings.hpp"

namespace barquitos::battleship {

// Probability density: how likely each cell is to hold a ship, by weighing every position that a
// ship may still have. While a ship is hit and afloat, only positions through a hit count.
// O(cells x the sum of the distinct lengths afloat).
Grid<double> ship_density(const Chart& chart);

class Gunner {
public:
    Gunner(Level level, Size size, Random random);

    // An unexplored cell. A ship must be afloat.
    Cell aim(const Chart& chart);

private:
    Level level_;
    Random random_;
    Grid<double> preference_;  // from 0 to 1
};

}  // namespace barquitos::battleship

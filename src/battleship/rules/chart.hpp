// What one side knows of the other's sea. A gunner is given only this, so it cannot cheat.
#pragma once

#include "common/fleet_search.hpp"

namespace barquitos {

// The first is a cell not shot yet; the others are also what a shot may be told.
enum class Mark : char { unexplored, water, hit, sunk };

class Chart {
public:
    Chart(Size size, Lengths lengths) : marks_(size), afloat_(std::move(lengths)) {}

    const Grid<Mark>& marks() const { return marks_; }
    const Lengths& afloat() const { return afloat_; }

    void record(Cell shot, Mark result);

private:
    int sink_from(Cell cell);

    Grid<Mark> marks_;
    Lengths afloat_;
};

}  // namespace barquitos

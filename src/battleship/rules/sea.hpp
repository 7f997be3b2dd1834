// One side's ships, and the shots that they have taken.
#pragma once

#include <optional>

#include "common/fleet.hpp"

namespace barquitos::battleship {

// The first is a cell not shot yet; the others are also what a shot may be told.
enum class CellState : char { unexplored, water, hit, sunk };

// What one side knows of the other's sea. A gunner is given only this, so it cannot cheat.
class Chart {
public:
    Chart(Size size, Lengths lengths) : states_(size), afloat_(std::move(lengths)) {}

    const Grid<CellState>& states() const { return states_; }
    const Lengths& afloat() const { return afloat_; }

    void record(Cell shot, CellState result);

private:
    int sink_from(Cell cell);

    Grid<CellState> states_;
    Lengths afloat_;
};

class Sea {
public:
    Sea(Size size, const Fleet& fleet);

    // The cell must be unexplored.
    CellState take_shot(Cell cell);

    const std::optional<Ship>& ship_at(Cell cell) const { return ships_[cell]; }
    const Chart& chart() const { return chart_; }
    bool is_defeated() const { return chart_.afloat().empty(); }
    int shots_taken() const { return shots_taken_; }
    int hits_taken() const { return hits_taken_; }

private:
    Grid<std::optional<Ship>> ships_;
    Chart chart_;
    int shots_taken_ = 0;
    int hits_taken_ = 0;
};

}  // namespace barquitos::battleship

// One side's ships, and the shots that they have taken.
#pragma once

#include <optional>

#include "battleship/rules/chart.hpp"

namespace barquitos {

class Sea {
public:
    Sea(Size size, const Fleet& fleet);

    // The cell must be unexplored.
    Mark take_shot(Cell cell);

    const std::optional<Ship>& ship_at(Cell cell) const { return ships_[cell]; }
    const Chart& chart() const { return chart_; }
    bool is_defeated() const { return chart_.afloat().empty(); }
    int shots_taken() const { return shots_taken_; }
    int hits_taken() const;

private:
    Grid<std::optional<Ship>> ships_;
    Chart chart_;
    int shots_taken_ = 0;
};

}  // namespace barquitos

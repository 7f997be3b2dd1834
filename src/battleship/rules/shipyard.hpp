// The player's fleet while it is being placed.
#pragma once

#include <optional>

#include "common/fleet.hpp"

namespace barquitos::battleship {

struct Placement {
    enum class Result { placed, none_left, off_the_board, overlaps, touches };
    Result result;
    Ship in_the_way = {};  // for the last two
};

class Shipyard {
public:
    Shipyard(Size size, Lengths lengths) : size_(size), waiting_(std::move(lengths)) {}

    const Fleet& placed() const { return placed_; }
    const Lengths& waiting() const { return waiting_; }
    FreeWater free_water() const;

    Placement place(const Ship& ship);
    // Nothing if no ship is placed.
    std::optional<Ship> lift_last();
    // Places all the waiting ships, or none if it finds no room for them.
    bool place_the_rest(Random random);

private:
    Size size_;
    Lengths waiting_;
    Fleet placed_;
};

}  // namespace barquitos::battleship

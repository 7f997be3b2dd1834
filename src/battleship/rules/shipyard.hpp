// The player's fleet while it is being placed.
#pragma once

#include <optional>

#include "battleship/rules/fleet_laying.hpp"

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

    FreeWater free_water() const {
        FreeWater water(size_);
        for (const Ship& ship : placed_) water.place(ship);
        return water;
    }

    Placement place(const Ship& ship) {
        using Result = Placement::Result;
        const auto length = std::find(waiting_.begin(), waiting_.end(), ship.length);
        if (length == waiting_.end()) return {Result::none_left};
        if (!FreeWater(size_).has_room_for(ship)) return {Result::off_the_board};
        for (const int distance : {0, 1}) {
            for (const Ship& other : placed_) {
                if (distance_between(ship, other) != distance) continue;
                return {distance == 0 ? Result::overlaps : Result::touches, other};
            }
        }
        waiting_.erase(length);
        placed_.push_back(ship);
        return {Result::placed};
    }

    // Nothing if no ship is placed.
    std::optional<Ship> lift_last() {
        if (placed_.empty()) return std::nullopt;
        const Ship ship = placed_.back();
        placed_.pop_back();
        waiting_.push_back(ship.length);
        std::sort(waiting_.rbegin(), waiting_.rend());
        return ship;
    }

    // The ships placed so far, and the rest at random. Nothing if it finds no room for them.
    std::optional<Fleet> completed(Seed seed) const {
        Random random = random_for(RandomStream::player_fleet, seed);
        std::optional<Fleet> fleet = lay_fleet(free_water(), waiting_, random);
        if (fleet) fleet->insert(fleet->begin(), placed_.begin(), placed_.end());
        return fleet;
    }

private:
    Size size_;
    Lengths waiting_;
    Fleet placed_;
};

}  // namespace barquitos::battleship

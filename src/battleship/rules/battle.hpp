// Two seas, and whose turn it is.
#pragma once

#include <utility>

#include "battleship/rules/sea.hpp"

namespace barquitos::battleship {

enum class Side { player, machine };

struct Shot {
    Side shooter;
    Cell cell;
    CellState result;
};

class Battle {
public:
    Battle(Sea player, Sea machine, Side first = Side::player)
        : player_(std::move(player)), machine_(std::move(machine)), turn_(first) {}

    const Sea& sea_of(Side side) const { return side == Side::player ? player_ : machine_; }
    const Sea& target_of(Side side) const { return side == Side::player ? machine_ : player_; }
    bool is_over() const { return player_.is_defeated() || machine_.is_defeated(); }
    // Once it is over, the winner: the last shot was a hit, and a hit shoots again.
    Side turn() const { return turn_; }

    // Fires for the side whose turn it is, at a cell that it has not explored.
    Shot fire(Cell cell) {
        const Shot shot = {turn_, cell,
                           (turn_ == Side::player ? machine_ : player_).take_shot(cell)};
        if (shot.result == CellState::water) {
            turn_ = turn_ == Side::player ? Side::machine : Side::player;
        }
        return shot;
    }

private:
    Sea player_;
    Sea machine_;
    Side turn_;
};

}  // namespace barquitos::battleship

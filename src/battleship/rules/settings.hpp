// The starting conditions of a game of battleship.
#pragma once

#include "common/fleet.hpp"

namespace barquitos::battleship {

enum class Level { easy, normal, hard };

struct BattleSettings {
    Size size = {10, 10};
    Lengths lengths = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
    Level level = Level::normal;
    Seed seed = 0;
};

// Each use of chance has numbers of its own, so that a hint or `auto` cannot change the machine.
enum class RandomStream { machine_fleet, machine_shots, player_fleet, hints };

inline Random random_for(RandomStream use, Seed seed) {
    return Random(seed, static_cast<std::uint64_t>(use));
}

}  // namespace barquitos::battleship

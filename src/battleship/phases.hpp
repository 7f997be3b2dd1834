// The two halves of a game of battleship.
#pragma once

#include <optional>

#include "battleship/rules/battle.hpp"
#include "battleship/rules/settings.hpp"
#include "console/console.hpp"

namespace barquitos::battleship {

// The player's whole fleet, or nothing if they quit.
std::optional<Fleet> place_fleet(Console& console, const BattleSettings& settings,
                                 const Sea& machine);

// Returns when a side has won or the player quits.
void fight(Console& console, const BattleSettings& settings, Battle battle);

}  // namespace barquitos::battleship

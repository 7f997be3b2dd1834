// Both boards side by side, the player's on the left.
#pragma once

#include <string>
#include <vector>

#include "battleship/rules/battle.hpp"
#include "console/console.hpp"

namespace barquitos::battleship {

// The `latest` shots are picked out.
std::string draw_seas(const Console& console, const Sea& player, const Sea& machine,
                      const std::vector<Shot>& latest = {}, bool shows_machine_ships = false);

}  // namespace barquitos::battleship

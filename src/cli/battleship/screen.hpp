// Both boards side by side, the player's on the left.
#pragma once

#include <string>
#include <vector>

#include "cli/game/console.hpp"
#include "rules/battleship/battle.hpp"

namespace barquitos {

// The `latest` shots are picked out. The machine's ships show only once it has won.
std::string draw_seas(const Console& console, const Battle& battle,
                      const std::vector<Shot>& latest);

}  // namespace barquitos

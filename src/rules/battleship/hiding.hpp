// Where the machine hides its ships.
#pragma once

#include "rules/battleship/fleet_laying.hpp"
#include "rules/battleship/settings.hpp"

namespace barquitos {

// Nothing if no way to lay the fleet was found.
std::optional<Fleet> machine_fleet(const BattleSettings& settings);

// The positions that have every cell on the border.
std::vector<Ship> border_positions(Size size, int length);

}  // namespace barquitos

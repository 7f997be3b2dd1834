// Where the machine hides its ships.
#pragma once

#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/settings.hpp"

namespace barquitos {

// Nothing if no way to lay the fleet was found.
std::optional<Fleet> machine_fleet(const BattleSettings& settings);

// The positions that have every cell on the border.
std::vector<Ship> border_positions(Size size, int length);

}  // namespace barquitos

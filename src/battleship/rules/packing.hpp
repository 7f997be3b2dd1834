// Fits a fleet onto a board that is too crowded for chance to do it.
#pragma once

#include "common/fleet_search.hpp"

namespace barquitos {

// Always the same fleet. It finds any that fits in reading order, longest first, and most others.
std::optional<Fleet> pack_fleet(const FreeWater& water, const Lengths& lengths);

// Is it certain, from its size alone, that the fleet has no room?
bool is_too_large(Size size, const Lengths& lengths);

}  // namespace barquitos

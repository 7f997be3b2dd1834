// The machine's aim, at each level.
#pragma once

#include "battleship/rules/chart.hpp"
#include "battleship/rules/settings.hpp"

namespace barquitos {

// An unexplored cell. A ship must be afloat.
Cell choose_shot(Level level, const Chart& chart, Random& random);

}  // namespace barquitos

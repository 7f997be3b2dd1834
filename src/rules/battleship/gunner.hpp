// The machine's aim, at each level.
#pragma once

#include "rules/battleship/chart.hpp"
#include "rules/battleship/settings.hpp"

namespace barquitos {

// An unexplored cell. A ship must be afloat.
Cell choose_shot(Level level, const Chart& chart, Random& random);

}  // namespace barquitos

// The size of a minefield and its number of mines, from the command line or from the player.
#pragma once

#include <optional>

#include "common/grid.hpp"
#include "console/console.hpp"

namespace barquitos::mines {

struct MineSettings {
    Size size;
    int mine_count;
};

// From --level or from ROWS COLUMNS MINES; nothing if neither is there. Throws Failure if
// --no-guess cannot be met.
std::optional<MineSettings> given_settings(const Arguments& arguments);

// Nothing if the player quits.
std::optional<MineSettings> ask_for_settings(Console& console, bool no_guess);

}  // namespace barquitos::mines

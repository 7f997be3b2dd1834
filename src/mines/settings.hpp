// The size of a minefield and its number of mines, from the command line or from the player.
#pragma once

#include <optional>

#include "common/grid.hpp"
#include "console/game.hpp"

namespace barquitos::mines {

struct MineSettings {
    Size size;
    int mine_count;
};

// In the order of their names.
constexpr std::array<MineSettings, 3> classic_levels = {
    {{{9, 9}, 10}, {{16, 16}, 40}, {{16, 30}, 99}}};

// From --level or from ROWS COLUMNS MINES; nothing if neither is there. Throws Failure if
// --no-guess cannot be met.
std::optional<MineSettings> given_settings(const Arguments& arguments);

// Nothing if the player quits.
std::optional<MineSettings> ask_for_settings(Console& console, bool no_guess);

// The levels as a menu, for --cursor. What `start` gives takes the menu's place.
std::shared_ptr<Game> level_menu(Console& console, std::function<Reply(MineSettings)> start);

}  // namespace barquitos::mines

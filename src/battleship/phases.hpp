// The two halves of a game of battleship, and the picture that both show.
#pragma once

#include <memory>

#include "battleship/rules/battle.hpp"
#include "battleship/rules/settings.hpp"
#include "console/game.hpp"

namespace barquitos::battleship {

std::shared_ptr<Game> start_placing(Console& console, const BattleSettings& settings, Sea machine);
std::shared_ptr<Game> start_fighting(Console& console, const BattleSettings& settings,
                                     Battle battle);

struct Overlay {
    Side side = Side::machine;  // whose board has the cursor
    std::optional<Cell> cursor = {};
    std::vector<Shot> latest = {};  // picked out
    std::optional<Ship> next_ship = {};
    bool next_ship_fits = false;
};

// Both boards side by side, the player's on the left. The machine's ships show once it has won.
Picture draw_seas(const Console& console, const Sea& player, const Sea& machine,
                  const Overlay& overlay);

}  // namespace barquitos::battleship

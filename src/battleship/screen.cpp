#include "battleship/screen.hpp"

#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "console/grid_drawing.hpp"

namespace barquitos::battleship {
namespace {

std::string sea_symbol(const Console& console, CellState state, bool shows_a_ship, bool is_latest) {
    if (state == CellState::water) return console.painted('a', "36", is_latest);   // cyan
    if (state == CellState::hit) return console.painted('x', "1;33", is_latest);   // yellow
    if (state == CellState::sunk) return console.painted('x', "1;31", is_latest);  // red
    return shows_a_ship ? console.painted('b', "32", false) : " ";                 // green
}

std::vector<std::string> draw_sea(const Console& console, const Sea& sea, Side owner,
                                  const std::vector<Shot>& latest, bool shows_ships) {
    const Grid<CellState>& states = sea.chart().states();
    const auto symbol = [&](Cell cell) {
        const bool is_latest = std::any_of(latest.begin(), latest.end(), [&](const Shot& shot) {
            return shot.shooter != owner && shot.cell == cell;
        });
        return sea_symbol(console, states[cell], shows_ships && sea.ship_at(cell), is_latest);
    };
    std::vector<std::string> lines = draw_grid(states.size(), row_label, symbol);
    const Message& title = owner == Side::player ? messages::player_title : messages::machine_title;
    lines.insert(lines.begin(),
                 "   " + console.text(title, static_cast<int>(sea.chart().afloat().size())));
    return lines;
}

}  // namespace

std::string draw_seas(const Console& console, const Sea& player, const Sea& machine,
                      const std::vector<Shot>& latest, bool shows_machine_ships) {
    const std::vector<std::string> left = draw_sea(console, player, Side::player, latest, true);
    const std::vector<std::string> right =
        draw_sea(console, machine, Side::machine, latest, shows_machine_ships);
    // Six spaces after a row, but room for any title beside the narrowest board.
    const std::size_t left_width = std::max<std::size_t>(screen_width(left.back()) + 6, 29);
    std::string text = "\n";
    for (std::size_t index = 0; index < left.size(); ++index) {
        text += left[index] + std::string(left_width - screen_width(left[index]), ' ') +
                right[index] + '\n';
    }
    return text;
}

}  // namespace barquitos::battleship

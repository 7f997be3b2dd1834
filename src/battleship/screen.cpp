#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "console/grid_drawing.hpp"

namespace barquitos::battleship {
namespace {

std::pair<char, Style> sea_symbol(CellState state, bool shows_a_ship) {
    if (state == CellState::water) return {'a', "36"};   // cyan
    if (state == CellState::hit) return {'x', "1;33"};   // yellow
    if (state == CellState::sunk) return {'x', "1;31"};  // red
    if (shows_a_ship) return {'b', "32"};                // green
    return {' ', ""};
}

Emphasis emphasis_at(Cell cell, Side owner, const Overlay& overlay) {
    if (owner == overlay.side && overlay.cursor == cell) return Emphasis::cursor;
    const auto is_here = [&](const Shot& shot) {
        return shot.shooter != owner && shot.cell == cell;
    };
    return any_of(overlay.latest, is_here) ? Emphasis::picked_out : Emphasis::none;
}

std::vector<std::string> draw_sea(const Console& console, const Sea& sea, Side owner,
                                  const Overlay& overlay, bool shows_ships) {
    const Grid<CellState>& states = sea.chart().states();
    std::vector<std::string> lines = draw_grid(console, states.cells(), row_label, [&](Cell cell) {
        const Emphasis emphasis = emphasis_at(cell, owner, overlay);
        if (owner == Side::player && overlay.next_ship && !sea.ship_at(cell) &&
            cells_of(*overlay.next_ship).contains(cell)) {
            return overlay.next_ship_fits ? console.painted('#', "1;32", emphasis)
                                          : console.painted('!', "1;31", emphasis);
        }
        const auto [symbol, style] = sea_symbol(states[cell], shows_ships && sea.ship_at(cell));
        return console.painted(symbol, style, emphasis);
    });
    const Message& title = owner == Side::player ? messages::player_title : messages::machine_title;
    lines.insert(lines.begin(), "   " + console.text(title, sea.chart().afloat().size()));
    return lines;
}

}  // namespace

Picture draw_seas(const Console& console, const Sea& player, const Sea& machine,
                  const Overlay& overlay) {
    const bool has_lost = player.shots_taken() > 0 && player.is_defeated();
    std::vector<std::string> lines = draw_sea(console, player, Side::player, overlay, true);
    const std::vector<std::string> right =
        draw_sea(console, machine, Side::machine, overlay, has_lost);
    // Six spaces after a row, but room for any title beside the narrowest board.
    const int left_width = std::max(screen_width(lines.back()) + 6, 29);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        lines[index] += std::string(left_width - screen_width(lines[index]), ' ') + right[index];
    }
    const int heading_lines = static_cast<int>(lines.size()) - player.chart().states().size().rows;
    return {lines, {heading_lines, 3 + (overlay.side == Side::machine ? left_width : 0)}};
}

}  // namespace barquitos::battleship

#include "mines/game.hpp"

#include "console/grid_drawing.hpp"
#include "mines/messages.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

char field_symbol(const Minefield& field, Cell cell, bool shows_mines) {
    const Cover cover = field.covers()[cell];
    if (cover == Cover::open) return " 12345678"[field.mines_around(cell)];
    if (field.is_won()) return 'F';
    if (field.explosion() == cell) return 'X';
    if (!field.is_over() || !shows_mines) return cover == Cover::marked ? 'F' : '.';
    if (cover == Cover::marked) return field.has_mine(cell) ? 'F' : '?';
    return field.has_mine(cell) ? '*' : '.';
}

Style style_of(char symbol) {
    // The classic blue, green, red, navy, maroon, teal, black and grey. Black and grey are the
    // background of some terminals, so 7 is bold and 8 is magenta.
    constexpr std::array<Style, 8> numbers = {"94", "32", "91", "34", "31", "36", "1", "35"};
    if (is_digit(symbol)) return numbers[symbol - '1'];
    if (symbol == '.') return dim;
    if (symbol == 'F') return "1;33";
    if (symbol == '?') return "1;35";
    return symbol == 'X' || symbol == '*' ? "1;31" : "";
}

}  // namespace

Picture draw_minefield(const Console& console, const Minefield& field, const View& view,
                       const std::vector<Cell>& picked_out, bool shows_mines) {
    const auto label = [](int row) { return (row < 9 ? " " : "") + std::to_string(row + 1); };
    const std::vector<std::string> lines = draw_grid(console, view.visible, label, [&](Cell cell) {
        const char symbol = field_symbol(field, cell, shows_mines);
        const bool is_picked = contains(picked_out, cell);
        Emphasis emphasis = is_picked ? Emphasis::picked_out : Emphasis::none;
        if (view.cursor() == cell) emphasis = Emphasis::cursor;
        return console.painted(symbol, style_of(symbol), emphasis);
    });
    const int rows = view.visible.last.row - view.visible.first.row + 1;
    return {lines, {static_cast<int>(lines.size()) - rows, 4}};
}

std::string row_and_column(Cell cell) {
    return std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1);
}

std::string is_marked_line(const Console& console, Cell cell) {
    const std::string name = row_and_column(cell);
    return console.line(messages::is_marked, name, console.has_cursor() ? "f" : "m " + name);
}

}  // namespace barquitos::mines

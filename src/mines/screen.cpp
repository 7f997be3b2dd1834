#include "mines/screen.hpp"

#include "console/grid_drawing.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

char field_symbol(const Minefield& field, Cell cell) {
    const Cover cover = field.covers()[cell];
    if (cover == Cover::open) return " 12345678"[field.mines_around(cell)];
    if (field.is_won()) return 'F';
    if (!field.is_over()) return cover == Cover::marked ? 'F' : '.';
    if (field.explosion() == cell) return 'X';
    if (cover == Cover::marked) return field.has_mine(cell) ? 'F' : '?';
    return field.has_mine(cell) ? '*' : '.';
}

Style style_of(char symbol) {
    // The classic blue, green, red, navy, maroon, teal, black and grey. Black would not show on
    // a dark terminal, so 7 is bold.
    constexpr std::array<Style, 8> numbers = {"94", "32", "91", "34", "31", "36", "1", "90"};
    if (is_digit(symbol)) return numbers[symbol - '1'];
    if (symbol == 'F') return "1;33";
    if (symbol == '?') return "1;35";
    return symbol == 'X' || symbol == '*' ? "1;31" : "";
}

}  // namespace

std::string draw_minefield(const Console& console, const Minefield& field,
                           std::optional<Cell> latest) {
    const auto label = [](int row) { return (row < 9 ? " " : "") + std::to_string(row + 1); };
    const auto painted_symbol = [&](Cell cell) {
        const char symbol = field_symbol(field, cell);
        return console.painted(symbol, style_of(symbol), latest == cell);
    };
    return '\n' + join(draw_grid(field.size(), label, painted_symbol), "\n") + '\n';
}

std::string row_and_column(Cell cell) {
    return std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1);
}

}  // namespace barquitos::mines

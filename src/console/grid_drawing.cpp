#include "console/grid_drawing.hpp"

namespace barquitos {
namespace {

// Up to 10 columns their numbers fit on one line; more need the tens above the units.
std::vector<std::string> column_numbers(int columns, std::size_t indent) {
    std::string tens(indent, ' ');
    std::string units(indent, ' ');
    for (int column = 1; column <= columns; ++column) {
        tens += column < 10 ? "  " : ' ' + std::to_string(column / 10);
        units += ' ' + std::to_string(columns > 10 ? column % 10 : column);
    }
    if (columns > 10) return {tens, units};
    return {units};
}

}  // namespace

std::vector<std::string> draw_grid(Size size, const std::function<std::string(int row)>& label,
                                   const std::function<std::string(Cell)>& symbol) {
    std::vector<std::string> lines = column_numbers(size.columns, label(0).size() + 1);
    for (int row = 0; row < size.rows; ++row) {
        std::string line = label(row) + " |";
        for (int column = 0; column < size.columns; ++column) line += symbol({row, column}) + '|';
        lines.push_back(line);
    }
    return lines;
}

std::size_t screen_width(std::string_view line) {
    std::size_t width = 0;
    bool in_escape = false;
    for (const char byte : line) {
        const bool continues_a_letter = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
        in_escape = in_escape || byte == '\x1B';
        if (!in_escape && !continues_a_letter) ++width;
        in_escape = in_escape && byte != 'm';
    }
    return width;
}

}  // namespace barquitos

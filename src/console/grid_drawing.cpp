#include "console/grid_drawing.hpp"

#include "text/strings.hpp"

namespace barquitos {
namespace {

// Up to 10 the column numbers fit on one line; more need the tens above the units.
std::vector<std::string> column_numbers(Area area, std::size_t indent) {
    const bool has_tens = area.last.column >= 10;
    std::string tens(indent, ' ');
    std::string units(indent, ' ');
    for (int number = area.first.column + 1; number <= area.last.column + 1; ++number) {
        tens += number < 10 ? "  " : ' ' + std::to_string(number / 10);
        units += ' ' + std::to_string(has_tens ? number % 10 : number);
    }
    if (has_tens) return {tens, units};
    return {units};
}

// The last space that leaves the line narrow enough, or else 0. A cell's "3 4" stays together.
std::size_t last_break(std::string_view line, int columns) {
    if (screen_width(line) <= columns) return 0;
    for (std::size_t at = line.size() - 2; at > 0; --at) {
        const bool is_break =
            line[at] == ' ' && !(is_digit(line[at - 1]) && is_digit(line[at + 1]));
        if (is_break && screen_width(line.substr(0, at)) <= columns) return at;
    }
    return 0;
}

}  // namespace

std::vector<std::string> draw_grid(const Console& console, Area area,
                                   const std::function<std::string(int row)>& label,
                                   const std::function<std::string(Cell)>& symbol) {
    const std::string bar = console.painted('|', dim, Emphasis::none);
    std::vector<std::string> lines = column_numbers(area, label(0).size() + 1);
    for (const Cell cell : area) {
        if (cell.column == area.first.column) lines.push_back(label(cell.row) + ' ' + bar);
        lines.back() += symbol(cell) + bar;
    }
    return lines;
}

int screen_width(std::string_view line) {
    int width = 0;
    bool in_escape = false;
    for (const char byte : line) {
        in_escape = in_escape || byte == '\x1B';
        if (!in_escape && !continues_a_character(byte)) ++width;
        in_escape = in_escape && byte != 'm';
    }
    return width;
}

int widest(const std::vector<std::string>& lines) {
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, screen_width(line));
    return width;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    for (std::string line : split(text, '\n')) {
        for (std::size_t at = last_break(line, columns); at > 0; at = last_break(line, columns)) {
            lines.push_back(line.substr(0, at));
            line.erase(0, at + 1);
        }
        lines.push_back(line);
    }
    return lines;
}

}  // namespace barquitos

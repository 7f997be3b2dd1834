#include "battleship/notation.hpp"

#include "battleship/messages.hpp"
#include "text/strings.hpp"

namespace barquitos::battleship {
namespace {

struct ShipName {
    Message with_article;
    Noun noun;
};

constexpr int max_named_length = 4;
constexpr std::size_t max_list_width = 65;  // 80 with the longest label before it

// By length, from 1. The last stands for every longer ship.
constexpr std::array<ShipName, max_named_length + 1> ship_names = {{
    {{"un submarino", "a submarine", "un submarí"},
     {{"submarino", "submarine", "submarí"}, {"submarinos", "submarines", "submarins"}}},
    {{"una fragata", "a frigate", "una fragata"},
     {{"fragata", "frigate", "fragata"}, {"fragatas", "frigates", "fragates"}}},
    {{"un portaaviones", "a carrier", "un portaavions"},
     {{"portaaviones", "carrier", "portaavions"}, {"portaaviones", "carriers", "portaavions"}}},
    {{"un destructor", "a destroyer", "un destructor"},
     {{"destructor", "destroyer", "destructor"}, {"destructores", "destroyers", "destructors"}}},
    {{"un barco de {}", "a ship of {}", "un vaixell de mida {}"},
     {{"barco de {}", "ship of {}", "vaixell de mida {}"},
      {"barcos de {}", "ships of {}", "vaixells de mida {}"}}},
}};

const ShipName& name_for(int length) { return ship_names[std::min(length - 1, max_named_length)]; }

bool is_row_letter(std::string_view word) { return word.size() == 1 && is_letter(word[0]); }

std::optional<Cell> cell_from(std::string_view row_word, std::string_view column_word) {
    const std::optional<int> row =
        is_row_letter(row_word) ? row_word[0] - 'a' + 1 : parse_small_integer(row_word);
    const std::optional<int> column = parse_small_integer(column_word);
    if (!row || !column) return std::nullopt;
    return Cell{*row - 1, *column - 1};
}

// A number, or a ship's name in any language.
std::optional<int> length_from(const std::string& word) {
    const TypedLine typed(word);
    for (int length = 1; length <= max_named_length; ++length) {
        const Noun& name = name_for(length).noun;
        if (typed.is_name(name.one) || typed.is_name(name.many)) return length;
    }
    return parse_small_integer(word);
}

// Without such words as "from" and "to". Before a number, "a", "d" and "l" are rows.
std::vector<std::string> without_fillers(const std::vector<std::string>& words) {
    std::vector<std::string> kept;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool can_go = at + 1 < words.size() && !parse_small_integer(words[at + 1]);
        const bool is_filler =
            TypedLine(words[at]).is({"from", "to", "at", "the", "de", "desde", "des", "d", "a",
                                     "al", "en", "hasta", "hacia", "fins", "cap", "la", "l"});
        if (!can_go || !is_filler) kept.push_back(words[at]);
    }
    return kept;
}

// The ship that runs from `end` the way that the word says.
TypedShip ship_towards(const TypedLine& way, Cell end, int length) {
    if (way.is({"h", "horizontal", "horitzontal", "right", "derecha", "dreta"})) {
        return Ship{end, length, Orientation::horizontal};
    }
    if (way.is({"v", "vertical", "down", "abajo", "avall", "baix"})) {
        return Ship{end, length, Orientation::vertical};
    }
    if (way.is({"left", "izquierda", "esquerra"})) {
        return Ship{{end.row, end.column - length + 1}, length, Orientation::horizontal};
    }
    if (way.is({"up", "arriba", "amunt", "dalt"})) {
        return Ship{{end.row - length + 1, end.column}, length, Orientation::vertical};
    }
    return messages::no_diagonals;
}

// "a1 a4" or "A1-A4", in either order, and perhaps after the ship's name or length.
std::optional<TypedShip> ship_by_its_ends(const TypedLine& line) {
    std::vector<std::string> words =
        without_fillers(TypedLine(replace_all(replace_all(line.text, "–", " "), "-", " ")).words);
    const std::optional<int> stated = words.size() == 5 ? length_from(words[0]) : std::nullopt;
    if (stated) words.erase(words.begin());
    if (words.size() != 4 || !is_row_letter(words[0]) || !is_row_letter(words[2])) {
        return std::nullopt;
    }
    const std::optional<Cell> one = cell_from(words[0], words[1]);
    const std::optional<Cell> other = cell_from(words[2], words[3]);
    if (!one || !other) return std::nullopt;
    if (one->row != other->row && one->column != other->column) return messages::no_diagonals;
    const Cell start = {std::min(one->row, other->row), std::min(one->column, other->column)};
    const Orientation way =
        one->row == other->row ? Orientation::horizontal : Orientation::vertical;
    const int length = distance_between(*one, *other) + 1;
    if (stated.value_or(length) != length) return messages::not_a_ship;
    return Ship{start, length, way};
}

}  // namespace

std::string row_label(int row) { return {static_cast<char>('A' + row)}; }

std::string cell_label(Cell cell) { return row_label(cell.row) + std::to_string(cell.column + 1); }

std::string ship_label(const Ship& ship) {
    return cell_label(ship.start) + (ship.length > 1 ? '-' + cell_label(cells_of(ship).last) : "");
}

std::string one_ship(const Console& console, int length) {
    return console.text(name_for(length).with_article, length);
}

std::string ship_list(const Console& console, const Lengths& lengths, bool with_lengths) {
    std::vector<std::string> parts;
    for (int length = max_sea_side; length > 0; --length) {
        const std::ptrdiff_t count = std::count(lengths.begin(), lengths.end(), length);
        if (count == 0) continue;
        parts.push_back(console.count(count, name_for(length).noun, length));
        if (with_lengths && length <= max_named_length) {
            parts.back() += " (" + std::to_string(length) + ')';
        }
    }
    std::string text = parts.empty() ? console.text(messages::no_ships) : parts[0];
    std::size_t width = text.size();
    for (std::size_t index = 1; index < parts.size(); ++index) {
        width += 2 + parts[index].size();
        text += (width > max_list_width ? ",\n         " : ", ") + parts[index];
        if (width > max_list_width) width = parts[index].size();
    }
    return text;
}

std::optional<Cell> typed_shot(const TypedLine& line) {
    return line.words.size() == 2 ? cell_from(line.words[0], line.words[1]) : std::nullopt;
}

bool is_auto(const TypedLine& line) {
    return TypedLine(join(without_fillers(line.words), " "))
        .is({"auto", "random", "aleatorio", "aleatoria", "azar", "aleatori", "atzar"});
}

TypedShip typed_ship(const TypedLine& line, int next_length) {
    if (const std::optional<TypedShip> ship = ship_by_its_ends(line)) return *ship;
    std::vector<std::string> words = without_fillers(line.words);
    const bool has_no_length = words.size() == 2 || (words.size() == 3 && !length_from(words[2]));
    if (has_no_length && is_row_letter(words[0])) {
        words.insert(words.begin(), std::to_string(next_length));
    }
    if (words.size() < 3 || words.size() > 4) return messages::not_a_ship;
    const bool cell_first = is_row_letter(words[0]);
    const std::optional<Cell> start =
        cell_first ? cell_from(words[0], words[1]) : cell_from(words[1], words[2]);
    const std::optional<int> length = length_from(words[cell_first ? 2 : 0]);
    if (!start || !length) return messages::not_a_ship;

    if (words.size() == 4) return ship_towards(TypedLine(words.back()), *start, *length);
    if (*length > 1) return messages::needs_orientation;
    return Ship{*start, *length, Orientation::horizontal};
}

}  // namespace barquitos::battleship

#include "battleship/orders.hpp"

#include "battleship/names.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

bool is_row_letter(std::string_view word) { return word.size() == 1 && is_letter(word[0]); }

std::optional<Cell> cell_from(std::string_view row_word, std::string_view column_word) {
    const std::optional<int> row =
        is_row_letter(row_word) ? row_word[0] - 'a' + 1 : typed_number(row_word);
    const std::optional<int> column = typed_number(column_word);
    if (!row || !column) return std::nullopt;
    return Cell{*row - 1, *column - 1};
}

std::optional<int> length_from(std::string_view word) {
    const std::optional<int> number = typed_number(word);
    return number ? number : length_named(word);
}

}  // namespace

std::optional<Cell> typed_shot(const TypedLine& line) {
    return line.words.size() == 2 ? cell_from(line.words[0], line.words[1]) : std::nullopt;
}

TypedShip typed_ship(const TypedLine& line) {
    using Fault = TypedShip::Fault;
    const std::vector<std::string>& words = line.words;
    if (words.size() != 3 && words.size() != 4) return {Fault::not_a_ship};
    const bool cell_first = is_row_letter(words[0]);
    const std::optional<Cell> start =
        cell_first ? cell_from(words[0], words[1]) : cell_from(words[1], words[2]);
    const std::optional<int> length = length_from(words[cell_first ? 2 : 0]);
    if (!start || !length) return {Fault::not_a_ship};

    const Ship across = {*start, *length, Orientation::horizontal};
    if (words.size() == 3) return {*length > 1 ? Fault::no_orientation : Fault::none, across};
    const std::string& way = words[3];
    if (way == "h" || way == "horizontal" || way == "horitzontal") return {Fault::none, across};
    if (way == "v" || way == "vertical") {
        return {Fault::none, {*start, *length, Orientation::vertical}};
    }
    return {Fault::diagonal};
}

}  // namespace barquitos

#include "tester/mistakes/printed_line.hpp"

#include <set>

#include "tester/run/edition.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// A row needs this many cells, since a few dots or an x can appear in any other text.
constexpr std::size_t fewest_cells = 8;
// An output may be one huge line, and no row or answer is as long as this.
constexpr std::size_t longest_line = 200;

bool is_row_letter(char c) { return c >= 'a' && c <= 'j'; }

// Returns the length of the cell name that starts the text, or else 0. "b2 tocado!" gives 2.
std::size_t length_of_cell(std::string_view text) {
    if (text.size() < 2 || !is_row_letter(text[0]) || !is_digit(text[1])) return 0;
    return std::min(text.find_first_not_of("0123456789", 1), text.size());
}

// Does an answer start at `rest`, in the middle of a line? "b2 tocado!" counts after any text,
// "b2 boom" only after a digit, and a bare "b2" only when `before` is just another cell.
bool starts_an_answer(std::string_view before, std::string_view rest) {
    const std::size_t cell = length_of_cell(rest);
    if (cell == 0) return false;
    const std::string_view word = rest.substr(cell, std::string_view(" touched!").size());
    return (before.size() <= longest_line && length_of_cell(before) == before.size()) ||
           (starts_with(word, " ") && (is_digit(before.back()) || language_of(word)));
}

bool lacks_line_break(std::string_view before, std::string_view rest) {
    const bool is_a_row = before.size() == board_size + 2 && before.find_last_not_of("X.") == 1;
    const bool ends_a_row = is_a_row && is_in_name(rest[0]) && rest[0] != 'X';
    const bool ends_the_header = before == right_header && is_letter(rest[0]);
    return ends_a_row || ends_the_header || starts_with(rest, right_header) ||
           starts_an_answer(before, rest);
}

// "agua! ... distancia 2" gives 2. "distancia None" and "distancia 1e+09" give not_a_number.
// "distancia" alone, and "distancia 1 2", give nothing.
std::optional<int> distance_in(std::string_view words, const Phrases& phrases) {
    const Words all = words_of(words);
    take_while(words, [](char c) { return !is_digit(c) && c != '-'; });
    const std::string_view number = take_word(words);
    if (any_of(words, is_digit)) return std::nullopt;
    const std::optional<int> distance =
        parse_integer<int>(number.substr(0, number.find_first_not_of("0123456789", 1)));
    if (distance && !has_part(number, "e+") && !has_part(number, "0x")) return distance;
    const bool ends_in_word =
        all.size() > words_of(phrases.miss).size() && is_in_name(all.back()[0]);
    return ends_in_word ? std::optional(not_a_number) : std::nullopt;
}

}  // namespace

std::string_view take_printed_line(std::string_view& text) {
    const std::size_t first = text.find_first_not_of(" \t");
    std::size_t end = std::min(first, text.size() - 1) + 1;
    while (end < text.size() && text[end - 1] != '\n' &&
           !lacks_line_break(text.substr(0, end), text.substr(end))) {
        ++end;
    }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    return line;
}

Look look_of(std::string_view line) {
    if (trimmed(line).empty()) return Look::empty;
    if (line.size() > longest_line) return Look::other;
    if (read_row(line)) return Look::row;
    if (read_answer(line)) return Look::answer;
    const bool is_header = has_part(join(words_of(line), ""), "2345") && !any_of(line, is_letter);
    return is_header ? Look::header : Look::other;
}

std::optional<PrintedRow> read_row(std::string_view line) {
    std::string marks;
    for (const char c : line) {
        if (!is_space(c)) marks += c == 'x' ? 'X' : c;
    }
    const std::size_t label = marks.find_last_not_of("X.") + 1;  // npos + 1 is 0
    if (label <= 3 && marks.size() >= label + fewest_cells && (label > 0 || has_part(marks, "."))) {
        return PrintedRow{marks.substr(0, label), marks.substr(label)};
    }
    // A row drawn with other symbols must start with its letter. It may use up to three symbols:
    // one for water, one for ships, and perhaps a separator such as a bar.
    const bool has_other_symbols = marks.size() > board_size && is_row_letter(line[0]) &&
                                   line[1] == ' ' &&
                                   std::set(marks.begin() + 1, marks.end()).size() <= 3;
    if (!has_other_symbols) return std::nullopt;
    return PrintedRow{marks.substr(0, 1), marks.substr(1)};
}

std::optional<Answer> read_answer(std::string_view line) {
    const std::optional<Language> edition = language_of(line);
    if (!edition) {
        const Words words = words_of(line);
        const bool is_a_ship = words.size() > 2 && !is_letter(words[1][0]);  // "b2 5 h"
        if (words.empty() || length_of_cell(words[0]) != words[0].size() || is_a_ship) return {};
        return Answer{std::string(line), words[0], {words.begin() + 1, words.end()}};
    }
    const Phrases& phrases = edition_of(*edition).phrases;
    const std::string lower = to_lower(line);
    const std::size_t hit = lower.find(first_word_of(phrases.hit));
    const std::size_t first_word = std::min(hit, lower.find(first_word_of(phrases.miss)));
    const std::string start(trimmed(line.substr(0, first_word)));
    if (!has_an_answer(line) && !cell_named_in(start)) return std::nullopt;
    const std::string_view rest = line.substr(first_word);
    if (first_word == hit) return Answer{std::string(line), start, words_of(rest), Part::hit, 0};
    return Answer{std::string(line), start, words_of(rest), Part::miss, distance_in(rest, phrases)};
}

std::optional<Cell> cell_named_in(std::string_view text) {
    std::optional<Cell> last;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (const std::size_t length = length_of_cell(text)) {
            last = {text[0] - 'a', *parse_small_integer(text.substr(1, length - 1)) - 1};
        }
    }
    return last;
}

}  // namespace barquitos::tester

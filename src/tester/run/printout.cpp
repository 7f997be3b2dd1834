#include "tester/run/printout.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// An output may be one huge line.
constexpr std::size_t max_line_size = 200;
constexpr std::string_view column_numbers = "12345678910";

bool is_mark(char c) { return c == 'X' || c == '.'; }

// "c ..XX......", "c . . x x", "3: ..XX" and "..XX" are rows. "c 0011000000" is one too, but only
// where row c is due, since a line such as "d = 1, x = 2" is none.
std::optional<PrintedRow> parse_row(const std::string& line, char due_letter) {
    const std::string marks = replace_all(join(words_of(line), ""), "x", "X");
    std::size_t label_size = marks.find_last_not_of("X.") + 1;  // npos + 1 is 0
    if (line[0] == due_letter && line[1] == ' ' && marks.size() >= board_size) label_size = 1;
    if (label_size == marks.size() || label_size > 3) return std::nullopt;
    return PrintedRow{line, marks.substr(0, label_size), marks.substr(label_size)};
}

// Of "agua! barco mas cercano a distancia 2". Two numbers, as in "distancia 1 2", are unclear.
Answer with_distance(Answer miss, std::string_view rest, const Phrases& phrases) {
    const Words words = words_of(rest);
    take_while(rest, [](char c) { return !is_digit(c) && c != '-'; });
    const std::string_view number = take_word(rest);
    if (std::any_of(rest.begin(), rest.end(), is_digit)) {
        return {Meaning::unclear, miss.line, miss.cell};
    }
    miss.distance = parse_integer<int>(number.substr(0, number.find_first_not_of("0123456789", 1)));
    if (has_part(number, "e+") || has_part(number, "0x")) miss.distance.reset();
    if (!miss.distance && words.size() > words_of(phrases.miss).size() &&
        is_in_name(words.back()[0])) {
        miss.distance = not_a_number;
    }
    return miss;
}

// A line with an edition's word for a hit or a miss, or else a cell and then a word or one number:
// "b2 boom" or "b2 3".
std::optional<Answer> parse_answer(const std::string& line) {
    const std::optional<Language> edition = language_of(line);
    if (!edition) {
        const Words words = words_of(line);
        const bool starts_with_cell =
            is_letter(words[0][0]) && parse_integer<int>(words[0].substr(1));
        const bool goes_on = words.size() == 2 || (words.size() > 2 && is_letter(words[1][0]));
        if (!starts_with_cell || !goes_on) return std::nullopt;
        return Answer{Meaning::other_words, line, words[0]};
    }
    const Phrases& phrases = edition_of(*edition).phrases;
    const std::size_t hit = to_lower(line).find(first_word_of(phrases.hit));
    const std::size_t word = std::min(hit, to_lower(line).find(first_word_of(phrases.miss)));
    const std::string cell(trimmed(line.substr(0, word)));
    if (word == hit) return Answer{Meaning::hit, line, cell, 0};
    return with_distance({Meaning::miss, line, cell}, line.substr(word), phrases);
}

// "..X." or "8910", and then "b ..X".
bool starts_a_row(std::string_view before, std::string_view rest) {
    return (is_mark(before.back()) || is_digit(before.back())) && rest[1] == ' ' &&
           is_mark(rest[2]);
}

// "..X." or "c9 tocado!", and then "b2 agua!".
bool starts_an_answer(std::string_view before, std::string_view rest) {
    return is_digit(rest[1]) && language_of(rest) &&
           (is_mark(before.back()) || language_of(before));
}

// Takes a line off the text, or only its start if a row or an answer follows with no line break.
std::string_view take_piece(std::string_view& text) {
    const std::string_view start = text.substr(0, max_line_size);
    const std::string_view line = start.substr(0, start.find('\n'));
    for (std::size_t at = 1; at + 2 < line.size(); ++at) {
        if (line[at] < 'a' || line[at] > 'j') continue;
        const std::string_view before = line.substr(0, at);
        const std::string_view rest = line.substr(at);
        if (!starts_a_row(before, rest) && !starts_an_answer(before, rest)) continue;
        text.remove_prefix(at);
        return start.substr(0, at);
    }
    return take_line(text);
}

// A search that prints while its answer is half written leaves the distance on a later line:
//     j1 agua! barco mas cercano a distancia d = 1
//     d = 2
//     2
void add_extra(Printout& printout, const std::string& line) {
    printout.extra.push_back(line);
    if (printout.answers.empty() || !parse_integer<int>(trimmed(line))) return;
    Answer& last = printout.answers.back();
    if (last.says == Meaning::miss) last = {Meaning::unclear, last.line, last.cell};
}

void add_empty_line(Printout& printout, bool is_at_the_end) {
    if (printout.answers.empty()) {
        ++printout.empty_lines;
    } else if (!printout.empty_line_among_answers) {
        printout.empty_line_among_answers =
            is_at_the_end ? kinds::the_last_answer : kinds::an_answer;
    }
}

// Returns the kind of line that it is, unless it is extra. `is_below_header` is empty if the output
// has no header.
std::optional<Message> add_line(Printout& printout, const std::string& line,
                                std::optional<bool> is_below_header) {
    const int row_count = static_cast<int>(printout.rows.size());
    const bool is_past_the_board =
        !printout.answers.empty() ||
        (row_count >= board_size && (printout.empty_lines > 0 || !printout.extra.empty()));
    const std::optional<Answer> answer = parse_answer(line);
    const std::optional<PrintedRow> row = parse_row(line, row_letter(row_count));
    if (answer && (row_count > 0 || has_part(line, "!"))) {
        printout.answers.push_back(*answer);
        return answer->is_hit() ? kinds::a_hit : kinds::a_miss;
    }
    // After ten rows, a stray "x" or "..." is no eleventh.
    const bool is_stray =
        row && row_count >= board_size && row->cells.size() < printout.rows[0].cells.size();
    if (row && !is_stray && !is_past_the_board && is_below_header.value_or(true)) {
        printout.rows.push_back(*row);
        printout.empty_lines = 0;
        return kinds::a_row;
    }
    if (row_count == 0 && !is_past_the_board && !is_below_header.value_or(false)) {
        printout.before_rows.push_back(line);
        return kinds::the_header;
    }
    add_extra(printout, line);
    if (row && row->has_only_cells() && row->cells.size() >= board_size) ++printout.extra_rows;
    return std::nullopt;
}

}  // namespace

bool Answer::names(Cell shot) const {
    std::string_view last;
    for (std::string_view rest = cell; !rest.empty();) {
        const std::string_view from_the_letter = rest;
        const bool is_row = rest[0] >= 'a' && rest[0] <= 'j';
        rest.remove_prefix(1);
        const std::size_t digits = take_while(rest, is_digit).size();
        if (is_row && digits > 0) last = from_the_letter.substr(0, 1 + digits);
    }
    return last == cell_name(shot);
}

Printout parse_printout(std::string_view text) {
    Printout printout;
    std::optional<bool> is_below_header;
    if (has_part(text, column_numbers)) is_below_header = false;
    for (std::size_t count = 0; count < max_parsed_lines && !text.empty(); ++count) {
        const std::string_view piece = take_piece(text);
        std::string line(piece.substr(0, piece.find('\n')));
        // Its end is kept too, since the header may follow many prompts.
        if (line.size() > max_line_size) line.erase(max_line_size / 2, line.size() - max_line_size);
        line = without_colours(line);
        if (trimmed(line).empty()) {
            add_empty_line(printout, trimmed(text).empty());
            continue;
        }
        const std::optional<Message> kind = add_line(printout, line, is_below_header);
        if (piece.back() != '\n' && !text.empty() && !printout.unbroken) printout.unbroken = kind;
        if (has_part(line, column_numbers)) is_below_header = true;
    }
    printout.is_cut = !text.empty();
    return printout;
}

}  // namespace barquitos

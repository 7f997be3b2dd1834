#include "tester/run/printout.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// An output may be one huge line, or a flood of lines.
constexpr std::size_t max_line_size = 200;
constexpr std::size_t max_lines = 1000;

// A letter and a space, or else a short label and then cells, however they are spaced.
std::optional<PrintedRow> parse_row(const std::string& line) {
    const std::string marks = replace_all(join(words_of(line), ""), "x", "X");
    std::size_t start = marks.find_last_not_of("X.") + 1;  // npos + 1 is 0
    if (line[0] >= 'a' && line[0] <= 'z' && line[1] == ' ' && !language_of(line)) {
        start = 1;
    } else if (start == marks.size() || start > 3) {
        return std::nullopt;
    }
    return PrintedRow{line, marks.substr(0, start), marks.substr(start)};
}

bool starts_with_cell(const std::string& text) { return is_letter(text[0]) && is_digit(text[1]); }

// The first word that starts with a letter and a digit, as far as its digits go. "c9i2" is no cell.
std::string cell_in(const std::string& line) {
    for (const std::string& word : words_of(line)) {
        if (!starts_with_cell(word)) continue;
        const std::string cell = word.substr(0, word.find_first_not_of("0123456789", 1));
        return starts_with_cell(word.substr(cell.size())) ? "" : cell;
    }
    return "";
}

Answer parse_answer(const std::string& line) {
    const std::string cell = cell_in(line);
    const std::string rest = to_lower(line.substr(line.find(cell) + cell.size()));
    std::string_view number = rest;
    take_while(number, [](char c) { return !is_digit(c) && c != '-'; });
    const std::optional<int> distance =
        parse_integer<int>(number.substr(0, number.find_first_not_of("0123456789", 1)));
    const std::optional<Language> edition = language_of(rest);
    if (!edition) return {line, cell, false, distance};
    const Phrases& phrases = edition_of(*edition).phrases;
    if (has_part(rest, first_word_of(phrases.hit))) return {line, cell, true, 0};
    if (distance && !has_part(number, "e+") && !has_part(number, "0x")) {
        return {line, cell, false, distance};
    }
    const Words words = words_of(rest);
    const bool has_word =
        words.size() > words_of(phrases.miss).size() && is_in_name(words.back()[0]);
    return {line, cell, false, has_word ? std::optional(not_a_number) : std::nullopt};
}

// Takes a line off the text, or only its start if a row or an answer follows with no line break.
std::string_view take_piece(std::string_view& text) {
    const std::string_view start = text.substr(0, max_line_size);
    const std::string line(start.substr(0, start.find('\n')));
    for (std::size_t at = 1; at + 2 < line.size(); ++at) {
        if (line[at] < 'a' || line[at] > 'j') continue;
        const bool follows_cell = has_part("X.", {&line[at - 1], 1});
        const bool starts_row = (follows_cell || is_digit(line[at - 1])) && line[at + 1] == ' ' &&
                                has_part("X.", {&line[at + 2], 1});
        const bool starts_answer = is_digit(line[at + 1]) && language_of(line.substr(at)) &&
                                   (follows_cell || language_of(line.substr(0, at)));
        if (!starts_row && !starts_answer) continue;
        text.remove_prefix(at);
        return start.substr(0, at);
    }
    return take_line(text);
}

}  // namespace

Printout parse_printout(std::string_view text) {
    Printout printout;
    for (std::size_t count = 0; count < max_lines && !text.empty(); ++count) {
        const std::string_view piece = take_piece(text);
        std::string line(piece.substr(0, piece.find('\n')));
        // Its end is kept too, since the header may follow many prompts.
        if (line.size() > max_line_size) line.erase(max_line_size / 2, line.size() - max_line_size);
        const bool is_past_the_board = !printout.answers.empty();
        Message kind_of_line = kinds::the_header;
        if (trimmed(line).empty()) {
            if (!is_past_the_board) ++printout.empty_lines;
        } else if (const std::optional<PrintedRow> row = parse_row(line);
                   row && !is_past_the_board) {
            printout.rows.push_back(*row);
            printout.empty_lines = 0;
            kind_of_line = kinds::a_row;
        } else if (printout.rows.empty() && !is_past_the_board && !language_of(line)) {
            printout.before_rows.push_back(line);
        } else {
            printout.answers.push_back(parse_answer(line));
            kind_of_line = printout.answers.back().is_hit ? kinds::a_hit : kinds::a_miss;
        }
        if (piece.back() != '\n' && !text.empty() && !printout.unbroken) {
            printout.unbroken = kind_of_line;
        }
    }
    return printout;
}

}  // namespace barquitos

#include "tester/mistakes/printout.hpp"

#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// An output may be one huge line, or a flood of lines.
constexpr std::size_t max_line_size = 200;
constexpr std::size_t max_lines = 1000;

// A short label and then cells, however they are spaced.
std::optional<PrintedRow> parse_row(const std::string& line) {
    const std::string marks = replace_all(join(words_of(line), ""), "x", "X");
    const std::size_t start = marks.find_last_not_of("X.") + 1;  // npos + 1 is 0
    if (start > 1 || start == marks.size()) return std::nullopt;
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
    // Without a word that we know, one short word is taken for a hit.
    const std::optional<Language> edition = language_of(rest);
    const bool is_hit = edition ? has_part(rest, first_word_of(edition_of(*edition).phrases.hit))
                                : !distance && words_of(rest).size() == 1;
    return {line, cell, is_hit, is_hit ? 0 : distance};
}

std::optional<Tablero> board_in(const std::vector<PrintedRow>& rows) {
    Tablero board;
    for (const PrintedRow& row : rows) {
        if (row.cells.size() != board_size) return std::nullopt;
        board.emplace_back();
        for (const char cell : row.cells) board.back().push_back(cell == 'X');
    }
    return board.size() == board_size ? std::optional(board) : std::nullopt;
}

}  // namespace

Printout parse_printout(std::string_view text) {
    Printout printout;
    for (std::size_t count = 0; count < max_lines && !text.empty(); ++count) {
        const std::string line =
            replace_all(std::string(take_line(text).substr(0, max_line_size)), "\n", "");
        const bool is_past_the_board = !printout.answers.empty();
        const std::optional<PrintedRow> row = parse_row(line);
        if (trimmed(line).empty()) {
            if (!is_past_the_board) ++printout.empty_lines;
        } else if (row && !is_past_the_board) {
            printout.rows.push_back(*row);
            printout.empty_lines = 0;
        } else if (printout.rows.empty() && !is_past_the_board && !language_of(line)) {
            printout.before_rows.push_back(line);
        } else {
            printout.answers.push_back(parse_answer(line));
        }
    }
    return printout;
}

// An answer that names another cell is this shot's only if there is one answer for each shot.
Sample sample_of(const Problem& problem, std::string_view output) {
    Sample sample = {problem, parse_printout(output), std::nullopt, {}};
    sample.board = board_in(sample.printout.rows);
    const std::vector<Answer>& answers = sample.printout.answers;
    const auto has_cell = [](const Answer& answer) { return !answer.cell.empty(); };
    const bool is_in_step = answers.size() == problem.shots.size() &&
                            std::all_of(answers.begin(), answers.end(), has_cell);
    for (std::size_t index = 0; index < std::min(answers.size(), problem.shots.size()); ++index) {
        const Answer& answer = answers[index];
        if (!answer.distance || (!is_in_step && answer.cell != cell_name(problem.shots[index])))
            break;
        sample.distances.push_back(*answer.distance);
    }
    return sample;
}

}  // namespace barquitos

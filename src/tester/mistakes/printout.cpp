#include "tester/mistakes/printout.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using Texts = std::vector<std::string>;

// The row's ten cells, however they are spaced. Empty if the line is not that row.
std::string cells_in(std::string_view line, int row) {
    const std::string marks = join(words_of(line.substr(0, 100)), "");
    return marks.size() == board_size + 1 && to_lower(marks[0]) == row_letter(row) ? marks.substr(1)
                                                                                   : "";
}

// `before` is all that comes before row a. A prompt may have no newline of its own.
void check_header(std::string_view before, Findings& mistakes) {
    const std::size_t last_line = before.substr(0, before.size() - 1).rfind('\n') + 1;
    const std::size_t start = before.find_last_not_of(" 0123456789", before.size() - 2) + 1;
    const std::string_view prompt = trimmed(before.substr(0, start));
    if (!prompt.empty() && !language_of(prompt)) {
        mistakes.push_back(
            Finding(kinds::text_before_board, {in_quotes(prompt.substr(0, prompt.find('\n')))}));
    }
    const std::string_view header = before.substr(start);
    if (start > last_line ? !has_part(header, "  12345678910\n") : header != "  12345678910\n") {
        mistakes.emplace_back(kinds::wrong_header);
    }
}

// Takes the board off the text, if all its rows are there.
void read_board(std::string_view& text, Printout& printout) {
    std::string_view rest = text;
    for (std::string_view next = rest; !next.empty() && cells_in(take_line(next), 0).empty();) {
        rest = next;
    }
    const std::string_view before = text.substr(0, text.size() - rest.size());
    Tablero board = empty_board();
    bool is_spaced_well = true;
    for (int row = 0; row < board_size; ++row) {
        const std::string_view line = take_line(rest);
        const std::string cells = to_lower(cells_in(line, row));
        if (cells.empty() || cells.find_first_not_of("x.") != std::string::npos) return;
        is_spaced_well = is_spaced_well && line[1] == ' ' && line.size() == board_size + 3;
        for (int column = 0; column < board_size; ++column) {
            board[row][column] = cells[column] == 'x';
        }
    }
    check_header(before, printout.text_mistakes);
    if (!is_spaced_well) printout.text_mistakes.emplace_back(kinds::row_spacing);
    if (!starts_with(rest, "\n") || starts_with(rest, "\n\n")) {
        printout.text_mistakes.emplace_back(kinds::no_empty_line);
    }
    printout.board = board;
    text = rest;
}

// Leaves out the words that the two have in common at either end, but keeps one of each.
Finding wrong_words(Texts found, Texts wanted) {
    for (int end = 0; end < 2; ++end) {
        while (found.size() > 1 && wanted.size() > 1 && found.back() == wanted.back()) {
            found.pop_back();
            wanted.pop_back();
        }
        std::reverse(found.begin(), found.end());
        std::reverse(wanted.begin(), wanted.end());
    }
    return Finding(kinds::wrong_word, {in_quotes(join(found, " ")), in_quotes(join(wanted, " "))});
}

// The distance that the line states. Nothing if it is not clearly an answer to this shot.
std::optional<int> read_answer(std::string_view line, Cell shot, int right, Language edition,
                               Findings& mistakes) {
    Texts found = words_of(line);
    if (has_part(line, cell_name(shot) + ' ')) line.remove_prefix(line.find(cell_name(shot) + ' '));
    const std::optional<int> stated = parse_integer<int>(stated_distance(line));
    const bool has_number =
        has_part(line.substr(std::min<std::size_t>(3, line.size())), "0") || stated != 0;
    if (line.size() < 4 || line[0] != row_letter(shot.row) || !is_digit(line[1]) ||
        is_digit(line[3]) || !stated || (!has_number && words_of(line).size() > 2)) {
        return std::nullopt;
    }
    const Phrases& phrases = edition_of(edition).phrases;
    if (!has_part(line, cell_name(shot) + ' ') &&
        found[0].find_first_not_of("0123456789", 1) == std::string::npos) {
        add_new_kinds(mistakes, {Finding(kinds::wrong_cell,
                                         {in_quotes(found[0]), in_quotes(cell_name(shot))})});
        found[0] = cell_name(shot);
    }
    const bool is_hit = *stated == 0 && (!has_number || right == 0);
    Texts wanted = words_of(cell_name(shot) + ' ' + (is_hit ? phrases.hit : phrases.miss));
    const bool ends_in_number = found.back().find_first_not_of("-.0123456789") == std::string::npos;
    if (!is_hit) wanted.push_back(ends_in_number ? found.back() : std::to_string(*stated));
    if (found != wanted && language_of(line).value_or(edition) == edition) {
        if (!has_number && right != 0) {
            return std::nullopt;  // it may be a miss without its distance
        }
        add_new_kinds(mistakes, {wrong_words(found, wanted)});
    }
    return stated;
}

}  // namespace

Printout read_printout(const Problem& problem, std::string_view text, Language edition) {
    Printout printout;
    read_board(text, printout);
    if (!printout.board) return {};
    const DistanceMap distances = distance_map(board_of(problem.fleet));
    Printout whole = printout;
    whole.answers.emplace();
    for (const Cell shot : problem.shots) {
        const std::string_view line = trimmed(take_filled_line(text)).substr(0, 200);
        const int right = distances[shot.row][shot.column];
        const std::optional<int> answer =
            read_answer(line, shot, right, edition, whole.text_mistakes);
        if (!answer) return printout;
        whole.answers->push_back(*answer);
        if (*answer == right || ++whole.wrong_answers > 1) continue;
        whole.wrong_answer = {
            Finding(kinds::also_answers, {'\'' + visible(line.substr(0, 60)) + '\''}),
            wrong_shot(problem.fleet, shot, right)};
    }
    return whole;
}

}  // namespace barquitos

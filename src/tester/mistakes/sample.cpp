#include "tester/mistakes/sample.hpp"

#include <utility>

#include "tester/run/verdict.hpp"

namespace barquitos {
namespace {

std::optional<Tablero> board_in(const std::vector<PrintedRow>& rows) {
    if (rows.size() != board_size || !are_even(rows) || rows[0].cells.size() != board_size) {
        return {};
    }
    Tablero board;
    for (const PrintedRow& row : rows) {
        board.emplace_back();
        for (const char cell : row.cells) board.back().push_back(cell == 'X');
    }
    return board;
}

// Is `wanted` what is left of `found` once some characters are taken out? The 1 of "distancia 1" is
// not sought in 10 or in 2147483647.
bool is_within(std::string_view wanted, std::string_view found) {
    for (std::size_t at = 0; at < found.size() && !wanted.empty(); ++at) {
        const bool ends_distance = is_digit(wanted[0]) && wanted.substr(1, 1) == "\n";
        const bool number_goes_on = at + 1 < found.size() && is_digit(found[at + 1]);
        if (found[at] == wanted[0] && !(ends_distance && number_goes_on)) wanted.remove_prefix(1);
    }
    return wanted.empty();
}

// The first text that `found` has in the midst of `wanted`. It is "" if there is only white space,
// and nothing if some of `wanted` is not there.
std::optional<std::string> inserted_text(std::string_view wanted, std::string_view found) {
    if (!is_within(wanted, found)) return std::nullopt;
    for (const std::string& line : split(wanted, '\n')) {
        const std::string_view from_the_line = found;
        std::string_view due = line;
        while (!(due = trimmed(due)).empty() && (found = trimmed(found))[0] == due[0]) {
            due.remove_prefix(1);
            found.remove_prefix(1);
        }
        if (due.empty()) continue;
        if (has_part(from_the_line, line)) {  // "busco" only seemed to begin "b2 tocado!"
            found = trimmed(from_the_line);
            due = line;
        }
        const std::string_view text = take_line(found);
        return std::string(trimmed(text.substr(0, text.rfind(due))));  // "x=1 tocado!" gives "x=1"
    }
    return "";
}

// "x=1" of "x=1 b2 tocado!", or of "b2 tocado! x=1". A single mark after the cell is rather a typo.
std::string extra_in(const Answer& answer, Cell shot) {
    const std::optional<Language> edition = language_of(answer.line);
    if (!edition || !answer.names(shot)) return "";
    const Phrases& phrases = edition_of(*edition).phrases;
    std::string plain = cell_name(shot) + ' ' + (answer.is_hit() ? phrases.hit : phrases.miss);
    if (!answer.is_hit() && answer.distance.value_or(not_a_number) != not_a_number) {
        plain += ' ' + std::to_string(*answer.distance);
    }
    const bool ends_in_any_word = !answer.distance || answer.distance == not_a_number;
    const std::string end = ends_in_any_word ? "" : "$";
    const std::string text = inserted_text(plain + end, answer.line + end).value_or("");
    return text.size() > 1 || answer.cell != cell_name(shot) ? text : "";
}

// "d8" or "d8j10".
bool is_only_cells(std::string_view text) {
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        if (take_while(text, is_letter).size() != 1 || take_while(text, is_digit).empty()) {
            return false;
        }
    }
    return true;
}

// Is each answer meant for the shot in its place, even if it names another cell, or all name none?
bool is_in_step(const std::vector<Answer>& answers, const Shots& shots) {
    Words named;
    Words fired;
    for (const Answer& answer : answers) named.push_back(answer.cell);
    for (const Cell shot : shots) fired.push_back(cell_name(shot));
    const auto unnamed = static_cast<std::size_t>(std::count(named.begin(), named.end(), ""));
    return named.size() == fired.size() && (unnamed == 0 || unnamed == named.size()) &&
           !std::is_permutation(named.begin(), named.end(), fired.begin());
}

}  // namespace

bool are_even(const std::vector<PrintedRow>& rows) {
    return rows.size() > 1 && std::all_of(rows.begin(), rows.end(), [&](const PrintedRow& row) {
               return row.cells.size() == rows[0].cells.size() && row.has_only_cells();
           });
}

Sample::Sample(Problem its_problem, std::string_view output, bool is_whole_output)
    : problem(std::move(its_problem)),
      right(distance_map(board_of(problem.fleet))),
      printout(parse_printout(is_whole_output ? output : output.substr(0, output.rfind('\n') + 1))),
      is_whole(is_whole_output && !printout.is_cut && problem.shots.size() <= max_parsed_lines),
      board(board_in(printout.rows)),
      extra(printout.extra) {
    problem.shots.resize(std::min(problem.shots.size(), max_parsed_lines));
    match_answers();
    for (std::size_t shot = 0; shot < answers.size(); ++shot) {
        const std::string text = extra_in(answers[shot], problem.shots[shot]);
        if (!text.empty()) extra.push_back(text);
    }
    // The cell alone is the start of an answer that is not written yet.
    erase_where(extra, is_only_cells);
    // Of several boards, the first may be one that the program had not finished.
    if (printout.extra_rows > 0 && has_wrong_board()) board.reset();
    compare_with_right_text(output);
}

void Sample::compare_with_right_text(std::string_view output) {
    const std::string_view header = "  12345678910";
    output.remove_prefix(has_part(output, header) ? output.find(header) : 0);
    const std::string text = without_colours(std::string(output.substr(0, max_excess_output)));
    interruption =
        inserted_text(right_output(problem, language_of(text).value_or(Language::es)), text);
    if (board) return;
    if (const auto in_board = inserted_text(drawing(board_of(problem.fleet)), text)) {
        // More cells, or a letter and its cells, only make the board too large.
        is_broken_up =
            in_board->find_first_not_of("X. ", in_board->size() > 1 ? 1 : 0) != std::string::npos ||
            (!in_board->empty() && !are_even(printout.rows));
        if (is_broken_up) extra.insert(extra.begin(), *in_board);
    } else if (printout.rows.empty() && printout.extra_rows == 0 && !has_two_answers &&
               extra.size() >= board_size) {
        append(printout.before_rows, std::exchange(extra, {}));  // rows such as [True, False, ...]
    }
}

// A shot that the answers pass over gets Meaning::nothing.
void Sample::match_answers() {
    const Shots& shots = problem.shots;
    if (is_in_step(printout.answers, shots)) {
        answers = printout.answers;
        return;
    }
    for (std::size_t printed = 0; printed < printout.answers.size(); ++printed) {
        const Answer& answer = printout.answers[printed];
        std::size_t shot = answers.size();
        while (shot < shots.size() && !answer.names(shots[shot])) ++shot;
        if (shot < shots.size()) {
            answers.resize(shot);
            answers.push_back(answer);
        } else if (!answers.empty() && answer.names(shots[answers.size() - 1])) {
            add_second_answer(answer);
        } else if (!has_an_answer(answer.line)) {
            extra.push_back(answer.line);
        } else if (printed < shots.size()) {  // any later one comes of reading past the end
            answers.assign(shots.size(), {Meaning::unclear});
            return;
        }
    }
    if (is_whole) answers.resize(shots.size());
}

void Sample::add_second_answer(const Answer& second) {
    Answer& first = answers.back();
    // A program that reads past the end of its input repeats its last answer.
    if (answers.size() == problem.shots.size() && second.line == first.line) return;
    if (!has_an_answer(first.line) && has_an_answer(second.line)) {
        extra.push_back(std::exchange(first, second).line);
        return;
    }
    extra.push_back(second.line);
    if (!has_an_answer(second.line)) return;
    has_two_answers = true;
    if (second.line != first.line) first = {Meaning::unclear, first.line, first.cell};
}

// A board that a crash has cut short, or that extra text has broken up, is not a wrong one.
bool Sample::has_wrong_board() const {
    if (board) return board != board_of(problem.fleet);
    const Words& above = printout.before_rows;
    const bool has_begun = !printout.rows.empty() ||
                           has_part(replace_all(join(above, "\n"), " ", ""), "1234") ||
                           (above.size() >= board_size && !printout.answers.empty());
    const bool has_ended = is_whole || printout.empty_lines > 0 || !printout.answers.empty();
    return has_begun && has_ended && !is_broken_up &&
           (extra.empty() || (are_even(printout.rows) && printout.extra_rows == 0));
}

int Sample::right_distance(std::size_t shot) const {
    return right[problem.shots[shot].row][problem.shots[shot].column];
}

std::optional<std::size_t> Sample::first_wrong_answer() const {
    for (std::size_t shot = 0; shot < answers.size(); ++shot) {
        if (answers[shot].is_wrong(right_distance(shot))) return shot;
    }
    return std::nullopt;
}

}  // namespace barquitos

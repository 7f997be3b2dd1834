#include "tester/mistakes/sample.hpp"

namespace barquitos::tester {
namespace {

std::vector<PrintedRow> rows_in(const Pairs& pairs) {
    std::vector<PrintedRow> rows;
    for (const Pair& pair : pairs) {
        if (pair.looks_like(Look::row)) rows.push_back(*read_row(pair.printed->text));
    }
    return rows;
}

std::optional<Tablero> board_in(const std::vector<PrintedRow>& rows) {
    if (rows.size() != board_size || !are_even(rows) || rows[0].cells.size() != board_size) {
        return std::nullopt;
    }
    Tablero board;
    for (const PrintedRow& row : rows) {
        board.emplace_back();
        for (const char cell : row.cells) board.back().push_back(cell == 'X');
    }
    return board;
}

std::vector<Answer> answers_in(const Pairs& pairs) {
    std::vector<Answer> answers;
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
        if (!pair->right || !pair->right->shot) continue;
        // If stray text follows the answer, it may be the rest of that answer.
        const bool is_followed = pair + 1 != pairs.end() && pair[1].match == Match::stray &&
                                 pair[1].looks_like(Look::other);
        const bool is_clear = pair->match == Match::equal || (pair->printed && !is_followed);
        const Answer answer = is_clear ? *read_answer(pair->printed->text) : Answer();
        // An answer counts only if it names exactly its shot, or it may be meant for another one.
        const Words start = words_of(answer.start, ":>");
        const bool names_shot = !start.empty() && start.back() == cell_name(*pair->right->shot);
        answers.push_back(names_shot ? answer : Answer());
    }
    return answers;
}

}  // namespace

std::optional<std::size_t> Sample::first_wrong_answer() const {
    for (std::size_t shot = 0; shot < answers.size(); ++shot) {
        if (answers[shot].is_wrong(right_distance(shot))) return shot;
    }
    return std::nullopt;
}

std::optional<Cell> Sample::first_wrong_distance() const {
    for (std::size_t shot = 0; shot < answers.size(); ++shot) {
        const int distance = right_distance(shot);
        if (distance > 0 && !answers[shot].is_hit() && answers[shot].is_wrong(distance)) {
            return problem.shots[shot];
        }
    }
    return std::nullopt;
}

Sample sample_of(const Printout& printout, Language edition, const Words& extra) {
    const Pairs pairs = align(printout, edition, extra);
    const std::vector<PrintedRow> rows = rows_in(pairs);
    return {printout,
            pairs,
            rows,
            board_in(rows),
            answers_in(pairs),
            distance_map(board_of(printout.problem.fleet)),
            extra};
}

Samples samples_of(const std::vector<Printout>& printouts, Language edition) {
    const Words extra = extra_text_in(printouts, edition);
    Samples samples;
    for (const Printout& printout : printouts) {
        samples.push_back(sample_of(printout, edition, extra));
    }
    return samples;
}

bool are_even(const std::vector<PrintedRow>& rows) {
    return rows.size() > 1 && all_of(rows, [&](const PrintedRow& row) {
               return row.cells.size() == rows[0].cells.size() &&
                      row.cells.find_first_not_of("X.") == std::string::npos;
           });
}

}  // namespace barquitos::tester

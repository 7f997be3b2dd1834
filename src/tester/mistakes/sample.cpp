#include "tester/mistakes/sample.hpp"

namespace barquitos {
namespace {

std::vector<PrintedRow> rows_in(const Lines& lines) {
    std::vector<PrintedRow> rows;
    for (const Line& line : lines) {
        if (line.look == Look::row) rows.push_back(*read_row(line.printed));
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

std::vector<Answer> answers_in(const Lines& lines) {
    std::vector<Answer> answers;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->part != Part::hit && line->part != Part::miss) continue;
        // The answer may go on in that text.
        const bool is_followed = line + 1 != lines.end() && line[1].match == Match::unclear &&
                                 line[1].look == Look::other;
        const bool is_clear =
            line->match == Match::equal || (line->match == Match::changed && !is_followed);
        const Answer answer = is_clear ? *read_answer(line->printed) : Answer();
        // If it does not name its shot, it may be meant for another.
        answers.push_back(cell_named_in(answer.start) == cell_named_in(line->right) ? answer
                                                                                    : Answer());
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

Samples samples_of(const std::vector<Printout>& printouts, Language edition) {
    const Words extra = extra_text_in(printouts, edition);
    Samples samples;
    for (const Printout& printout : printouts) {
        const Lines lines = align(printout, edition, extra);
        const std::vector<PrintedRow> rows = rows_in(lines);
        samples.push_back({printout, lines, rows, board_in(rows), answers_in(lines),
                           distance_map(board_of(printout.problem.fleet))});
    }
    return samples;
}

bool are_even(const std::vector<PrintedRow>& rows) {
    return rows.size() > 1 && all_of(rows, [&](const PrintedRow& row) {
               return row.cells.size() == rows[0].cells.size() &&
                      row.cells.find_first_not_of("X.") == std::string::npos;
           });
}

}  // namespace barquitos

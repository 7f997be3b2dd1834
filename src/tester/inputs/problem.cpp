#include "tester/inputs/problem.hpp"

#include "judge/problem_reader.hpp"

namespace barquitos::tester {

std::vector<Cell> nearest_ship_cells(const Tablero& board, Cell shot) {
    std::vector<Cell> nearest;
    for (int reach = 0; nearest.empty() && reach < board_size; ++reach) {
        nearest = cells_where(statement_size.around(shot, reach),
                              [&](Cell cell) { return board[cell.row][cell.column]; });
    }
    return nearest;
}

Problem read_problem(Source& source, const std::string& name) {
    TextReader text(source, name);
    Scanner scanner(text);
    Problem problem = {read_fleet(scanner), {}};
    while (const std::optional<Cell> shot = read_shot(scanner)) problem.shots.push_back(*shot);
    return problem;
}

std::string input_text(const Problem& problem) {
    std::string text;
    for (const Ship& ship : problem.fleet) text += ship_text(ship) + '\n';
    text += '\n';
    for (const Cell shot : problem.shots) text += cell_name(shot) + '\n';
    return text;
}

std::string right_output(const Problem& problem, Language language) {
    const Phrases& phrases = edition_of(language).phrases;
    const Tablero board = board_of(problem.fleet);
    const DistanceMap distances = distance_map(board);
    std::string output = drawing(board) + '\n';
    output.reserve(max_output_size(problem));
    for (const Cell shot : problem.shots) output += answer(distances, shot, phrases) + '\n';
    return output;
}

}  // namespace barquitos::tester

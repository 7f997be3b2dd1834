#include "tester/problem.hpp"

namespace barquitos {

std::vector<Cell> nearest_ship_cells(const Tablero& board, Cell shot) {
    std::vector<Cell> nearest;
    for (int reach = 0; nearest.empty() && reach < board_size; ++reach) {
        nearest = cells_where(statement_size.around(shot, reach),
                              [&](Cell cell) { return board[cell.row][cell.column]; });
    }
    return nearest;
}

std::string input_text(const Problem& problem) {
    std::string text;
    for (const Ship& ship : problem.fleet) text += ship_text(ship) + '\n';
    text += '\n';
    for (const Cell shot : problem.shots) text += cell_name(shot) + '\n';
    return text;
}

std::string right_output(const Problem& problem, const Phrases& phrases) {
    const Tablero board = board_of(problem.fleet);
    const DistanceMap distances = distance_map(board);
    std::string output = drawing(board) + '\n';
    for (const Cell shot : problem.shots) output += answer(distances, shot, phrases) + '\n';
    return output;
}

}  // namespace barquitos

// How far every cell is from the nearest ship, in time proportional to the number of cells.
#ifndef BARQUITOS_DISTANCE_MAP_HPP
#define BARQUITOS_DISTANCE_MAP_HPP

#include <queue>
#include <vector>

#include "barquitos/board.hpp"

namespace barquitos {

// distances[row][column] is 0 on a ship, 1 beside one (diagonals count), and so on.
typedef std::vector<std::vector<int>> DistanceMap;

// The distance of every cell on a board that has no ship.
constexpr int no_ship = -1;

// A breadth-first search that starts from all the ships at once. A step goes to any of the eight
// neighbours, so the steps between two cells are the larger of their row and column differences.
inline DistanceMap distance_map(const Tablero& board) {
    DistanceMap distances;
    std::queue<Cell> pending;
    for (int row = 0; row < static_cast<int>(board.size()); ++row) {
        distances.emplace_back(board[row].size(), no_ship);
        for (int column = 0; column < static_cast<int>(board[row].size()); ++column) {
            if (!board[row][column]) continue;
            distances[row][column] = 0;
            pending.push(Cell{row, column});
        }
    }
    // Cells leave the queue nearest first, so the first distance that a cell gets is its least.
    while (!pending.empty()) {
        const Cell from = pending.front();
        pending.pop();
        for (int row = from.row - 1; row <= from.row + 1; ++row) {
            for (int column = from.column - 1; column <= from.column + 1; ++column) {
                const Cell to = {row, column};
                if (!contains(board, to) || distances[row][column] != no_ship) continue;
                distances[row][column] = distances[from.row][from.column] + 1;
                pending.push(to);
            }
        }
    }
    return distances;
}

}  // namespace barquitos

#endif

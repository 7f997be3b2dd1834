#include <barquitos/judge.hpp>
#include <iostream>

int main() {
    using namespace barquitos;
    Tablero board = empty_board(3, 6);
    place(board, Ship{Cell{0, 1}, 2, Orientation::vertical});
    const DistanceMap distances = distance_map(board);
    std::cout << drawing(board) << answer(distances, Cell{2, 5}, english) << '\n';
}

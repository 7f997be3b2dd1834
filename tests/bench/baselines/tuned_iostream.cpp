// A good competitive solution: untied, unsynchronised iostreams, and distances computed once.
#include <iostream>

#include "barquitos/judge.hpp"

int main() {
    using namespace barquitos;
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    Tablero board = empty_board();
    Ship ship = {};
    for (int count = 0; count < fleet_size && std::cin >> ship; ++count) place(board, ship);
    std::cout << drawing(board) << '\n';
    const DistanceMap distances = distance_map(board);
    char letter = 0;
    int number = 0;
    while (std::cin >> letter >> number) {
        const int distance = distances[letter - 'a'][number - 1];
        std::cout << letter << number;
        if (distance == 0) {
            std::cout << " tocado!\n";
        } else {
            std::cout << " agua! barco mas cercano a distancia " << distance << '\n';
        }
    }
}

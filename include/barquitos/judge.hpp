// The whole problem: read the ships, draw the board, answer each shot with one look-up.
#ifndef BARQUITOS_JUDGE_HPP
#define BARQUITOS_JUDGE_HPP

#include <cassert>
#include <istream>
#include <ostream>
#include <string>

#include "barquitos/distance_map.hpp"
#include "barquitos/phrases.hpp"
#include "barquitos/ship.hpp"

namespace barquitos {

constexpr int fleet_size = 10;

// The line for a shot on the board, without its newline.
inline std::string answer(const DistanceMap& distances, Cell shot, const Phrases& phrases) {
    assert(shot.row >= 0 && shot.row < static_cast<int>(distances.size()));
    assert(shot.column >= 0 && shot.column < static_cast<int>(distances[shot.row].size()));
    const int distance = distances[shot.row][shot.column];
    if (distance == 0) return cell_name(shot) + ' ' + phrases.hit;
    return cell_name(shot) + ' ' + phrases.miss + ' ' + std::to_string(distance);
}

// Stops at the end of the input, or fails `in` at the first thing that has no answer.
inline void judge(std::istream& in, std::ostream& out, const Phrases& phrases) {
    Tablero board = empty_board();
    for (int count = 0; count < fleet_size; ++count) {
        Ship ship = {};
        if (!(in >> ship)) return;
        place(board, ship);
    }
    out << drawing(board) << '\n';
    const DistanceMap distances = distance_map(board);
    Cell shot = {};
    // Looking for the end first tells a finished input from a broken one.
    while (!in.eof() && !(in >> std::ws).eof() && in >> shot) {
        out << answer(distances, shot, phrases) << '\n';
    }
}

}  // namespace barquitos

#endif

// A ship and the cells it covers.
#ifndef BARQUITOS_SHIP_HPP
#define BARQUITOS_SHIP_HPP

#include <cassert>
#include <istream>

#include "barquitos/board.hpp"

namespace barquitos {

enum class Orientation { horizontal, vertical };

// A ship runs right (horizontal) or down (vertical) from its start.
struct Ship {
    Cell start;
    int length;
    Orientation orientation;
};

// The ship's cell number `index`, from 0 (its start) to its length less one.
inline Cell ship_cell(const Ship& ship, int index) {
    if (ship.orientation == Orientation::vertical) {
        return Cell{ship.start.row + index, ship.start.column};
    }
    return Cell{ship.start.row, ship.start.column + index};
}

// Is there a ship at all, and is the whole of it on the board? Other ships do not matter.
inline bool fits(const Tablero& board, const Ship& ship) {
    for (int index = 0; index < ship.length; ++index) {
        if (!contains(board, ship_cell(ship, index))) return false;
    }
    return ship.length >= 1;
}

inline void place(Tablero& board, const Ship& ship) {
    assert(fits(board, ship));
    for (int index = 0; index < ship.length; ++index) {
        const Cell cell = ship_cell(ship, index);
        board[cell.row][cell.column] = true;
    }
}

// Reads a ship such as "b2 5 h". One that does not fit the statement's board fails the stream.
inline std::istream& operator>>(std::istream& in, Ship& ship) {
    Ship found = {};
    char letter = 0;
    in >> found.start >> found.length >> letter;
    found.orientation = letter == 'v' ? Orientation::vertical : Orientation::horizontal;
    if ((letter != 'h' && letter != 'v') || !fits(empty_board(), found)) {
        in.setstate(std::ios::failbit);
    }
    if (in) ship = found;
    return in;
}

}  // namespace barquitos

#endif

// The board, its cells, and how both are written.
#ifndef BARQUITOS_BOARD_HPP
#define BARQUITOS_BOARD_HPP

#include <cassert>
#include <istream>
#include <string>
#include <vector>

namespace barquitos {

// board[row][column] is true where there is a ship. All the rows have the same length.
typedef std::vector<std::vector<bool>> Tablero;

// The statement's board has this many rows, and as many columns.
constexpr int board_size = 10;

// Rows and columns count from 0: a1 is {0, 0} and j10 is {9, 9}.
struct Cell {
    int row;
    int column;
};

inline bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }

inline bool operator!=(Cell a, Cell b) { return !(a == b); }

inline Tablero empty_board(int rows = board_size, int columns = board_size) {
    assert(rows >= 0 && columns >= 0);
    return Tablero(rows, std::vector<bool>(columns, false));
}

inline bool contains(const Tablero& board, Cell cell) {
    return cell.row >= 0 && cell.row < static_cast<int>(board.size()) && cell.column >= 0 &&
           cell.column < static_cast<int>(board[cell.row].size());
}

// Rows are named by letters, so only the first 26 have a name.
inline char row_letter(int row) {
    assert(row >= 0 && row < 26);
    return static_cast<char>('a' + row);
}

inline std::string cell_name(Cell cell) {
    return row_letter(cell.row) + std::to_string(cell.column + 1);
}

// The column numbers, then a line for each row: X is a ship and a dot is water.
inline std::string drawing(const Tablero& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = rows == 0 ? 0 : static_cast<int>(board[0].size());
    std::string text = "  ";
    for (int column = 1; column <= columns; ++column) text += std::to_string(column);
    text += '\n';
    for (int row = 0; row < rows; ++row) {
        text += row_letter(row);
        text += ' ';
        for (const bool has_ship : board[row]) text += has_ship ? 'X' : '.';
        text += '\n';
    }
    return text;
}

// Reads a cell such as "j10". One that is off the statement's board fails the stream.
inline std::istream& operator>>(std::istream& in, Cell& cell) {
    char letter = 0;
    int number = 0;  // a number and not a second char, because "10" has two digits
    in >> letter >> number;
    if (letter < 'a' || letter >= 'a' + board_size || number < 1 || number > board_size) {
        in.setstate(std::ios::failbit);
    }
    if (in) cell = Cell{letter - 'a', number - 1};
    return in;
}

}  // namespace barquitos

#endif

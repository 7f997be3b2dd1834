#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<bool>> Tablero;

const int SIZE = 10;

void read_ships(Tablero& board) {
    for (int i = 0; i < 10; ++i) {
        char letter, direction;
        int column, length;
        cin >> letter >> column >> length >> direction;
        for (int k = 0; k < length; ++k) {
            if (direction == 'h') board[letter - 'a'][column - 1 + k] = true;
            else board[letter - 'a' + k][column - 1] = true;
        }
    }
}

void print_board(const Tablero& board) {
    cout << "  12345678910" << endl;
    for (int i = 0; i < SIZE; ++i) {
        cout << char('a' + i) << ' ';
        for (int j = 0; j < SIZE; ++j) cout << (board[i][j] ? 'X' : '.');
        cout << endl;
    }
    cout << endl;
}

bool has_ship(const Tablero& board, int row, int col) {
    return row >= 0 and row < SIZE and col >= 0 and col < SIZE and board[row][col];
}

bool on_rays(const Tablero& board, int row, int col, int d) {
    return has_ship(board, row - d, col) or has_ship(board, row + d, col)
        or has_ship(board, row, col - d) or has_ship(board, row, col + d);
}

bool on_corners(const Tablero& board, int row, int col, int d) {
    for (int k = 1; k <= d; ++k) {
        if (has_ship(board, row - d, col - k) or has_ship(board, row - k, col - d)) return true;
        if (has_ship(board, row - d, col + k) or has_ship(board, row - k, col + d)) return true;
        if (has_ship(board, row + d, col - k) or has_ship(board, row + k, col - d)) return true;
        if (has_ship(board, row + d, col + k) or has_ship(board, row + k, col + d)) return true;
    }
    return false;
}

int nearest(const Tablero& board, int row, int col) {
    int d = 1;
    while (not on_rays(board, row, col, d) and not on_corners(board, row, col, d)) ++d;
    return d;
}

int main() {
    Tablero board(SIZE, vector<bool>(SIZE, false));
    read_ships(board);
    print_board(board);
    char letter;
    int column;
    while (cin >> letter >> column) {
        int row = letter - 'a';
        cout << letter << column;
        if (board[row][column - 1]) cout << " tocado!" << endl;
        else {
            cout << " agua! barco mas cercano a distancia ";
            cout << nearest(board, row, column - 1) << endl;
        }
    }
}

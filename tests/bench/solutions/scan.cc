#include <algorithm>
#include <cstdlib>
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

int nearest(const Tablero& board, int row, int col) {
    int best = SIZE;
    for (int i = 0; i < SIZE; ++i) {
        for (int j = 0; j < SIZE; ++j) {
            if (board[i][j]) {
                int d = max(abs(i - row), abs(j - col));
                if (d < best) best = d;
            }
        }
    }
    return best;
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

#include <iostream>
#include <queue>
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

const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int nearest(const Tablero& board, int row, int col) {
    vector<vector<int>> dist(SIZE, vector<int>(SIZE, -1));
    queue<pair<int, int>> pending;
    dist[row][col] = 0;
    while (not board[row][col]) {
        for (int k = 0; k < 8; ++k) {
            int r = row + DR[k];
            int c = col + DC[k];
            if (r >= 0 and r < SIZE and c >= 0 and c < SIZE and dist[r][c] == -1) {
                dist[r][c] = dist[row][col] + 1;
                pending.push(make_pair(r, c));
            }
        }
        row = pending.front().first;
        col = pending.front().second;
        pending.pop();
    }
    return dist[row][col];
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

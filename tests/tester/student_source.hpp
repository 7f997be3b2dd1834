// A right solution as a student would write it, for tests to spoil.
#pragma once

#include <string>

#include "support/texts.hpp"
#include "tester/findings/note_kinds.hpp"

namespace barquitos::tester {

inline const std::string student_source = R"(#include <cassert>
#include <climits>
#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<bool>> Tablero;

int nearest(const Tablero& board, int row, int column) {
    int best = 99;
    for (int i = 0; i < 10; ++i)
        for (int j = 0; j < 10; ++j)
            if (board[i][j]) best = min(best, max(abs(i - row), abs(j - column)));
    return best;
}

int main() {
    Tablero board(10, vector<bool>(10));
    char row = 'a', way = 'h';
    int column = 1, length = 0;
    for (int ship = 0; ship < 10; ++ship) {
        cin >> row >> column >> length >> way;
        while (length--) board[row - 'a' + (way == 'v') * length][column - 1 + (way == 'h') * length] = true;
    }
    cout << "  12345678910\n";
    for (char letter = 'a'; letter <= 'j'; ++letter) {
        cout << letter << ' ';
        for (bool ship : board[letter - 'a']) cout << (ship ? 'X' : '.');
        cout << '\n';
    }
    cout << '\n';
    while (cin >> row >> column) {
        int distance = nearest(board, row - 'a', column - 1);
        cout << row << column;
        if (distance == 0) cout << " tocado!\n";
        else cout << " agua! barco mas cercano a distancia " << distance << '\n';
    }
}
)";

inline const std::string python_source = R"(import sys
words = sys.stdin.read().split()
ships = {(ord(cell[0]) + step * (way == "v"), int(cell[1:]) + step * (way == "h"))
         for cell, length, way in zip(*[iter(words[:30])] * 3) for step in range(int(length))}
print("  12345678910")
for row in "abcdefghij":
    print(row, "".join(".X"[(ord(row), column) in ships] for column in range(1, 11)))
print()
for shot in words[30:]:
    far = min(max(abs(ord(shot[0]) - row), abs(int(shot[1:]) - column)) for row, column in ships)
    print(shot, f"agua! barco mas cercano a distancia {far}" if far else "tocado!")
)";

// The statement goes on line 34, where it runs for each shot.
inline std::string source_with(const std::string& statement) {
    return replace_all(student_source, "cout << row << column;",
                       statement + "\n cout << row << column;");
}

// It adds the row difference and the column difference.
inline std::string manhattan_source() {
    return replace_all(student_source, "max(abs(i - row), abs(j - column))",
                       "abs(i - row) + abs(j - column)");
}

// A way to find the nearest ship, and what `test` should say of its cost.
struct Search {
    const Kind& kind;
    std::string source;
};

inline std::string outward_source() {
    const std::size_t start = student_source.find("    int best");
    return student_source.substr(0, start) + R"(    for (int reach = 0;; ++reach)
        for (int i = max(row - reach, 0); i <= min(row + reach, 9); ++i)
            for (int j = max(column - reach, 0); j <= min(column + reach, 9); ++j)
                if (board[i][j]) return reach;
)" + student_source.substr(student_source.find("}\n", start));
}

// The README's: its squares lack their last column.
inline std::string narrow_source() {
    const std::string narrow =
        replace_all(outward_source(), "j <= min(column + reach, 9)", "j < min(column + reach, 10)");
    return replace_all(narrow, "for (int reach = 0;;",
                       "if (board[row][column]) return 0;\n    for (int reach = 1;;");
}

// It reads one column too many, and its typedef has another name.
inline std::string overrunning_source() {
    return replace_all(replace_all(student_source, "j < 10; ++j)", "j <= 10; ++j)"), "Tablero",
                       "Matriz");
}

inline const std::vector<Search> searches = {
    {kinds::searches_outward, outward_source()},
    {kinds::scans_the_board, student_source},
    {kinds::costly_miss,
     replace_all(replace_all(student_source, "if (board[i][j])", "if (ship_at(board, i, j))"),
                 "int nearest(",
                 "bool ship_at(Tablero copy, int i, int j) { return copy[i][j]; }\nint nearest(")},
    // It computes every distance at its first shot.
    {kinds::cheap_miss,
     replace_all(
         student_source, "int distance = nearest(board, row - 'a', column - 1);",
         "static vector<int> all;\n"
         "for (int k = all.size(); k < 100; ++k) all.push_back(nearest(board, k / 10, k % 10));\n"
         "int distance = all[10 * (row - 'a') + column - 1];")},
};

}  // namespace barquitos::tester

// Programs that are half written, or that print too much, and what the report says of each.
#pragma once

#include "support/kinds.hpp"
#include "tester/student_source.hpp"

namespace barquitos::tester {

struct HalfWritten {
    const Kind& kind;
    std::string marks;  // the CSV's board, hits and distances
    std::string words;  // of the report
    std::string source;
    std::string verdict = "WA";
};

inline std::string changed(const std::string& source, const std::string& from,
                           const std::string& to) {
    REQUIRE(has_part(source, from));
    return replace_all(source, from, to);
}

inline std::string ending_with(const std::string& statement) {
    return student_source.substr(0, student_source.rfind('}')) + statement + "\n}\n";
}

inline std::vector<HalfWritten> half_written_cpp() {
    const std::string& right = student_source;
    const std::string shots = "    while (cin >> row >> column) {";
    return {
        {kinds::missing_hits, "right,missing,missing", "'b2 tocado!'",
         changed(right, shots, "#if 0\n" + shots) + "#endif\n}"},
        {kinds::missing_distances, "right,right,missing", "distancia 2'",
         changed(right, "else cout", "// ")},
        {kinds::unanswered_shots, "right,missing,missing", "nothing after the board",
         changed(right, shots, "while (cin >> length >> column) {")},
        {kinds::extra_output, "right,right,right", "print it with cerr,",
         changed(changed(changed(right, "99;",
                                 "99; if (!board[row][column]) cout << \"row \" << row << endl;"),
                         "nearest(board, row - 'a', column - 1)",
                         "board[row - 'a'][column - 1] ? 0 : 1"),
                 "<< distance <<", "<< nearest(board, row - 'a', column - 1) <<")},
        {kinds::several_answers, "right,right,right", "gets 2 answers",
         changed(right, "else cout <<", "if (distance == 0) cout << row << column;\ncout <<")},
        {kinds::board_copied, "wrong,,", "s.cc:8: this function gets a copy",
         changed(changed(right, "while (length--)", "put(board); //"), "Tablero;\n",
                 "Tablero;\nvoid put(Tablero t) { t[0][0] = true; }")},
        {kinds::board_empty, "wrong,,", "in that order",
         changed(changed(right, "length >> way", "way >> length"), "length--", "length-- > 0")},
        {kinds::printf_and_cout, "right,,", "",
         changed(right, "cout << row << column;", "printf(\"%c%d\", row, column);")},
        {kinds::extra_empty_line, "right,right,right", "after the last answer",
         ending_with("cout << endl;"), "PE"},
        {kinds::several_unused, "right,right,wrong", "answers 7 to every miss",
         changed(changed(right, "<< distance <<", "<< stub(board, 0, 0) <<"), "int main",
                 "int stub(const Tablero& t, int x, int y) { return 7; }\nint main"),
         "CE"},
    };
}

inline std::vector<HalfWritten> half_written_python() {
    const std::string& right = python_source;
    const std::string answer = "    print(shot, f";
    return {
        {kinds::missing_board, "missing,missing,missing", "", "for _ in range(10): input()"},
        {kinds::missing_board, "missing,missing,missing", "",
         "def draw():\n    print()\nfor _ in range(10): input()"},
        {kinds::missing_distances, "right,right,missing", "",
         changed(right, answer, "    if not far: print(shot, f")},
        {kinds::missing_distances, "right,right,missing", "",
         changed(right, " barco mas cercano a distancia {far}", "")},
        {kinds::missing_hits, "right,missing,right", "",
         changed(changed(right, answer, "    if far: print(shot, f"), "tocado!", "")},
        {kinds::skipped_part, "right,missing,right", "s.py:11: the 'tocado!'",
         changed(right, answer, "    if far: print(shot, f")},
        {kinds::skipped_part, "missing,right,right", "s.py:5: the '12345678910'",
         changed(changed(changed(right, "print(\"  1", "if 0: print(\"  1"), "print()", ""),
                 "\"abcdefghij\"", "''")},
        {kinds::wrong_word, "right,right,wrong", "should have 'agua!'",
         changed(right, "agua! barco mas cercano a distancia ", "")},
        {kinds::answers_none, "right,right,wrong", "", changed(right, "cia {far}", "cia {None}")},
        {kinds::notebook, ",,", "", R"({"cells": [{"execution_count": null}], "nbformat": 4})"},
        {kinds::unset_local, ",,", "s.py:3: 'hits' is", "hits = 0\ndef f():\n    hits += 1\nf()"},
        {kinds::missing_cell, "right,wrong,wrong", "", changed(right, "(shot, f", "(f")},
        {kinds::extra_output, "right,right,right", "'Fin del juego'",
         right + "print('Fin del juego')"},
        {kinds::extra_output, "right,right,right", "'Has tocado 3'",
         right + "print('Has tocado 3')"},
        {kinds::extra_output, "right,right,wrong", "print it with file=sys.stderr,",
         changed(changed(right, answer, "    print(f'far is {far}')\n" + answer), "cia {far}",
                 "cia {far + 1}")},
        {kinds::board_again, "right,right,right", "",
         changed(right, answer,
                 "    if shot == words[30]: print('a ..........\\n' * 10)\n" + answer)},
        {kinds::text_before_board, "right,right,right", "The statement does not ask",
         "print('Introduce los barcos')\n" + right},
        {kinds::text_before_board, "right,right,right", "for debugging", "print('aqui')\n" + right},
        {kinds::invalid_character, "right,right,right", "has '\\x1B'",
         changed(right, "\"tocado!\"", "'\\033[31mtocado!\\033[0m'"), "IC"},
        {kinds::wrong_board, "wrong,right,right", "[False",
         changed(right, R"(row, "".join(".X")", "list((False, True)")},
        {kinds::never_called, ",,", "s.py:1: the function 'main'",
         "def main():\n    " + replace_all(right, "\n", "\n    ")},
        {kinds::hidden_function, "right,,", "on line 10",
         changed(changed(right, "far = min", "far = min = min"), "words[30:]", "words[30:] * 2")},
        {kinds::hidden_function, ",,", "s.py:2: ", "def f():\n    min = min(1, 2)\nf()"},
    };
}

}  // namespace barquitos::tester

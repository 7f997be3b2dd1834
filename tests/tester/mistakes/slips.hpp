// Slips in the right solutions of tests/bench/solutions, and what the report says of each.
#pragma once

#include "support/files.hpp"
#include "support/kinds.hpp"

namespace barquitos::tester {

struct SourceSlip {
    const Kind& kind;
    std::string file;
    std::string from;
    std::string to;
    std::string words;  // of the report
};

inline std::string source_of(const SourceSlip& slip) {
    const std::string right = contents_of(PROJECT_FOLDER "/tests/bench/solutions/" + slip.file);
    REQUIRE(has_part(right, slip.from));
    return replace_all(right, slip.from, slip.to);
}

inline const std::vector<SourceSlip> slips_with_wrong_output = {
    {kinds::direction_missing, "scan.cc", "[column - 1] = true", "[column - 1] = false",
     "The vertical ships"},
    {kinds::board_shape, "scan.cc", "int j = 0; j < SIZE; ++j) cout",
     "int j = 1; j < SIZE; ++j) cout", "9 columns"},
    {kinds::missing_line_break, "scan.cc", "tocado!\" << endl", "tocado!\"", "the answer to a hit"},
    {kinds::column_ten, "ships.py", "int(shot[1:])", "int(shot[1])", "in the shots"},
    {kinds::unanswered_shots, "scan.cc", "while (cin", "if (cin", "only the first"},
    {kinds::wrong_hits, "scan.cc", "if (board[row][column", "if (not board[row][column",
     "exchanges"},
    {kinds::hit_elsewhere, "scan.cc", "if (board[row][column - 1])", "if (board[column - 1][row])",
     "for j9, it looks at i10"},
    {kinds::blind_direction, "rings.cc", "j <= col + d", "j < col + d",
     "  . . . . . . ?\n  . . . . . ? .\n  . . . . ? . .\n"},
    {kinds::blind_cells, "square.py", "max(0, col - d)", "max(1, col - d)", "in column 1."},
    {kinds::uneven_measure, "bfs.cc", "DR[8] = {-1", "DR[8] = {0",
     "  + + . . .\n  + + . . .\n  . . o"},
    {kinds::wraps_around, "square.py", "max(0, row - d)", "row - d", "an edge: the top side."},
    {kinds::same_rows, "square.py", "[[False] * SIZE for _ in range(SIZE)]",
     "[[False] * SIZE] * SIZE", "Your board"},
    {kinds::empty_line_read, "ships.py", "shot != \"\"", "True", "ships.py:40: "},
};

inline const std::vector<SourceSlip> slips_with_exception = {
    {kinds::python_index, "square.py", "int(cell[1:]) - 1", "int(cell[1:])", "square.py:28: "},
    {kinds::text_with_number, "ships.py", "top + int(length)", "top + length", "ships.py:10: "},
    {kinds::text_with_number, "ships.py", "distancia\", d", "distancia \" + d", "ships.py:44: "},
    {kinds::text_with_number, "ships.py", "import sys", "[chr(\"a\") for _ in range(10)]",
     "ships.py:1: "},
    {kinds::exception, "ships.py", "import sys", "None + \" \"", "type TypeError\n"},
    {kinds::exception, "ships.py", "import sys", "\"{0} {1}\".format(1)", "type IndexError\n"},
    {kinds::exception, "ships.py", "import sys", R"-(raise ValueError("a\nb\n"))-",
     "type ValueError\n"},
    {kinds::text_as_number, "ships.py", "    top = ord",
     "    for k in range(length): pass\n    top = ord", "ships.py:6: 'length' is text"},
    {kinds::failed_int, "ships.py", "int(cell[1:])", "int(cell)",
     "ships.py:7: int() was given the text 'f10'"},
    {kinds::failed_unpacking, "ships.py", "cell, length,", "row, cell, length,",
     "ships.py:5: this line has 4"},
    {kinds::unknown_name, "ships.py", "(rows, cols)", "(rows, col_s)",
     "ships.py:17: the name 'col_s'"},
    {kinds::end_of_input, "ships.py",
     "for line in sys.stdin:", "for line in [input() for _ in range(200)]:", "ships.py:37: "},
    {kinds::exception, "ships.py", "max(rows, cols)", "rows // 0", "ships.py:17: "},
    {kinds::missing_module, "ships.py", "import sys", "import sistema",
     "is fixed\n\nships.py:1: the module 'sistema'"},
    {kinds::source_encoding, "ships.py", "import sys", "import sys  # c\xE1lculo",
     "is fixed\n\nships.py:1: "},
};

}  // namespace barquitos::tester

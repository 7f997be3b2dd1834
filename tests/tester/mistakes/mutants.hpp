// Solutions with one mistake of reasoning each. They share no code with what describes them.
#pragma once

#include <cmath>
#include <functional>
#include <regex>
#include <sstream>

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

struct Mutant {
    // The distance from the shot to a ship's cell, as the mutant reckons it. 99 if it cannot see
    // it.
    using Measure = std::function<int(int row, int column, int ship_row, int ship_column)>;

    static int true_distance(int row, int column, int ship_row, int ship_column) {
        return std::max(std::abs(row - ship_row), std::abs(column - ship_column));
    }

    std::vector<std::string> board_for(const Fleet& fleet) const {
        std::vector<std::string> board(10, "..........");
        int number = 0;
        for (const Ship& given : fleet) {
            const Ship ship = read_ship(given);
            ++number;
            for (int step = 0; step < ship.length + extra_length && number != skipped_ship;
                 ++step) {
                const bool is_down = (ship.orientation == Orientation::vertical) != is_turned;
                const Cell cell = lay({ship.start.row + (is_down ? step : 0),
                                       ship.start.column + (is_down ? 0 : step)});
                if (statement_size.contains(cell)) board[cell.row][cell.column] = 'X';
            }
        }
        return board;
    }

    std::string output(const Problem& problem) const {
        std::vector<std::string> board = board_for(problem.fleet);
        std::ostringstream out;
        out << "  12345678910\n";
        for (int row = 0; row < 10; ++row) {
            out << static_cast<char>('a' + row) << ' ' << board[row] << '\n';
        }
        out << '\n';
        int before = -1;
        for (const Cell shot : problem.shots) {
            int best = 99;
            for (int place = 0; place < 100; ++place) {
                if (board[place / 10][place % 10] != 'X') continue;
                const int distance =
                    measure(shot.row, read_column(shot.column), place / 10, place % 10);
                best = takes_the_last ? distance : std::min(best, distance);
            }
            before = best = adjust(best, shot, before);
            if (erases) board[shot.row][shot.column] = '.';
            out << cell_name(shot)
                << (best == 0 ? " tocado!"
                              : " agua! barco mas cercano a distancia " + std::to_string(best))
                << '\n';
        }
        return print(out.str());
    }

    bool is_turned = false;
    int extra_length = 0;
    int skipped_ship = 0;
    std::function<Cell(Cell)> lay = [](Cell cell) { return cell; };
    std::function<Ship(Ship)> read_ship = [](Ship ship) { return ship; };
    std::function<int(int)> read_column = [](int column) { return column; };  // of a shot
    std::function<std::string(const std::string&)> print = [](const std::string& text) {
        return text;
    };
    Measure measure = true_distance;
    bool takes_the_last = false;
    bool erases = false;
    std::function<int(int best, Cell shot, int before)> adjust = [](int best, Cell, int) {
        return best;
    };
};

template <typename Member, typename Value>
Mutant mutant_with(Member Mutant::*member, Value value) {
    Mutant mutant;
    mutant.*member = value;
    return mutant;
}

// `is_hidden` gets the shot and the ship's cell.
inline Mutant blind_to(const std::function<bool(Cell, Cell)>& is_hidden) {
    return mutant_with(&Mutant::measure, [=](int row, int column, int ship_row, int ship_column) {
        return is_hidden({row, column}, {ship_row, ship_column})
                   ? 99
                   : Mutant::true_distance(row, column, ship_row, ship_column);
    });
}

inline Mutant measuring(const std::function<int(int rows, int columns)>& combine) {
    return mutant_with(&Mutant::measure, [=](int row, int column, int ship_row, int ship_column) {
        return combine(ship_row - row, ship_column - column);
    });
}

inline Mutant adjusting(const std::function<int(int best, Cell shot, int before)>& adjust) {
    return mutant_with(&Mutant::adjust, adjust);
}

inline Mutant rewriting(const std::string& pattern, const std::string& replacement) {
    return mutant_with(&Mutant::print,
                       [=, expression = std::regex(pattern)](const std::string& text) {
                           return std::regex_replace(text, expression, replacement);
                       });
}

inline Mutant laying_vertical(const std::function<void(Ship&)>& change) {
    return mutant_with(&Mutant::read_ship, [=](Ship ship) {
        if (ship.orientation == Orientation::vertical) change(ship);
        return ship;
    });
}

inline Mutant reading_ten_as_one(bool in_ships, bool in_shots) {
    Mutant mutant;
    if (in_ships) {
        mutant.read_ship = [](Ship ship) {
            return Ship{{ship.start.row, ship.start.column % 9}, ship.length, ship.orientation};
        };
    }
    if (in_shots) mutant.read_column = [](int column) { return column % 9; };
    return mutant;
}

struct PlantedMistake {
    const Kind& kind;
    std::string words;  // of its description
    Mutant mutant;
};

inline std::vector<PlantedMistake> planted_mistakes() {
    return {
        {kinds::board_empty, "board is empty", mutant_with(&Mutant::extra_length, -5)},
        {kinds::board_turned, "swaps h and v", mutant_with(&Mutant::is_turned, true)},
        {kinds::board_transposed, "rows and columns swapped",
         mutant_with(&Mutant::lay,
                     [](Cell cell) {
                         return Cell{cell.column, cell.row};
                     })},
        {kinds::board_shifted, "the one at a1 is drawn at a2",
         mutant_with(&Mutant::lay,
                     [](Cell cell) {
                         return Cell{cell.row, cell.column + 1};
                     })},
        {kinds::ship_length, "3 is drawn with 2 cells", mutant_with(&Mutant::extra_length, -1)},
        {kinds::ship_length, "3 is drawn with 4 cells", mutant_with(&Mutant::extra_length, 1)},
        {kinds::ship_missing, "lacks ship 1 of", mutant_with(&Mutant::skipped_ship, 1)},
        {kinds::ship_missing, "lacks ship 10 of", mutant_with(&Mutant::skipped_ship, 10)},
        {kinds::first_cell_lost, "without its first cell",
         mutant_with(&Mutant::read_ship,
                     [](Ship ship) {
                         return Ship{ship_cell(ship, 1), ship.length - 1, ship.orientation};
                     })},
        {kinds::direction_missing, "The vertical ships",
         laying_vertical([](Ship& ship) { ship.length = 0; })},
        {kinds::direction_misplaced,
         "f10 4 v would be drawn on g10 h10 i10 j10, but it belongs on f10 g10 h10 i10",
         laying_vertical([](Ship& ship) { ++ship.start.row; })},
        {kinds::board_full, "Every cell", rewriting(R"(\.)", "X")},
        {kinds::board_inverted, "X for water",
         mutant_with(&Mutant::print,
                     [](const std::string& text) {
                         return replace_all(replace_all(replace_all(text, "X", "_"), ".", "X"), "_",
                                            ".");
                     })},
        {kinds::same_rows, "Every row", rewriting("[X.]{10}", "XX......X.")},
        {kinds::board_shape, "9 rows ('a' to 'i') and 10 columns", rewriting("j [X.]+\n", "")},
        {kinds::board_shape, "9 rows ('b' to 'j')", rewriting("a [X.]+\n", "")},
        {kinds::board_shape, "11 rows ('a' to 'k')", rewriting("\n\n", "\nk ..........\n\n")},
        {kinds::board_shape, "10 rows ('a' to 'j') and 9 columns", rewriting("[X.]\n", "\n")},
        {kinds::row_letters, "letters a to j", rewriting("\n[a-j] ", "\na ")},
        {kinds::missing_line_break, "after the header", rewriting("8910\n", "8910")},
        {kinds::missing_line_break, "after a row", rewriting("([X.])\n([a-j] )", "$1$2")},
        {kinds::missing_line_break, "after the answer to a hit", rewriting("!\n", "!")},
        {kinds::missing_line_break, "after the answer to a miss", rewriting("(cia .)\n", "$1")},
        {kinds::column_ten, "in the ships", reading_ten_as_one(true, false)},
        {kinds::column_ten, "in the shots", reading_ten_as_one(false, true)},
        {kinds::straight_lines, "the shot's row and column", blind_to([](Cell shot, Cell ship) {
             return shot.row != ship.row && shot.column != ship.column;
         })},
        {kinds::unanswered_shots, "only the first one",
         mutant_with(&Mutant::print,
                     [](const std::string& text) {
                         return text.substr(
                             0, text.find('\n', std::min(text.find('!'), text.size() - 1)) + 1);
                     })},
        {kinds::wrong_hits, "exchanges hit and miss",
         adjusting([](int best, Cell, int) { return best == 0 ? 1 : 0; })},
        {kinds::wrong_hits, "every shot as a hit", adjusting([](int, Cell, int) { return 0; })},
        {kinds::wrong_hits, "never reports a hit",
         rewriting("tocado!", "agua! barco mas cercano a distancia 0")},
        {kinds::impossible_distance, "answers 188", adjusting([](int best, Cell shot, int) {
             return best == 2 && shot.row % 2 == 0 ? 188 : best;
         })},
        {kinds::missing_line_break, "after the answer to a", rewriting("(!.*)\n", "$1 ")},
        {kinds::stops_early, "always answers 'None'", rewriting("cia [3-9]", "cia None")},
        {kinds::stops_early, "always answers '1e+09'", rewriting("cia [3-9]", "cia 1e+09")},
        {kinds::wraps_around, "an edge: the left side.", measuring([](int a, int b) {
             return std::max(std::abs(a), std::min(std::abs(b), 10 - b));
         })},
        {kinds::uneven_measure,
         "-:\n  . - - - .\n  . . - . .\n  . . o . .\n  . . . . .\n  . . . . .\n",
         measuring([](int a, int b) { return std::max(a, std::abs(b)); })},
        {kinds::wrong_measure, "adds the row difference",
         measuring([](int a, int b) { return std::abs(a) + std::abs(b); })},
        {kinds::wrong_measure, "takes the smaller",
         measuring([](int a, int b) { return std::min(std::abs(a), std::abs(b)); })},
        {kinds::wrong_measure, "in a straight line",
         measuring([](int a, int b) { return static_cast<int>(std::hypot(a, b)); })},
        {kinds::constant_answer, "answers 10 to every miss",
         adjusting([](int best, Cell, int) { return best == 0 ? 0 : 10; })},
        {kinds::constant_answer, "answers 1 to every miss",
         adjusting([](int best, Cell, int) { return std::min(best, 1); })},
        {kinds::constant_answer, "answers 99 to every miss",
         blind_to([](Cell, Cell) { return true; })},
        {kinds::off_by_constant, "is 1 too small",
         adjusting([](int best, Cell, int) { return std::max(best - 1, 0); })},
        {kinds::stops_early, "more than 2 away, the program always answers 3",
         adjusting([](int best, Cell, int) { return std::min(best, 3); })},
        {kinds::not_the_nearest, "first or last ship", mutant_with(&Mutant::takes_the_last, true)},
        {kinds::shot_swapped, "j9, it starts at i10",
         mutant_with(&Mutant::measure,
                     [](int down, int right, int ship_row, int ship_column) {
                         return Mutant::true_distance(right, down, ship_row, ship_column);
                     })},
        {kinds::shot_swapped, "j3, it starts at j4",
         measuring([](int a, int b) { return std::max(std::abs(a), std::abs(b - 1)); })},
        {kinds::blind_direction,
         "late:\n  . . . . .\n  . . . . ?\n  . . o ? ?\n  . . . . ?\n  . . . . .\n",
         blind_to([](Cell shot, Cell ship) {
             return ship.column - shot.column > std::abs(ship.row - shot.row);
         })},
        {kinds::blind_direction, "on the right side", measuring([](int a, int b) {
             return std::max({std::abs(a), -b, b + 1});
         })},
        {kinds::blind_cells, "in row a, column 10.",
         blind_to([](Cell, Cell ship) { return ship.row == 0 || ship.column == 9; })},
        {kinds::blind_at_edge, "an edge: the left side.", blind_to([](Cell shot, Cell ship) {
             return distance_between(shot, ship) > shot.column && ship.row < shot.row;
         })},
        {kinds::phantom_ship, "a ship at a1.", adjusting([](int best, Cell shot, int) {
             return std::min(best, std::max(shot.row, shot.column));
         })},
        {kinds::phantom_ship, "beyond the top side, the right side.",
         adjusting([](int best, Cell shot, int) {
             return std::min({best, shot.row + 1, 10 - shot.column});
         })},
        {kinds::earlier_shots, "a hit erases the ship", mutant_with(&Mutant::erases, true)},
        {kinds::earlier_shots, "carried into the next",
         adjusting([](int best, Cell, int before) { return std::max(best, before); })},
    };
}

// A change to the right output's fixed text, and the words that describe it.
struct TextMistake {
    const Kind& kind;
    std::string from;
    std::string to;
    std::string words;
};

inline const std::vector<TextMistake> spoilt_texts = {
    {kinds::text_before_board, "  123", "Enter 10 ships:\n  123",
     "prints 'Enter 10 ships:' before"},
    {kinds::text_before_board, "  123", "Ships:   123", "prints 'Ships:' before"},
    {kinds::text_before_board, "  123", "b2 5 h\n  123", "prints 'b2 5 h' before"},
    {kinds::text_before_board, "  123", "A board:\n  123", "prints 'A board:' before"},
    {kinds::text_before_board, "  123", std::string(300, '>') + "  123", "prints '>>>"},
    {kinds::wrong_word, "tocado!", "boom", "has 'boom' where it should have 'tocado!'"},
    {kinds::wrong_header, "8910", "890", "two spaces and then 12345678910"},
    {kinds::wrong_header, "  123", " 123", "two spaces and then 12345678910"},
    {kinds::wrong_header, "  12345678910\n", "", "two spaces and then 12345678910"},
    {kinds::row_spacing, "\nb ", "\nb", "just one space, after its letter"},
    {kinds::no_empty_line, "\n\n", "\n", "one empty line"},
    {kinds::no_empty_line, "\n\n", "\n\n\n", "one empty line"},
    {kinds::extra_empty_line, "cia 2\n", "cia 2\n\n", "too many after the last answer"},
    {kinds::extra_empty_line, "tocado!\n", "tocado!\n\n", "too many after the answer to a hit"},
    {kinds::wrong_cell, "b2 ", "b 2 ", "the cell 'b 2'"},
    {kinds::extra_output, "b2 ", "x = 1\nb2 ", "extra text: 'x = 1'"},
    {kinds::extra_output, "b2 ", "b2 here ", "extra text: 'here'"},
    {kinds::wrong_cell, "j10 ", "j9 ", "the cell 'j9', but the shot was 'j10'"},
    {kinds::wrong_word, "cercano", "cerca", "has 'cerca' where it should have 'cercano'"},
    {kinds::wrong_word, "tocado!", "tocado", "has 'tocado' where it should have 'tocado!'"},
    {kinds::wrong_word, "distancia ", "distancia",
     "has 'distancia1' where it should have 'distancia'"},
};

}  // namespace barquitos::tester

// These functions read one line of an output, even if much of it is wrong.
#pragma once

#include <climits>

#include "tester/findings/finding.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

constexpr std::string_view right_header = "  12345678910";

// This removes and returns the first line. It also stops where a line break was left out.
// For example, "b2 tocado!c3 tocado!\n" gives "b2 tocado!".
std::string_view take_printed_line(std::string_view& text);

enum class Part { header, row, gap, hit, miss };

// A Look says what kind of line a printed line seems meant to be.
enum class Look { header, row, empty, answer, other };

Look look_of(std::string_view line);

struct PrintedRow {
    std::string label;
    std::string cells;  // without spaces
};

// "c ..XX......", "c . . x x . . . . . .", "..XX......" and "c 0011000000" are all rows.
std::optional<PrintedRow> read_row(std::string_view line);

// This stands for the distance in an answer that has something like None or 1e+09 instead.
constexpr int not_a_number = INT_MIN;

struct Answer {
    bool is_hit() const { return part == Part::hit; }
    bool is_wrong(int right) const {
        return distance && (distance != right || is_hit() != (right == 0));
    }

    bool is_impossible() const { return distance && (*distance < 0 || *distance >= board_size); }
    // Returns its distance, or else its last word in quotes.
    std::string value() const {
        return is_hit() || distance == not_a_number ? in_quotes(words.back())
                                                    : std::to_string(*distance);
    }

    std::string line = {};
    std::string start = {};  // all that stands before its words, which should be the cell
    Words words = {};
    std::optional<Part> part = {};     // if its words say which
    std::optional<int> distance = {};  // 0 for a hit
};

// An answer is a line with an edition's word for hit or miss, or one like "b2", "b2 3", "b2 boom".
std::optional<Answer> read_answer(std::string_view line);

// Returns the last cell that the text names, so "x=3 b1" gives b1.
std::optional<Cell> cell_named_in(std::string_view text);

}  // namespace barquitos::tester

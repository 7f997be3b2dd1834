// What a program printed, as a board, answers and extra text. It is read even if much is wrong.
#pragma once

#include <climits>

#include "tester/findings/finding.hpp"

namespace barquitos {

// An output may be a flood of lines.
constexpr std::size_t max_parsed_lines = 1000;

struct PrintedRow {
    bool has_only_cells() const { return cells.find_first_not_of("X.") == std::string::npos; }

    std::string line;
    std::string label;
    std::string cells;  // without spaces
};

// The distance of an answer that has something like None or 1e+09 in its place.
constexpr int not_a_number = INT_MIN;

enum class Meaning {
    nothing,  // the shot got no answer
    hit,
    miss,
    other_words,  // "b2 boom"
    unclear,      // extra text may have changed what it seems to say
};

struct Answer {
    bool is_hit() const { return says == Meaning::hit; }
    bool is_wrong(int right) const {
        return distance && (distance != right || is_hit() != (right == 0));
    }
    // The last cell before its words counts, so "x=3 b1 agua!" and "d8b1 agua!" both name b1.
    bool names(Cell shot) const;

    Meaning says = Meaning::nothing;
    std::string line = {};
    std::string cell = {};             // all that stands before its words
    std::optional<int> distance = {};  // 0 for a hit
};

struct Printout {
    Words before_rows;  // the header, and all that is above it
    std::vector<PrintedRow> rows;
    int empty_lines = 0;  // between the rows and the answers
    std::vector<Answer> answers;
    std::optional<Message> empty_line_among_answers;  // what the first one follows
    Words extra;                                      // the other lines
    int extra_rows = 0;                               // how many of those are rows of a board
    std::optional<Message> unbroken;  // the first kind of line that ran into the next one
    bool is_cut = false;              // it has more lines than are parsed
};

Printout parse_printout(std::string_view text);

}  // namespace barquitos

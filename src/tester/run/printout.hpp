// What a program printed, as data. It is read even if much of the text is wrong.
#pragma once

#include <climits>

#include "tester/findings/finding.hpp"

namespace barquitos {

struct PrintedRow {
    bool has_only_cells() const { return cells.find_first_not_of("X.") == std::string::npos; }

    std::string line;
    std::string label;
    std::string cells;  // without spaces
};

// The distance of an answer that has something like None or 1e+09 in its place.
constexpr int not_a_number = INT_MIN;

struct Answer {
    bool is_wrong(int right) const {
        return distance && (distance != right || is_hit != (right == 0));
    }

    std::string line;
    std::string cell;
    bool is_hit;
    std::optional<int> distance;  // 0 for a hit
};

struct Printout {
    Words before_rows;  // the header, and any prompt
    std::vector<PrintedRow> rows;
    int empty_lines = 0;  // after the rows
    std::vector<Answer> answers;
    std::optional<Message> unbroken;  // the first kind of line that ran into the next one
};

Printout parse_printout(std::string_view text);

}  // namespace barquitos

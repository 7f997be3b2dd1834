// What a program printed, as data. It is read even if much of the text is wrong.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos {

struct PrintedRow {
    std::string line;
    std::string label;
    std::string cells;  // each is X or a dot
};

struct Answer {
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
};

Printout parse_printout(std::string_view text);

// One run of a program that has failed.
struct Sample {
    Problem problem;
    Printout printout;
    std::optional<Tablero> board;  // if it printed ten rows of ten cells
    std::vector<int> distances;    // for its first shots, as far as the answers are clearly theirs
};

using Samples = std::vector<Sample>;

Sample sample_of(const Problem& problem, std::string_view output);

}  // namespace barquitos

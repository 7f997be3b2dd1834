// Reads the board and the answers out of an output, even if the text around them is wrong.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos {

struct Printout {
    std::optional<Tablero> board;
    std::optional<std::vector<int>> answers;  // a distance for each shot, which is 0 for a hit
    Findings text_mistakes;
    int wrong_answers = 0;
    Findings wrong_answer;  // the first of them, with its shot
};

Printout read_printout(const Problem& problem, std::string_view text, Language edition);

}  // namespace barquitos

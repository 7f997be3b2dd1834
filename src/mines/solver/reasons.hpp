// Why a cell is certain, in steps short enough to say in a sentence.
#pragma once

#include <vector>

#include "mines/solver/deducer.hpp"

namespace barquitos::mines {

struct Reason {
    enum class Rule { one_number, two_numbers, mine_count };
    Cell cell;
    bool is_mine;
    Rule rule;
    // Of two, the first needs in their shared cells all the mines that the second still lacks.
    std::vector<Cell> numbers;
    // Taken as certain. Each has an earlier reason of its own, so no argument goes in a circle.
    // The mine count takes all such mines, and lists none.
    std::vector<Cell> known_mines;
};

// At most one for each hidden cell, the simplest first.
std::vector<Reason> find_reasons(const Clues& clues);

}  // namespace barquitos::mines

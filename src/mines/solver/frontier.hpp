// The cells that the deductions leave unknown, in the shape that counting needs.
#pragma once

#include <vector>

#include "mines/solver/deducer.hpp"

namespace barquitos::mines {

// Cells that touch just the same clues. Only the number of mines among them matters.
struct Box {
    std::vector<Cell> cells;
    std::vector<int> clues;  // places in Frontier::missing
};

struct Frontier {
    // Group by group, in an order that leaves few clues half filled at any point.
    std::vector<Box> boxes;
    std::vector<int> missing;   // for each clue, the mines in its boxes
    std::vector<Cell> outside;  // the cells that touch no clue
    int mine_count;             // in the boxes and outside together
};

Frontier frontier_of(const Deducer& deducer);

}  // namespace barquitos::mines

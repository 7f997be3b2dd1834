// All that the solver may know. Marks are left out, since they may be wrong.
#pragma once

#include "mines/rules/minefield.hpp"

namespace barquitos {

struct Clues {
    static constexpr int hidden = -1;

    Grid<int> numbers;
    int mine_count;
};

inline Clues clues_of(const Minefield& field) {
    Clues clues = {Grid<int>(field.size(), Clues::hidden), field.mine_count()};
    for (const Cell cell : field.covers().find(field.size().cells(), Cover::open)) {
        clues.numbers[cell] = field.mines_around(cell);
    }
    return clues;
}

}  // namespace barquitos

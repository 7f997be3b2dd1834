// This comes before the source in a counting build, out of reach of its macros. When that build is
// probed, it tells the steps of a pass over the board, and what typedefs.h has found.
#pragma once
#include <vector>

#include "tell.h"

extern "C" volatile unsigned long long barquitos_steps;

namespace barquitos_counting {

typedef std::vector<std::vector<bool>> Wanted;
struct Asker_ {
    template <class Type>
    static std::is_same<const Type, const Wanted> ask_();
};

volatile int side = 10, ships;

template <class Cells>
unsigned long long steps_of_pass(const Cells& cells) {
    const auto before = barquitos_steps;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (cells[row][column]) ships = ships + 1;
        }
    }
    return barquitos_steps - before;
}

void tell_typedefs_();
void tell_typedef_(const char* fact, bool is_board) { BARQUITOS_TELL(fact, is_board); }

bool tell() {
    if (!getenv("BARQUITOS_PROBE")) return false;
    volatile bool array[10][10] = {};
    const Wanted board(side, std::vector<bool>(side));
    BARQUITOS_TELL("array-pass", steps_of_pass(array));
    BARQUITOS_TELL("board-pass", steps_of_pass(board));
    tell_typedefs_();
    exit(0);
}
const bool told = tell();

}  // namespace barquitos_counting

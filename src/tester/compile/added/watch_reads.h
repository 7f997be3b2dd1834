// This comes first in a build that tells which cells of its board a program reads.
// mistakes/reads.cpp sets its variables, and checks that it misses no read.
#pragma GCC system_header
#include <vector>

#include "tell.h"

extern "C" void __sanitizer_print_stack_trace();

namespace barquitos_watch {

typedef std::vector<bool> Row;

// The last grid that was seen to hold just the fleet's ships, and where a1 is in it.
struct Board {
    const Row* rows;
    long row_count;
    long top;
    long left;
} board;
long reads;

bool holds_fleet(Board& grid) {
    const char* const ships = getenv("BARQUITOS_SHIPS");
    const char* const first = __builtin_strchr(ships, 'X');
    const char* ship = first;
    for (long i = 0; i < grid.row_count; ++i) {
        for (long j = 0; j < long(grid.rows[i].size()); ++j) {
            if (!grid.rows[i].begin()[j]) continue;
            if (ship == first) {
                grid.top = i - (ship - ships) / 10, grid.left = j - (ship - ships) % 10;
            }
            if (!ship || ship - ships != 10 * (i - grid.top) + j - grid.left) return false;
            ship = __builtin_strchr(ship + 1, 'X');
        }
    }
    return !ship;
}

// A program that changes its board, or a copy of it, goes on to read what the watch cannot see.
void notice(const std::vector<Row>& grid) {
    static std::vector<const Row*> boards;
    Board found = {grid.data(), long(grid.size()), 0, 0};
    bool was_board = false;
    for (const Row* rows : boards) was_board = was_board || rows == found.rows;
    if (holds_fleet(found)) {
        board = found;
        if (!was_board) boards.push_back(found.rows);
    } else if (was_board) {
        _Exit(0);
    }
}

Row::iterator element(const Row& row, long index) {
    static Row shown = {false, true};
    const Row::iterator real = const_cast<Row&>(row).begin() + index;
    if (&row < board.rows || &row >= board.rows + board.row_count) return real;
    const long i = &row - board.rows - board.top;
    const long j = index - board.left;
    const char* const earlier = getenv("BARQUITOS_EARLIER_READS");
    if (i < 0 || i > 9 || j < 0 || j > 9) return real;
    if (++reads <= (earlier ? atol(earlier) : __LONG_MAX__)) return real;
    if (const char* const other = getenv("BARQUITOS_SHOWN")) {
        return shown.begin() + (other[10 * i + j] == 'X');
    }
    BARQUITOS_TELL("read", 10 * i + j);
    __sanitizer_print_stack_trace();
    return real;
}

__attribute__((destructor)) void tell() { BARQUITOS_TELL("reads", reads); }

}  // namespace barquitos_watch

#define BARQUITOS_WATCH(Vector, Result, qualifier, body)                  \
    template <>                                                           \
    inline Vector::Result Vector::operator[](size_type index) qualifier { \
        body;                                                             \
    }
BARQUITOS_WATCH(std::vector<bool>, reference, , return *barquitos_watch::element(*this, index))
BARQUITOS_WATCH(std::vector<bool>, const_reference, const,
                return *const_iterator(barquitos_watch::element(*this, index)))
BARQUITOS_WATCH(std::vector<std::vector<bool>>, reference, noexcept, barquitos_watch::notice(*this);
                return begin()[index])
BARQUITOS_WATCH(std::vector<std::vector<bool>>, const_reference, const noexcept,
                barquitos_watch::notice(*this);
                return begin()[index])

// The rules of minesweeper. Every move is O(cells).
#pragma once

#include <optional>

#include "common/grid.hpp"
#include "common/random.hpp"

namespace barquitos::mines {

// True where there is a mine.
using Layout = Grid<bool>;

constexpr int max_field_side = 99;

// Uniform among the layouts that spare the first cell opened and, if there is room, its
// neighbours. The board must have more cells than mines.
inline Layout random_layout(Size size, int mine_count, Cell first, Random& random) {
    const int reach = size.cell_count() - size.around(first).size() >= mine_count ? 1 : 0;
    std::vector<Cell> allowed =
        cells_where(size.cells(), [&](Cell cell) { return distance_between(cell, first) > reach; });
    Layout mines(size);
    for (int laid = 0; laid < mine_count; ++laid) mines[random.take(allowed)] = true;
    return mines;
}

enum class Cover : char { hidden, marked, open };

// A chord opens the unmarked neighbours of a number that has as many marks around it.
enum class Action { open, mark, chord };

// What came of a move. All but the first leave the field as it was.
enum class MoveResult { done, is_open, is_marked, not_a_number, marks_differ, nothing_to_open };

class Minefield {
public:
    // Cells can be marked at once, but opened only after lay().
    Minefield(Size size, int mine_count) : covers_(size), mine_count_(mine_count) {}
    // A game in progress. No mine may be open.
    Minefield(const Layout& mines, Grid<Cover> covers);

    void lay(const Layout& mines) { mines_ = mines; }
    bool is_laid() const { return mines_.has_value(); }

    // What play() would return. It changes nothing.
    MoveResult result_of(Action action, Cell cell) const;
    MoveResult play(Action action, Cell cell);

    Size size() const { return covers_.size(); }
    const Grid<Cover>& covers() const { return covers_; }
    bool has_mine(Cell cell) const { return (*mines_)[cell]; }
    int mines_around(Cell cell) const { return mines_->count(size().around(cell), true); }
    int marks_around(Cell cell) const { return covers_.count(size().around(cell), Cover::marked); }
    int mine_count() const { return mine_count_; }
    int mark_count() const { return covers_.count(covers_.cells(), Cover::marked); }
    int safe_cells_left() const { return size().cell_count() - mine_count_ - open_count_; }

    std::optional<Cell> explosion() const { return explosion_; }
    bool is_won() const { return safe_cells_left() == 0 && !explosion_; }
    bool is_over() const { return safe_cells_left() == 0 || explosion_; }

private:
    void flood_from(Cell start);

    Grid<Cover> covers_;
    int mine_count_;
    int open_count_ = 0;
    std::optional<Layout> mines_;
    std::optional<Cell> explosion_;
};

}  // namespace barquitos::mines

#include "mines/rules/minefield.hpp"

#include <queue>

namespace barquitos::mines {

Minefield::Minefield(const Layout& mines, Grid<Cover> covers)
    : covers_(std::move(covers)),
      mine_count_(mines.count(mines.cells(), true)),
      open_count_(covers_.count(covers_.cells(), Cover::open)),
      mines_(mines) {}

MoveResult Minefield::result_of(Action action, Cell cell) const {
    const Cover cover = covers_[cell];
    if (action == Action::chord) {
        if (cover != Cover::open) return MoveResult::not_a_number;
        if (marks_around(cell) != mines_around(cell)) return MoveResult::marks_differ;
        const int hidden = covers_.count(size().around(cell), Cover::hidden);
        return hidden == 0 ? MoveResult::nothing_to_open : MoveResult::done;
    }
    if (cover == Cover::open) return MoveResult::is_open;
    return action == Action::open && cover == Cover::marked ? MoveResult::is_marked
                                                            : MoveResult::done;
}

MoveResult Minefield::play(Action action, Cell cell) {
    const MoveResult result = result_of(action, cell);
    if (result != MoveResult::done) return result;
    if (action == Action::mark) {
        covers_[cell] = covers_[cell] == Cover::marked ? Cover::hidden : Cover::marked;
    } else if (action == Action::chord) {
        for (const Cell neighbour : size().around(cell)) play(Action::open, neighbour);
    } else if (!has_mine(cell)) {
        flood_from(cell);
    } else if (!explosion_) {
        explosion_ = cell;
    }
    return result;
}

// Flood fill by BFS, since recursion could go as deep as the number of cells. It passes over
// marks, since a wrong one left standing would keep the game from being won.
void Minefield::flood_from(Cell start) {
    std::queue<Cell> pending;
    const auto uncover = [&](Cell cell) {
        covers_[cell] = Cover::open;
        ++open_count_;
        if (mines_around(cell) == 0) pending.push(cell);
    };
    for (uncover(start); !pending.empty(); pending.pop()) {
        for (const Cell neighbour : size().around(pending.front())) {
            if (covers_[neighbour] != Cover::open) uncover(neighbour);
        }
    }
}

}  // namespace barquitos::mines

#include "mines/rules/minefield.hpp"

#include <queue>

namespace barquitos::mines {

Minefield::Minefield(const Layout& mines, Grid<Cover> covers)
    : covers_(std::move(covers)),
      mine_count_(mines.count(mines.cells(), true)),
      open_count_(covers_.count(covers_.cells(), Cover::open)),
      mines_(mines) {}

MoveResult Minefield::open(Cell cell) {
    if (covers_[cell] == Cover::open) return MoveResult::is_open;
    if (covers_[cell] == Cover::marked) return MoveResult::is_marked;
    if (!has_mine(cell)) {
        flood_from(cell);
    } else if (!explosion_) {
        explosion_ = cell;
    }
    return MoveResult::done;
}

MoveResult Minefield::toggle_mark(Cell cell) {
    if (covers_[cell] == Cover::open) return MoveResult::is_open;
    covers_[cell] = covers_[cell] == Cover::marked ? Cover::hidden : Cover::marked;
    return MoveResult::done;
}

MoveResult Minefield::chord(Cell cell) {
    if (covers_[cell] != Cover::open) return MoveResult::not_a_number;
    if (marks_around(cell) != mines_around(cell)) return MoveResult::marks_differ;
    const std::vector<Cell> neighbours = covers_.find(size().around(cell), Cover::hidden);
    for (const Cell neighbour : neighbours) open(neighbour);
    return neighbours.empty() ? MoveResult::nothing_to_open : MoveResult::done;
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

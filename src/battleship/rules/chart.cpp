#include "battleship/rules/chart.hpp"

namespace barquitos {

void Chart::record(Cell shot, Mark result) {
    marks_[shot] = result;
    if (result != Mark::sunk) return;
    const int length = sink_from(shot);
    afloat_.erase(std::find(afloat_.begin(), afloat_.end(), length));
}

// Walks along a sunk ship, ruling out the cells around it, and returns how many cells it walked.
// Ships never touch, so a hit next to one of its cells is its own.
int Chart::sink_from(Cell cell) {
    marks_[cell] = Mark::sunk;
    int length = 1;
    for (const Cell next : marks_.size().around(cell)) {
        if (marks_[next] == Mark::hit) length += sink_from(next);
        if (marks_[next] == Mark::unexplored) marks_[next] = Mark::water;
    }
    return length;
}

}  // namespace barquitos

#include "battleship/rules/sea.hpp"

namespace barquitos::battleship {
namespace {

Lengths lengths_of(const Fleet& fleet) {
    Lengths lengths;
    for (const Ship& ship : fleet) lengths.push_back(ship.length);
    std::sort(lengths.rbegin(), lengths.rend());
    return lengths;
}

}  // namespace

void Chart::record(Cell shot, CellState result) {
    states_[shot] = result;
    if (result != CellState::sunk) return;
    const int length = sink_from(shot);
    afloat_.erase(std::find(afloat_.begin(), afloat_.end(), length));
}

// Depth-first search along a sunk ship: rules out the cells around it, and returns its length.
// Ships never touch, so a hit next to one of its cells is its own.
int Chart::sink_from(Cell cell) {
    states_[cell] = CellState::sunk;
    int length = 1;
    for (const Cell next : states_.size().around(cell)) {
        if (states_[next] == CellState::hit) length += sink_from(next);
        if (states_[next] == CellState::unexplored) states_[next] = CellState::water;
    }
    return length;
}

Sea::Sea(Size size, const Fleet& fleet) : ships_(size), chart_(size, lengths_of(fleet)) {
    for (const Ship& ship : fleet) {
        for (const Cell cell : cells_of(ship)) ships_[cell] = ship;
    }
}

CellState Sea::take_shot(Cell cell) {
    assert(chart_.states()[cell] == CellState::unexplored);
    ++shots_taken_;
    CellState result = CellState::water;
    if (const std::optional<Ship>& ship = ships_[cell]) {
        ++hits_taken_;
        const bool is_last_cell =
            chart_.states().count(cells_of(*ship), CellState::unexplored) == 1;
        result = is_last_cell ? CellState::sunk : CellState::hit;
    }
    chart_.record(cell, result);
    return result;
}

}  // namespace barquitos::battleship

#include "battleship/rules/sea.hpp"

namespace barquitos {
namespace {

Lengths lengths_of(const Fleet& fleet) {
    Lengths lengths;
    for (const Ship& ship : fleet) lengths.push_back(ship.length);
    std::sort(lengths.rbegin(), lengths.rend());
    return lengths;
}

}  // namespace

Sea::Sea(Size size, const Fleet& fleet) : ships_(size), chart_(size, lengths_of(fleet)) {
    for (const Ship& ship : fleet) {
        for (const Cell cell : cells_of(ship)) ships_[cell] = ship;
    }
}

Mark Sea::take_shot(Cell cell) {
    assert(chart_.marks()[cell] == Mark::unexplored);
    ++shots_taken_;
    Mark result = Mark::water;
    if (const std::optional<Ship>& ship = ships_[cell]) {
        const bool is_last_cell = chart_.marks().count(cells_of(*ship), Mark::unexplored) == 1;
        result = is_last_cell ? Mark::sunk : Mark::hit;
    }
    chart_.record(cell, result);
    return result;
}

int Sea::hits_taken() const {
    const Grid<Mark>& marks = chart_.marks();
    return marks.count(marks.cells(), Mark::hit) + marks.count(marks.cells(), Mark::sunk);
}

}  // namespace barquitos

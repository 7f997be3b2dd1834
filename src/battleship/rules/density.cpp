#include "battleship/rules/density.hpp"

namespace barquitos {
namespace {

// Each unexplored cell that a ship and its surroundings take up is one that the other ships
// cannot use, which makes that position less likely by this factor. Hence ships favour the
// border, where their surroundings are off the board.
double crowding_factor(const Chart& chart) {
    const int unexplored = chart.marks().count(chart.marks().cells(), Mark::unexplored);
    const double crowding =
        std::min(0.35, static_cast<double>(chart.afloat().size() - 1) / unexplored);
    // exp(-3 * crowding), as (1 + x / 1024)^1024: std::exp rounds differently in each library.
    double factor = 1 - 3 * crowding / 1024;
    for (int squarings = 0; squarings < 10; ++squarings) factor *= factor;
    return factor;
}

// 0 where no ship afloat can lie: one that was hit all over has sunk, and none touches a hit.
double position_weight(const Grid<Mark>& marks, const Ship& ship, double factor) {
    const Area cells = cells_of(ship);
    const int hits = marks.count(cells, Mark::hit);
    int hits_near = 0;
    double weight = 1;
    for (const Cell cell : marks.size().around(cells)) {
        weight *= marks[cell] == Mark::unexplored ? factor : 1;
        hits_near += marks[cell] == Mark::hit ? 1 : 0;
    }
    return hits == ship.length || hits_near > hits ? 0 : weight;
}

}  // namespace

Grid<double> ship_density(const Chart& chart) {
    const Grid<Mark>& marks = chart.marks();
    FreeWater water(marks.size());
    for (const Cell cell : marks.cells()) {
        if (marks[cell] == Mark::water || marks[cell] == Mark::sunk) water.close({cell, cell});
    }
    const double factor = crowding_factor(chart);
    const bool is_wounded = marks.count(marks.cells(), Mark::hit) > 0;

    Grid<double> density(marks.size());
    for (int length = chart.afloat().front(); length > 0; --length) {
        const auto ships =
            static_cast<double>(std::count(chart.afloat().begin(), chart.afloat().end(), length));
        if (ships == 0) continue;
        Grid<double> weights(marks.size());
        double total = 0;
        for (const Ship& ship : water.positions(length)) {
            const double weight = position_weight(marks, ship, factor);
            total += weight;
            if (is_wounded && marks.count(cells_of(ship), Mark::hit) == 0) continue;
            for (const Cell cell : cells_of(ship)) weights[cell] += weight;
        }
        for (const Cell cell : marks.cells()) density[cell] += ships * weights[cell] / total;
    }
    return density;
}

}  // namespace barquitos

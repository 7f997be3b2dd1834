#include "battleship/rules/gunner.hpp"

namespace barquitos::battleship {
namespace {

// Each unexplored cell that a ship and its surroundings take up is one that the other ships
// cannot use, which makes that position less likely by this factor. Hence ships favour the
// border, where their surroundings are off the board.
double crowding_factor(const Chart& chart) {
    const int unexplored = chart.states().count(chart.states().cells(), CellState::unexplored);
    const double crowding =
        std::min(0.35, static_cast<double>(chart.afloat().size() - 1) / unexplored);
    // exp(-3 * crowding), as (1 + x / 1024)^1024: std::exp rounds differently in each library.
    double factor = 1 - 3 * crowding / 1024;
    for (int squarings = 0; squarings < 10; ++squarings) factor *= factor;
    return factor;
}

// 0 where no ship afloat can lie: one that was hit all over has sunk, and none touches a hit.
double position_weight(const Grid<CellState>& states, const Ship& ship, double factor) {
    const Area cells = cells_of(ship);
    const int hits = states.count(cells, CellState::hit);
    int hits_near = 0;
    double weight = 1;
    for (const Cell cell : states.size().around(cells)) {
        weight *= states[cell] == CellState::unexplored ? factor : 1;
        hits_near += states[cell] == CellState::hit ? 1 : 0;
    }
    return hits == ship.length || hits_near > hits ? 0 : weight;
}

// A habit that is the same in every game can be beaten by rote. So the hard gunner draws a
// preference for each cell, once a game, which adds up to this share to the cell's density. It adds
// more once only submarines are left, where the density says little.
constexpr double preference_share = 0.4;
constexpr double late_preference_share = 1.5;

// The unexplored cells at any side of a hit, or only those that are in line with all its hits.
std::vector<Cell> cells_beside_a_hit(const Grid<CellState>& states, bool in_line) {
    return cells_where(states.cells(), [&](Cell cell) {
        if (states[cell] != CellState::unexplored) return false;
        const std::vector<Cell> hits = states.find(states.size().around(cell), CellState::hit);
        const auto is_at_a_side = [cell](Cell hit) {
            return hit.row == cell.row || hit.column == cell.column;
        };
        return any_of(hits, is_at_a_side) && (!in_line || all_of(hits, is_at_a_side));
    });
}

}  // namespace

Grid<double> ship_density(const Chart& chart) {
    const Grid<CellState>& states = chart.states();
    FreeWater water(states.size());
    for (const Cell cell : states.cells()) {
        if (states[cell] == CellState::water || states[cell] == CellState::sunk) {
            water.close({cell, cell});
        }
    }
    const double factor = crowding_factor(chart);
    const bool has_open_hit = states.count(states.cells(), CellState::hit) > 0;

    Grid<double> density(states.size());
    for (int length = chart.afloat().front(); length > 0; --length) {
        const auto ships =
            static_cast<double>(std::count(chart.afloat().begin(), chart.afloat().end(), length));
        if (ships == 0) continue;
        Grid<double> weights(states.size());
        double total = 0;
        for (const Ship& ship : water.positions(length)) {
            const double weight = position_weight(states, ship, factor);
            total += weight;
            if (has_open_hit && states.count(cells_of(ship), CellState::hit) == 0) continue;
            for (const Cell cell : cells_of(ship)) weights[cell] += weight;
        }
        for (const Cell cell : states.cells()) density[cell] += ships * weights[cell] / total;
    }
    return density;
}

Gunner::Gunner(Level level, Size size, Random random)
    : level_(level), random_(random), preference_(size) {
    if (level != Level::hard) return;
    for (const Cell cell : size.cells()) {
        preference_[cell] = random_.below(1'000'000) / 1e6;
    }
}

Cell Gunner::aim(const Chart& chart) {
    const Grid<CellState>& states = chart.states();
    const std::vector<Cell> unexplored = states.find(states.cells(), CellState::unexplored);
    if (level_ != Level::hard) {
        const std::vector<Cell> beside = cells_beside_a_hit(states, level_ == Level::normal);
        return random_.pick(beside.empty() ? unexplored : beside);
    }
    const Grid<double> density = ship_density(chart);
    const double share = chart.afloat().front() > 1 ? preference_share : late_preference_share;
    const auto score = [&](Cell cell) { return density[cell] * (1 + share * preference_[cell]); };
    return *std::max_element(unexplored.begin(), unexplored.end(),
                             [&](Cell a, Cell b) { return score(a) < score(b); });
}

}  // namespace barquitos::battleship

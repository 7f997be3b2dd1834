#include "battleship/rules/gunner.hpp"

#include "battleship/rules/density.hpp"

namespace barquitos {
namespace {

// The hard gunner takes any cell that is within a share of the best: a fleet laid to suit a fixed
// order of shots would cost it 50 misses. The share is widest while few cells are explored.
constexpr int opening_cells = 12;
constexpr double opening_tolerance = 0.15;
constexpr double later_tolerance = 0.02;

// The unexplored cells at any side of a hit, or only those that are in line with all its hits.
std::vector<Cell> cells_beside_a_hit(const Grid<Mark>& marks, bool in_line) {
    return cells_where(marks.cells(), [&](Cell cell) {
        if (marks[cell] != Mark::unexplored) return false;
        const std::vector<Cell> hits = marks.find(marks.size().around(cell), Mark::hit);
        const auto is_at_a_side = [cell](Cell hit) {
            return hit.row == cell.row || hit.column == cell.column;
        };
        if (in_line && !std::all_of(hits.begin(), hits.end(), is_at_a_side)) return false;
        return std::any_of(hits.begin(), hits.end(), is_at_a_side);
    });
}

std::vector<Cell> likeliest_cells(const Chart& chart) {
    const Grid<Mark>& marks = chart.marks();
    const Grid<double> density = ship_density(chart);
    const std::vector<Cell> unexplored = marks.find(marks.cells(), Mark::unexplored);
    double best = 0;
    for (const Cell cell : unexplored) best = std::max(best, density[cell]);

    const bool is_opening =
        marks.size().cell_count() - static_cast<int>(unexplored.size()) < opening_cells;
    const double least = best * (1 - (is_opening ? opening_tolerance : later_tolerance));
    return cells_where(marks.cells(), [&](Cell cell) {
        return marks[cell] == Mark::unexplored && density[cell] >= least;
    });
}

}  // namespace

Cell choose_shot(Level level, const Chart& chart, Random& random) {
    if (level == Level::hard) return random.pick(likeliest_cells(chart));
    const Grid<Mark>& marks = chart.marks();
    const std::vector<Cell> beside = cells_beside_a_hit(marks, level == Level::normal);
    return random.pick(beside.empty() ? marks.find(marks.cells(), Mark::unexplored) : beside);
}

}  // namespace barquitos

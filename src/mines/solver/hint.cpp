#include "mines/solver/hint.hpp"

#include "mines/solver/estimate.hpp"
#include "mines/solver/guess.hpp"

namespace barquitos {
namespace {

double chance_at(Cell cell, const Frontier& frontier, const Odds& odds) {
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        const std::vector<Cell>& cells = frontier.boxes[box].cells;
        if (std::find(cells.begin(), cells.end(), cell) != cells.end()) return odds.in_box[box];
    }
    return odds.outside;
}

}  // namespace

Hint hint_for(const Clues& clues, std::optional<Cell> asked, int steps) {
    const Deducer deducer(clues);
    for (const Cell cell : clues.numbers.cells()) {
        if (!asked && deducer.fact(cell) == Fact::safe) asked = cell;
    }
    if (asked && deducer.fact(*asked) != Fact::unknown) {
        return {*asked, deducer.fact(*asked) == Fact::mine ? 1.0 : 0.0, true};
    }
    const Frontier frontier = frontier_of(deducer);
    const std::optional<Odds> exact = count_layouts(frontier, steps);
    const Odds odds = exact ? *exact : estimate_odds(frontier);
    if (asked) return {*asked, chance_at(*asked, frontier, odds), exact.has_value()};

    const Cell safest = safest_cell(deducer, frontier, odds);
    const double least = chance_at(safest, frontier, odds);
    if (!exact || least == 0) return {safest, least, exact.has_value()};
    const Cell best = best_guess(deducer, frontier, odds, steps);
    const double chance = chance_at(best, frontier, odds);
    return {best, chance, true, chance > least + 1e-4};
}

}  // namespace barquitos

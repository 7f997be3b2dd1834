#include "mines/solver/hint.hpp"

#include <tuple>

#include "mines/solver/counting.hpp"

namespace barquitos::mines {
namespace {

// These figures were chosen by trial, on other seeds than the benchmark's.
constexpr std::size_t max_candidates = 20;
constexpr std::size_t max_candidates_outside = 4;
constexpr double max_score = 1.06;         // for a position with many safe cells
constexpr double few_safe_penalty = 0.08;  // for one with a single safe cell
constexpr double second_best_share = 0.3;  // one good guess is worth less than a choice of them
constexpr double no_news_penalty = 0.5;    // for a cell that can show only one number
constexpr double max_endgame_layouts = 1000;

struct Candidate {
    Cell cell;
    double safety;
};

// Safest first. Among equals, a cell with few unknown neighbours is likelier to settle them.
std::vector<Candidate> candidates_of(const Deducer& deducer, const Frontier& frontier,
                                     const Odds& odds) {
    std::vector<Candidate> candidates;
    const auto sort_candidates = [&] {
        std::stable_sort(candidates.begin(), candidates.end(),
                         [&](const Candidate& a, const Candidate& b) {
                             return std::tuple(b.safety, deducer.unknown_around(a.cell)) <
                                    std::tuple(a.safety, deducer.unknown_around(b.cell));
                         });
    };
    for (const Cell cell : frontier.outside) candidates.push_back({cell, 1 - odds.outside});
    sort_candidates();
    candidates.resize(std::min(candidates.size(), max_candidates_outside));
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        for (const Cell cell : frontier.boxes[box].cells) {
            candidates.push_back({cell, 1 - odds.in_box[box]});
        }
    }
    sort_candidates();
    candidates.resize(std::min(candidates.size(), max_candidates));
    return candidates;
}

// About the chance of surviving the next move. Where only mines are left, the game is won.
double position_score(const Frontier& frontier, const Odds& odds) {
    std::vector<double> chances(std::min<std::size_t>(frontier.outside.size(), 2), odds.outside);
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        chances.insert(chances.end(), frontier.boxes[box].cells.size(), odds.in_box[box]);
    }
    chances.insert(chances.end(), 2, 1);
    std::partial_sort(chances.begin(), chances.begin() + 2, chances.end());
    if (chances[0] == 1) return max_score;
    const auto safe_cells = static_cast<double>(std::count(chances.begin(), chances.end(), 0.0));
    if (safe_cells > 0) return max_score - few_safe_penalty / safe_cells;
    return 1 - (1 - second_best_share) * chances[0] - second_best_share * chances[1];
}

// The score of the position after each number that the cell may show, times that number's chance.
// Nothing if the steps run out.
std::optional<double> expected_score(Cell cell, const Deducer& deducer, BigCount layouts,
                                     int& steps) {
    double score = 0;
    int outcomes = 0;
    for (int mines = 0; mines <= deducer.unknown_around(cell); ++mines) {
        Deducer supposed = deducer;
        supposed.open(cell, deducer.known_mines_around(cell) + mines);
        const Frontier frontier = frontier_of(supposed);
        steps -= 4 * deducer.size().cell_count();
        const std::optional<Odds> odds = steps > 0 ? count_layouts(frontier, steps) : std::nullopt;
        if (!odds) return std::nullopt;
        if (odds->layouts.is_zero()) continue;
        ++outcomes;
        score += odds->layouts / layouts * position_score(frontier, *odds);
    }
    return outcomes == 1 ? score * no_news_penalty : score;
}

double chance_at(Cell cell, const Frontier& frontier, const Odds& odds) {
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        if (contains(frontier.boxes[box].cells, cell)) return odds.in_box[box];
    }
    return odds.outside;
}

// Two-move look-ahead: among the safest cells, the likeliest to survive the next move too.
Cell best_by_look_ahead(const std::vector<Candidate>& candidates, const Deducer& deducer,
                        BigCount layouts, int steps) {
    Cell best = candidates.front().cell;
    double best_score = 0;
    for (const Candidate& candidate : candidates) {
        if (candidate.safety * max_score <= best_score) break;
        const std::optional<double> score = expected_score(candidate.cell, deducer, layouts, steps);
        if (!score) break;
        // Rounding must not undo the candidates' order among equals.
        if (*score > best_score * (1 + 1e-9)) {
            best = candidate.cell;
            best_score = *score;
        }
    }
    return best;
}

// Is every cell that touches just one of the two a mine? Then no number can tell them apart.
bool are_twins(const Deducer& deducer, Cell one, Cell other) {
    const auto tells_apart = [&](Cell cell) {
        return deducer.fact(cell) != Fact::mine &&
               (distance_between(cell, one) <= 1) != (distance_between(cell, other) <= 1);
    };
    return distance_between(one, other) == 1 && !any_of(deducer.size().around(one, 2), tells_apart);
}

// An unavoidable 50/50: twins with at most one mine between them. The guess costs the same
// whenever it is made, and made now its number helps with the other cells around it.
std::optional<Cell> unavoidable_guess(const Deducer& deducer, const Frontier& frontier) {
    const auto misses_one = [&](int clue) { return frontier.missing[clue] == 1; };
    for (const Box& box : frontier.boxes) {
        if (!any_of(box.clues, misses_one)) continue;
        for (const Cell one : box.cells) {
            const auto is_twin = [&](Cell other) { return are_twins(deducer, one, other); };
            if (deducer.unknown_around(one) > 1 && any_of(box.cells, is_twin)) return one;
        }
    }
    return std::nullopt;
}

std::optional<Cell> first_safe_cell(const Deducer& deducer) {
    const Area cells = deducer.size().cells();
    const auto safe = find_if(cells, [&](Cell cell) { return deducer.fact(cell) == Fact::safe; });
    return safe == cells.end() ? std::nullopt : std::optional(*safe);
}

// For exact odds.
Hint best_hint(const Deducer& deducer, const Frontier& frontier, const Odds& odds, int steps) {
    const std::vector<Candidate> candidates = candidates_of(deducer, frontier, odds);
    const double min_chance = chance_at(candidates.front().cell, frontier, odds);
    if (min_chance == 0) return {candidates.front().cell, 0, true};

    std::optional<Cell> best;
    if (odds.layouts / BigCount(max_endgame_layouts) <= 1) {
        best = endgame_guess(frontier, deducer.size(), steps);
    }
    if (!best) best = unavoidable_guess(deducer, frontier);
    if (!best) best = best_by_look_ahead(candidates, deducer, odds.layouts, steps);
    const double chance = chance_at(*best, frontier, odds);
    return {*best, chance, true, chance > min_chance + 1e-4};
}

}  // namespace

Hint hint_for(const Clues& clues, std::optional<Cell> asked, int steps) {
    const Deducer deducer(clues);
    if (!asked) asked = first_safe_cell(deducer);
    const bool is_deduced = asked && deducer.fact(*asked) != Fact::unknown;
    if (is_deduced) return {*asked, deducer.fact(*asked) == Fact::mine ? 1.0 : 0.0, true};

    const Frontier frontier = frontier_of(deducer);
    const std::optional<Odds> exact = count_layouts(frontier, steps);
    if (exact && !asked) return best_hint(deducer, frontier, *exact, steps);

    const Odds odds = exact ? *exact : estimate_odds(frontier);
    const Cell cell = asked ? *asked : candidates_of(deducer, frontier, odds).front().cell;
    return {cell, chance_at(cell, frontier, odds), exact.has_value()};
}

}  // namespace barquitos::mines

#include "mines/solver/guess.hpp"

#include <tuple>

#include "mines/solver/endgame.hpp"

namespace barquitos {
namespace {

// These figures were chosen by trial, on other seeds than the benchmark's.
constexpr std::size_t most_candidates = 20;
constexpr std::size_t most_candidates_outside = 4;
constexpr double progress_bonus = 0.02;    // for a position that has a safe cell
constexpr double second_best_share = 0.2;  // one good guess is worth less than a choice of them
constexpr double no_news_penalty = 0.5;    // for a cell that can show only one number
constexpr double most_endgame_layouts = 1000;
constexpr int most_endgame_steps = 2'000'000;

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
    candidates.resize(std::min(candidates.size(), most_candidates_outside));
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        for (const Cell cell : frontier.boxes[box].cells) {
            candidates.push_back({cell, 1 - odds.in_box[box]});
        }
    }
    sort_candidates();
    candidates.resize(std::min(candidates.size(), most_candidates));
    return candidates;
}

// About the chance of surviving the next move. Where only mines are left, the game is won.
double worth_of(const Frontier& frontier, const Odds& odds) {
    std::vector<double> chances(std::min<std::size_t>(frontier.outside.size(), 2), odds.outside);
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        chances.insert(chances.end(), frontier.boxes[box].cells.size(), odds.in_box[box]);
    }
    chances.insert(chances.end(), 2, 1);
    std::partial_sort(chances.begin(), chances.begin() + 2, chances.end());
    if (chances[0] == 0 || chances[0] == 1) return 1 + progress_bonus;
    return 1 - (1 - second_best_share) * chances[0] - second_best_share * chances[1];
}

// The worth of the position after each number that the cell may show, times that number's chance.
// Nothing if the steps run out.
std::optional<double> outlook_of(Cell cell, const Deducer& deducer, BigCount layouts, int& steps) {
    double outlook = 0;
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
        outlook += odds->layouts / layouts * worth_of(frontier, *odds);
    }
    return outcomes == 1 ? outlook * no_news_penalty : outlook;
}

}  // namespace

Cell safest_cell(const Deducer& deducer, const Frontier& frontier, const Odds& odds) {
    return candidates_of(deducer, frontier, odds).front().cell;
}

Cell best_guess(const Deducer& deducer, const Frontier& frontier, const Odds& odds, int steps) {
    if (odds.layouts / BigCount(most_endgame_layouts) <= 1) {
        const std::optional<Cell> cell =
            endgame_guess(frontier, std::min(steps, most_endgame_steps));
        if (cell) return *cell;
    }
    const std::vector<Candidate> candidates = candidates_of(deducer, frontier, odds);
    Cell best = candidates.front().cell;
    double best_outlook = 0;
    for (const Candidate& candidate : candidates) {
        if (candidate.safety * (1 + progress_bonus) <= best_outlook) break;
        const std::optional<double> outlook =
            outlook_of(candidate.cell, deducer, odds.layouts, steps);
        if (!outlook) break;
        // Rounding must not undo the candidates' order among equals.
        if (*outlook > best_outlook * (1 + 1e-9)) {
            std::tie(best, best_outlook) = std::pair(candidate.cell, *outlook);
        }
    }
    return best;
}

}  // namespace barquitos

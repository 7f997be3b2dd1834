#include "mines/solver/endgame.hpp"

#include <array>
#include <map>

#include "mines/solver/deducer.hpp"

namespace barquitos::mines {
namespace {

class Endgame {
public:
    Endgame(const Frontier& frontier, int steps)
        : steps_(steps), sums_(frontier.missing.size() + 1) {
        for (const Box& box : frontier.boxes) {
            for (const Cell cell : box.cells) add_cell(cell, box.clues);
        }
        for (const Cell cell : frontier.outside) add_cell(cell, {});
        for (std::size_t clue = 0; clue < frontier.missing.size(); ++clue) {
            sums_[clue].mines = frontier.missing[clue];
        }
        sums_.back().mines = frontier.mine_count;
    }

    std::optional<Cell> best_cell() {
        Layouts layouts;
        list_layouts(0, 0, layouts);
        const Plan plan = best_plan(layouts);
        return steps_ > 0 ? plan.cell : std::nullopt;
    }

private:
    // A bit for each of cells_.
    using Cells = std::uint64_t;
    using Layouts = std::vector<Cells>;

    // These cells hold this many mines.
    struct Sum {
        Cells cells;
        int mines;
    };

    struct Plan {
        std::optional<Cell> cell;
        int wins;
    };

    void add_cell(Cell cell, const std::vector<int>& clues) {
        const Cells bit = Cells{1} << cells_.size();
        for (const int clue : clues) sums_[clue].cells |= bit;
        sums_.back().cells |= bit;
        neighbours_.push_back(0);
        for (std::size_t other = 0; other < cells_.size(); ++other) {
            if (distance_between(cell, cells_[other]) > 1) continue;
            neighbours_[other] |= bit;
            neighbours_.back() |= Cells{1} << other;
        }
        cells_.push_back(cell);
    }

    // Backtracking: adds every layout that has these `mines` among the first `decided` cells.
    void list_layouts(std::size_t decided, Cells mines, Layouts& layouts) {
        const Cells undecided = decided == cells_.size() ? 0 : ~Cells{0} << decided;
        for (const Sum& sum : sums_) {
            const int missing = sum.mines - bit_count(sum.cells & mines);
            if (--steps_ <= 0 || missing < 0 || missing > bit_count(sum.cells & undecided)) return;
        }
        if (undecided == 0) return layouts.push_back(mines);
        list_layouts(decided + 1, mines, layouts);
        list_layouts(decided + 1, mines | Cells{1} << decided, layouts);
    }

    // The cells whose number may tell layouts apart, safest first, each with its safe layouts.
    std::vector<std::pair<int, std::size_t>> informative_cells(const Layouts& layouts) {
        std::vector<std::pair<int, std::size_t>> found;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            int safe = 0;
            Cells numbers = 0;
            for (const Cells mines : layouts) {
                if ((mines >> cell & 1U) != 0) continue;
                ++safe;
                numbers |= Cells{1} << bit_count(mines & neighbours_[cell]);
            }
            if (bit_count(numbers) > 1) found.emplace_back(safe, cell);
        }
        steps_ -= static_cast<int>(cells_.size() * layouts.size()) + 20;
        std::sort(found.rbegin(), found.rend());
        return found;
    }

    // Where no number can tell the layouts apart, the player can only bet on one of them.
    Plan best_plan(const Layouts& layouts) {
        Plan best = {std::nullopt, layouts.empty() ? 0 : 1};
        if (layouts.size() < 2 || steps_ <= 0) return best;
        if (const auto known = plans_.find(layouts); known != plans_.end()) return known->second;
        for (const auto& [safe, cell] : informative_cells(layouts)) {
            if (safe <= best.wins) break;
            const int wins = wins_by_opening(cell, layouts, safe - best.wins);
            if (wins > best.wins) best = {cells_[cell], wins};
            if (safe == static_cast<int>(layouts.size())) {
                break;
            }  // opening a safe cell loses nothing
        }
        return plans_[layouts] = best;
    }

    // 0 as soon as `margin` of the layouts in which the cell is safe are lost later.
    int wins_by_opening(std::size_t cell, const Layouts& layouts, int margin) {
        std::array<Layouts, 9> by_number;
        for (const Cells mines : layouts) {
            if ((mines >> cell & 1U) == 0) {
                by_number[bit_count(mines & neighbours_[cell])].push_back(mines);
            }
        }
        steps_ -= static_cast<int>(layouts.size()) + 20;
        int wins = 0;
        for (const Layouts& left : by_number) {
            const int won = best_plan(left).wins;
            wins += won;
            margin -= static_cast<int>(left.size()) - won;
            if (margin <= 0) return 0;
        }
        return wins;
    }

    int steps_;
    std::vector<Sum> sums_;  // the clues, and last the mine count
    std::vector<Cell> cells_;
    std::vector<Cells> neighbours_;
    std::map<Layouts, Plan> plans_;
};

}  // namespace

std::optional<Cell> endgame_guess(const Frontier& frontier, int steps) {
    std::size_t cells = frontier.outside.size();
    for (const Box& box : frontier.boxes) cells += box.cells.size();
    return cells > 64 ? std::nullopt : Endgame(frontier, steps).best_cell();
}

}  // namespace barquitos::mines

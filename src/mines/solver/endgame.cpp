// Perfect play when few layouts are left: expectimax, with memoisation and branch and bound.
#include <array>
#include <numeric>
#include <string>
#include <unordered_map>

#include "mines/solver/hint.hpp"

namespace barquitos::mines {
namespace {

class Endgame {
public:
    Endgame(const Frontier& frontier, Size size, int steps) : steps_(steps), mines_(size) {
        for (const int missing : frontier.missing) sums_.push_back({missing});
        sums_.push_back({frontier.mine_count});
        for (const Box& box : frontier.boxes) {
            for (const Cell cell : box.cells) add_cell(cell, box.clues);
        }
        for (const Cell cell : frontier.outside) add_cell(cell, {});
    }

    std::optional<Cell> best_cell() {
        list_layouts(0);
        Layouts layouts(unknowns_[0].shows.size(), 0);
        std::iota(layouts.begin(), layouts.end(), char16_t{0});
        std::vector<Choice> choices;
        for (const Unknown& unknown : unknowns_) choices.push_back({&unknown, 0});
        const Plan plan = best_plan(layouts, choices);
        return steps_ > 0 ? plan.cell : std::nullopt;
    }

private:
    // A set of layouts, by their places in the list. A string is quick to hash.
    using Layouts = std::u16string;
    static constexpr std::uint8_t mine = 9;

    // A clue, or the mine count, and the cells of its own that are not decided yet.
    struct Sum {
        int missing;
        int room = 0;
    };

    struct Unknown {
        Cell cell;
        std::vector<int> sums;
        std::vector<std::uint8_t> shows = {};  // in each layout: the mines around it, or `mine`
    };

    struct Choice {
        const Unknown* unknown;
        int safe_layouts;
    };

    struct Plan {
        std::optional<Cell> cell;
        int wins;
    };

    void add_cell(Cell cell, std::vector<int> sums) {
        sums.push_back(static_cast<int>(sums_.size()) - 1);
        for (const int sum : sums) ++sums_[sum].room;
        unknowns_.push_back({cell, sums});
    }

    // Backtracking: lists every layout that agrees with the cells decided so far.
    void list_layouts(std::size_t decided) {
        if (decided == unknowns_.size()) return record_layout();
        const Unknown& next = unknowns_[decided];
        for (const int mines : {0, 1}) {
            bool fits = (steps_ -= 4) > 0;
            for (const int index : next.sums) {
                Sum& sum = sums_[index];
                sum = {sum.missing - mines, sum.room - 1};
                fits = fits && sum.missing >= 0 && sum.missing <= sum.room;
            }
            mines_[next.cell] = mines == 1;
            if (fits) list_layouts(decided + 1);
            for (const int index : next.sums) {
                sums_[index] = {sums_[index].missing + mines, sums_[index].room + 1};
            }
        }
    }

    void record_layout() {
        steps_ -= 8 * static_cast<int>(unknowns_.size());
        for (Unknown& unknown : unknowns_) {
            const int around = mines_.count(mines_.size().around(unknown.cell), true);
            unknown.shows.push_back(mines_[unknown.cell] ? mine
                                                         : static_cast<std::uint8_t>(around));
        }
    }

    // The cells whose number may tell the layouts apart, safest first.
    std::vector<Choice> informative(const std::vector<Choice>& choices, const Layouts& layouts) {
        std::vector<Choice> found;
        found.reserve(choices.size());
        for (const Choice& choice : choices) {
            int safe = 0;
            unsigned numbers = 0;
            for (const char16_t layout : layouts) {
                const std::uint8_t shown = choice.unknown->shows[layout];
                safe += shown != mine ? 1 : 0;
                numbers |= 1U << shown;
            }
            numbers &= ~(1U << mine);
            const bool has_two_numbers = (numbers & (numbers - 1)) != 0;
            if (has_two_numbers) found.push_back({choice.unknown, safe});
        }
        steps_ -= static_cast<int>(choices.size() * (layouts.size() + 4)) + 100;
        std::sort(found.begin(), found.end(), [](Choice a, Choice b) {
            return std::pair(b.safe_layouts, a.unknown) < std::pair(a.safe_layouts, b.unknown);
        });
        return found;
    }

    // Where no number can tell the layouts apart, the player can only bet on one of them.
    Plan best_plan(const Layouts& layouts, const std::vector<Choice>& earlier_choices) {
        Plan best = {std::nullopt, layouts.empty() ? 0 : 1};
        if (layouts.size() < 2 || steps_ <= 0) return best;
        if (const auto known = plans_.find(layouts); known != plans_.end()) return known->second;
        const std::vector<Choice> choices = informative(earlier_choices, layouts);
        for (const auto& [unknown, safe] : choices) {
            if (safe <= best.wins) break;
            const int wins = wins_by_opening(*unknown, layouts, choices, safe - best.wins);
            if (wins > best.wins) best = {unknown->cell, wins};
            if (safe == static_cast<int>(layouts.size())) break;  // a safe cell loses nothing
        }
        return plans_[layouts] = best;
    }

    // 0 as soon as `margin` of the layouts in which the cell is safe are lost later.
    int wins_by_opening(const Unknown& unknown, const Layouts& layouts,
                        const std::vector<Choice>& choices, int margin) {
        std::array<Layouts, mine + 1> by_number;
        for (const char16_t layout : layouts) by_number[unknown.shows[layout]] += layout;
        steps_ -= 2 * static_cast<int>(layouts.size()) + 50;
        int wins = 0;
        for (std::size_t number = 0; number < mine; ++number) {
            const int won = best_plan(by_number[number], choices).wins;
            wins += won;
            margin -= static_cast<int>(by_number[number].size()) - won;
            if (margin <= 0) return 0;
        }
        return wins;
    }

    int steps_;
    Layout mines_;
    std::vector<Sum> sums_;
    std::vector<Unknown> unknowns_;
    std::unordered_map<Layouts, Plan> plans_;
};

}  // namespace

std::optional<Cell> endgame_guess(const Frontier& frontier, Size size, int steps) {
    return Endgame(frontier, size, steps).best_cell();
}

}  // namespace barquitos::mines

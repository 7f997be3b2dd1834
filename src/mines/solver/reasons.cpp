// Applies the rules of deducer.hpp in the order that is easiest to explain, and keeps the premises.
#include "mines/solver/reasons.hpp"

namespace barquitos::mines {
namespace {

using Cells = std::vector<Cell>;
using Rule = Reason::Rule;

class Reasoner {
public:
    explicit Reasoner(const Clues& clues)
        : clues_(clues), size_(clues.numbers.size()), facts_(size_) {}

    std::vector<Reason> reasons() {
        const Cells numbers =
            cells_where(size_.cells(), [&](Cell cell) { return is_number(cell); });
        for (const Cell number : numbers) try_alone(number, Fact::mine, {});
        // Only a new mine lets a rule say more.
        for (int mines_before = -1; mines_before != mine_total();) {
            mines_before = mine_total();
            for (const Cell number : numbers) try_alone(number, Fact::safe, mines_around(number));
            for (const Cell number : numbers) {
                for (const Cell other : size_.around(number, 2)) try_pair(number, other);
            }
        }
        try_mine_count(numbers);
        return reasons_;
    }

private:
    static int count(const Cells& cells) { return static_cast<int>(cells.size()); }
    Cells hidden_around(Cell cell) const {
        return clues_.numbers.find(size_.around(cell), Clues::hidden);
    }
    Cells mines_around(Cell cell) const { return facts_.find(size_.around(cell), Fact::mine); }
    int mine_total() const { return facts_.count(size_.cells(), Fact::mine); }
    bool is_number(Cell cell) const {
        return clues_.numbers[cell] != Clues::hidden && !hidden_around(cell).empty();
    }

    static Cells away_from(Cell number, Cells cells) {
        erase_where(cells, [number](Cell cell) { return distance_between(cell, number) <= 1; });
        return cells;
    }

    void conclude(const Cells& cells, Fact fact, Rule rule, const Cells& numbers,
                  const Cells& mines) {
        for (const Cell cell : cells) {
            if (facts_[cell] != Fact::unknown) continue;
            facts_[cell] = fact;
            reasons_.push_back({cell, fact == Fact::mine, rule, numbers, mines});
        }
    }

    void try_alone(Cell number, Fact wanted, const Cells& mines) {
        const Cells hidden = hidden_around(number);
        const int missing = clues_.numbers[number] - count(mines);
        if (forced_fact(missing, count(hidden) - count(mines)) != wanted) return;
        conclude(hidden, wanted, Rule::one_number, {number}, mines);
    }

    void try_pair(Cell first, Cell second) {
        if (first == second || !is_number(second)) return;
        const Cells first_only = away_from(second, hidden_around(first));
        const Cells mines = away_from(first, mines_around(second));
        const int shared = clues_.numbers[second] - count(mines);
        if (!fills_own_cells(clues_.numbers[first], shared, count(first_only))) return;
        conclude(first_only, Fact::mine, Rule::two_numbers, {first, second}, mines);
        if (shared == 0) return;  // the second says the rest alone
        conclude(away_from(first, hidden_around(second)), Fact::safe, Rule::two_numbers,
                 {first, second}, mines);
    }

    // Every mine is known, or all the unknown ones are around one number.
    void try_mine_count(const Cells& numbers) {
        const Cells hidden = clues_.numbers.find(size_.cells(), Clues::hidden);
        const int unknown = clues_.mine_count - mine_total();
        if (unknown == 0) return conclude(hidden, Fact::safe, Rule::mine_count, {}, {});
        for (const Cell number : numbers) {
            if (clues_.numbers[number] - count(mines_around(number)) != unknown) continue;
            conclude(away_from(number, hidden), Fact::safe, Rule::mine_count, {number}, {});
        }
    }

    const Clues& clues_;
    Size size_;
    Grid<Fact> facts_;
    std::vector<Reason> reasons_;
};

}  // namespace

std::vector<Reason> find_reasons(const Clues& clues) { return Reasoner(clues).reasons(); }

}  // namespace barquitos::mines

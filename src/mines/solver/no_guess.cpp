// Local search: plays a random layout by deduction, and moves a few mines wherever that gets stuck,
// as Simon Tatham's Mines does.
#include "mines/solver/no_guess.hpp"

#include "mines/solver/deducer.hpp"

namespace barquitos::mines {
namespace {

class NoGuessGenerator {
public:
    NoGuessGenerator(Layout mines, Cell first, Random& random)
        : size_(mines.size()),
          mines_(std::move(mines)),
          numbers_(size_),
          first_(first),
          random_(random) {
        for (const Cell mine : mines_.find(size_.cells(), true)) {
            for (const Cell cell : size_.around(mine)) ++numbers_[cell];
        }
    }

    const Layout& mines() const { return mines_; }

    // Plays one game. Was it finished?
    bool play(int& steps) {
        Deducer deducer(size_, mines_.count(size_.cells(), true));
        deducer.open(first_, numbers_[first_]);
        while (steps > 0) {
            steps -= size_.cell_count() + 200;  // and a round's fixed cost
            while (const std::optional<Cell> safe = deducer.next_safe()) {
                deducer.open(*safe, numbers_[*safe]);
            }
            if (deducer.unknown_cells() == 0) return true;
            if (decide_a_clue(deducer)) continue;
            move_a_blocking_mine(deducer);
            break;
        }
        return false;
    }

private:
    // Makes the unknown neighbours of one clue all safe or all mines, whichever is the smaller
    // change, by trading with other unknown cells. Every deduction so far can still be made: the
    // only cells that one leaves unknown are shared by two numbers, and change both alike.
    bool decide_a_clue(Deducer& deducer) {
        const std::vector<Cell> clues =
            cells_where(size_.cells(), [&](Cell cell) { return deducer.is_clue(cell); });
        if (clues.empty()) return false;
        const Cell clue = random_.pick(clues);
        const bool clear_first = 2 * deducer.missing_around(clue) <= deducer.unknown_around(clue);
        for (const bool to_mines : {!clear_first, clear_first}) {
            const std::vector<Cell> wrong = cells_where(size_.around(clue), [&](Cell cell) {
                return deducer.fact(cell) == Fact::unknown && mines_[cell] != to_mines;
            });
            std::vector<Cell> partners = cells_where(size_.cells(), [&](Cell cell) {
                return deducer.fact(cell) == Fact::unknown && mines_[cell] == to_mines &&
                       distance_between(cell, clue) > 1;
            });
            if (partners.size() < wrong.size()) continue;
            for (const Cell cell : wrong) trade(cell, random_.take(partners), deducer);
            return true;
        }
        return false;
    }

    // With nothing to trade, or behind a wall of mines: moves a mine that lies between the open
    // cells and the unknown ones to anywhere. The game must then start again.
    void move_a_blocking_mine(Deducer& deducer) {
        const auto is_open = [&](Cell cell) { return deducer.fact(cell) == Fact::open; };
        const std::vector<Cell> blocking = cells_where(size_.cells(), [&](Cell cell) {
            return mines_[cell] && deducer.unknown_around(cell) > 0 &&
                   any_of(size_.around(cell), is_open);
        });
        const std::vector<Cell> vacant = cells_where(size_.cells(), [&](Cell cell) {
            return !mines_[cell] && distance_between(cell, first_) > 1;
        });
        if (blocking.empty() || vacant.empty()) return;
        const Cell mine = random_.pick(blocking);
        trade(mine, random_.pick(vacant), deducer);
    }

    // One of the two is a mine.
    void trade(Cell one, Cell other, Deducer& deducer) {
        for (const Cell changed : {one, other}) {
            mines_[changed] = !mines_[changed];
            for (const Cell cell : size_.around(changed)) {
                numbers_[cell] += mines_[changed] ? 1 : -1;
                if (deducer.fact(cell) == Fact::open) deducer.open(cell, numbers_[cell]);
            }
        }
    }

    Size size_;
    Layout mines_;
    Grid<int> numbers_;
    Cell first_;
    Random& random_;
};

}  // namespace

int max_no_guess_mines(Size size) {
    const int beyond_the_opening = size.cell_count() - size.around(Cell{1, 1}).size();
    // Past half, a board is solvable only by heaping its mines together. The search grows with
    // the square of the cells, so the largest boards get less.
    const int max =
        std::min({beyond_the_opening, size.cell_count() / 2, 400 + size.cell_count() / 3});
    return needs_even_mines(size) ? max - max % 2 : max;
}

std::optional<Layout> no_guess_layout(Size size, int mine_count, Cell first, Random& random,
                                      int steps) {
    NoGuessGenerator generator(random_layout(size, mine_count, first, random), first, random);
    while (steps > 0) {
        if (generator.play(steps)) return generator.mines();
    }
    return std::nullopt;
}

}  // namespace barquitos::mines

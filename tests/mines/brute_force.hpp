// Minesweeper's odds by trying every layout, sharing no code with the solver.
#pragma once

#include <algorithm>
#include <vector>

#include "mines/solver/deducer.hpp"

namespace barquitos::mines {

inline int number_at(const Layout& mines, Cell centre) {
    int count = 0;
    for (int row = centre.row - 1; row <= centre.row + 1; ++row) {
        for (int column = centre.column - 1; column <= centre.column + 1; ++column) {
            if (mines.size().contains({row, column}) && mines[{row, column}]) ++count;
        }
    }
    return count;
}

inline std::vector<Layout> layouts_that_fit(const Clues& clues) {
    const Area all = clues.numbers.cells();
    const std::vector<Cell> hidden = clues.numbers.find(all, Clues::hidden);
    const std::vector<Cell> open =
        cells_where(all, [&](Cell cell) { return clues.numbers[cell] >= 0; });
    std::vector<char> chosen(hidden.size());
    std::fill_n(chosen.rbegin(), clues.mine_count, 1);
    Layout mines(clues.numbers.size());
    std::vector<Layout> layouts;
    do {
        for (std::size_t index = 0; index < hidden.size(); ++index) {
            mines[hidden[index]] = chosen[index] == 1;
        }
        const auto agrees = [&](Cell cell) {
            return number_at(mines, cell) == clues.numbers[cell];
        };
        if (std::all_of(open.begin(), open.end(), agrees)) layouts.push_back(mines);
    } while (std::next_permutation(chosen.begin(), chosen.end()));
    return layouts;
}

inline double share_with_mine(const std::vector<Layout>& layouts, Cell cell) {
    const auto count = std::count_if(layouts.begin(), layouts.end(),
                                     [&](const Layout& mines) { return mines[cell]; });
    return static_cast<double>(count) / static_cast<double>(layouts.size());
}

// Each safe cell is open with the given chance, in percent, but for one that stays hidden.
inline Clues scattered_clues(Size size, int mine_count, int percent, Random& random) {
    const Layout mines = random_layout(size, mine_count, {0, 0}, random);
    Clues clues = {Grid<int>(size, Clues::hidden), mine_count};
    std::vector<Cell> safe = mines.find(size.cells(), false);
    random.take(safe);
    for (const Cell cell : safe) {
        if (random.below(100) < percent) clues.numbers[cell] = number_at(mines, cell);
    }
    return clues;
}

}  // namespace barquitos::mines

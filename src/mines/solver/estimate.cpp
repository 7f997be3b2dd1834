#include "mines/solver/counting.hpp"

namespace barquitos::mines {
namespace {

struct Sum {
    std::vector<std::size_t> boxes;
    int mines;
};

// Scales the boxes' odds of a mine towards those at which they would hold `sum.mines`.
void fit(const Sum& sum, const std::vector<double>& sizes, std::vector<double>& chances) {
    double mines = 0;
    double cells = 0;
    for (const std::size_t box : sum.boxes) {
        mines += sizes[box] * chances[box];
        cells += sizes[box];
    }
    const double for_mine = sum.mines / mines;
    const double for_safe = (cells - sum.mines) / (cells - mines);
    for (const std::size_t box : sum.boxes) {
        const double mine = chances[box] * for_mine;
        chances[box] = std::clamp(mine / (mine + (1 - chances[box]) * for_safe), 0.001, 0.999);
    }
}

}  // namespace

// Fits each clue and the mine count in turn, until they disturb each other little. The cells
// outside are one more box.
Odds estimate_odds(const Frontier& frontier) {
    std::vector<Sum> sums;
    for (const int missing : frontier.missing) sums.push_back({{}, missing});
    sums.push_back({{frontier.boxes.size()}, frontier.mine_count});
    std::vector<double> sizes;
    for (const Box& box : frontier.boxes) {
        for (const int clue : box.clues) sums[clue].boxes.push_back(sizes.size());
        sums.back().boxes.push_back(sizes.size());
        sizes.push_back(static_cast<double>(box.cells.size()));
    }
    sizes.push_back(static_cast<double>(frontier.outside.size()));

    std::vector<double> chances(sizes.size(), 0.5);
    for (int round = 0; round < 50; ++round) {
        for (const Sum& sum : sums) fit(sum, sizes, chances);
    }
    return {{}, {chances.begin(), chances.end() - 1}, chances.back()};
}

}  // namespace barquitos::mines

#include "mines/solver/frontier.hpp"

namespace barquitos::mines {
namespace {

// A greedy order: always takes the boxes of the clue, among those begun, that has the fewest left.
std::vector<Box> in_counting_order(std::vector<Box> boxes,
                                   std::vector<std::vector<std::size_t>> waiting) {
    std::vector<Box> ordered;
    std::vector<int> begun;
    const auto take_box = [&](std::size_t box) {
        for (const int clue : boxes[box].clues) {
            waiting[clue].erase(std::find(waiting[clue].begin(), waiting[clue].end(), box));
            if (!contains(begun, clue)) begun.push_back(clue);
        }
        ordered.push_back(std::move(boxes[box]));
    };
    for (int first = 0; first < static_cast<int>(waiting.size()); ++first) {
        for (begun.push_back(first); !begun.empty();) {
            const auto nearest = std::min_element(begun.begin(), begun.end(), [&](int a, int b) {
                return waiting[a].size() < waiting[b].size();
            });
            if (waiting[*nearest].empty()) {
                begun.erase(nearest);
            } else {
                take_box(waiting[*nearest].front());
            }
        }
    }
    return ordered;
}

}  // namespace

Frontier frontier_of(const Deducer& deducer) {
    const Size size = deducer.size();
    Frontier frontier = {{}, {}, {}, deducer.unknown_mines()};
    Grid<std::vector<int>> clues_around(size);
    for (const Cell clue : size.cells()) {
        if (!deducer.is_clue(clue)) continue;
        for (const Cell cell : size.around(clue)) {
            if (deducer.fact(cell) == Fact::unknown) {
                clues_around[cell].push_back(static_cast<int>(frontier.missing.size()));
            }
        }
        frontier.missing.push_back(deducer.missing_around(clue));
    }

    std::vector<Box> boxes;
    std::vector<std::vector<std::size_t>> boxes_of_clue(frontier.missing.size());
    const auto box_for = [&](const std::vector<int>& clues) -> Box& {
        for (const std::size_t box : boxes_of_clue[clues.front()]) {
            if (boxes[box].clues == clues) return boxes[box];
        }
        for (const int clue : clues) boxes_of_clue[clue].push_back(boxes.size());
        return boxes.emplace_back(Box{{}, clues});
    };
    for (const Cell cell : size.cells()) {
        if (deducer.fact(cell) != Fact::unknown) continue;
        (clues_around[cell].empty() ? frontier.outside : box_for(clues_around[cell]).cells)
            .push_back(cell);
    }
    frontier.boxes = in_counting_order(std::move(boxes), std::move(boxes_of_clue));
    return frontier;
}

}  // namespace barquitos::mines

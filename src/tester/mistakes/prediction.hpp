// A description of a mistake is a prediction. It holds only if it predicts every answer seen.
#pragma once

#include <climits>
#include <functional>

#include "tester/findings/finding.hpp"

namespace barquitos {

using Cells = std::vector<Cell>;

// What a program answered on one input.
struct Record {
    Problem problem;
    Cells ships;  // in reading order
    std::vector<int> answers;
};

struct Observation {
    const Record* record;
    std::size_t index;  // of the shot
    Cell shot;
    int right;
    int answered;

    bool is_wrong() const { return answered != right; }
};

// The wrong ones come first, so that a false prediction fails at once. There are always some.
using Observations = std::vector<Observation>;

// The distance of a ship that a program does not see.
constexpr int unseen = INT_MAX;

using Measure = std::function<int(Cell shot, Cell ship)>;

inline int nearest(const Cells& ships, Cell shot, const Measure& measure) {
    int best = unseen;
    for (const Cell ship : ships) best = std::min(best, measure(shot, ship));
    return best;
}

// A program may test for a hit before it searches. When it sees no ship it may answer anything, but
// always the same.
inline bool predicts(const Observations& seen,
                     const std::function<int(const Observation&)>& predict) {
    const auto holds = [&](bool tests_for_hit) {
        std::optional<int> for_no_ship;
        return std::all_of(seen.begin(), seen.end(), [&](const Observation& one) {
            const int predicted = tests_for_hit && one.right == 0 ? 0 : predict(one);
            if (predicted == unseen && !for_no_ship) for_no_ship = one.answered;
            return one.answered == (predicted == unseen ? *for_no_ship : predicted);
        });
    };
    return holds(true) || holds(false);
}

inline bool measures_by(const Observations& seen, const Measure& measure) {
    return predicts(seen, [&](const Observation& one) {
        return nearest(one.record->ships, one.shot, measure);
    });
}

// A side of the board or of a square, as the step that leads out through it: kinds::sides names
// them.
constexpr std::array<Cell, 4> side_steps = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

// The steps from the cell to the last row or column on that side of the board.
inline int steps_to_edge(Cell cell, std::size_t side) {
    const int place = side < 2 ? cell.row : cell.column;
    return side % 2 == 0 ? place : board_size - 1 - place;
}

// The simplest description that predicts the observations.
std::optional<Finding> describe_answers(const Observations& seen);

// Three of those descriptions: the program overlooks some of the ships.
std::optional<Finding> blind_cells(const Observations& seen);
std::optional<Finding> blind_direction(const Observations& seen);
std::optional<Finding> blind_at_edge(const Observations& seen);

}  // namespace barquitos

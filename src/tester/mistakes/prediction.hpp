// A description of a mistake is a prediction. It holds only if it predicts every answer seen.
#pragma once

#include <functional>

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

using Cells = std::vector<Cell>;

struct Observation {
    const Sample* sample;
    const Cells* ships;  // in reading order
    std::size_t index;   // of the shot
    Cell shot;
    int right;
    int answered;
    bool is_held_out;  // it is not used to infer a mistake, only to check the inference

    const Answer& answer() const { return sample->answers[index]; }
    bool is_wrong() const { return answer().is_wrong(right); }
};

// Wrong answers come first, so that a false prediction fails at once. There are always a few.
using Observations = std::vector<Observation>;

// A Prediction is the distance that a program is expected to answer. It is a long long because a
// program may print any int, and adding to that could overflow.
using Prediction = std::optional<long long>;

// This stands for a program's answer when it finds no ship: any number, but always the same one.
constexpr Prediction fixed_answer = std::nullopt;

// A Measure gives the distance from a shot to a ship cell, as the program computes it.
using Measure = std::function<int(Cell shot, Cell ship)>;
constexpr int out_of_sight = INT_MAX;

inline Prediction nearest(const Observation& one, const Measure& measure) {
    int best = out_of_sight;
    for (const Cell ship : *one.ships) best = std::min(best, measure(one.shot, ship));
    return best == out_of_sight ? fixed_answer : best;
}

// Does `predict` give every answer? Hits may be exempt, since a program may test for them first.
inline bool predicts(const Observations& seen,
                     const std::function<Prediction(const Observation&)>& predict) {
    const auto holds = [&](bool tests_for_hit) {
        Prediction fixed;
        return all_of(seen, [&](const Observation& one) {
            const Prediction predicted = tests_for_hit && one.right == 0 ? 0 : predict(one);
            if (!predicted && !fixed) fixed = one.answered;
            if (one.answered == one.right && one.is_wrong()) return false;  // a miss at distance 0
            return one.answered == (predicted ? predicted : fixed);
        });
    };
    return holds(true) || holds(false);
}

inline bool measures_by(const Observations& seen, const Measure& measure) {
    return predicts(seen, [&](const Observation& one) { return nearest(one, measure); });
}

// An Offset is the step from one cell to another, in rows down and columns to the right.
using Offset = Cell;

inline Cell operator+(Cell cell, Offset offset) {
    return {cell.row + offset.row, cell.column + offset.column};
}
inline Offset operator-(Cell to, Cell from) { return {to.row - from.row, to.column - from.column}; }
inline Area offsets_within(int reach) { return {{-reach, -reach}, {reach, reach}}; }

// A Misreading gives the cell that a program uses by mistake, through bad reading or indexing.
using Misreading = std::function<Cell(Cell)>;

// Forgetting a `- 1` shifts a cell by one, and writing `+ 1` instead shifts it by two.
constexpr int max_shift = 2;

inline Cell swapped(Cell cell) { return {cell.column, cell.row}; }
inline Cell row_twice(Cell cell) { return {cell.row, cell.row}; }
inline Cell column_twice(Cell cell) { return {cell.column, cell.column}; }

inline std::vector<Misreading> misreadings() {
    std::vector<Misreading> all = {swapped, row_twice, column_twice};
    for (const Offset step : offsets_within(max_shift)) {
        if (step != Offset{0, 0}) all.emplace_back([step](Cell cell) { return cell + step; });
    }
    return all;
}

// Returns the names of the first shot that is misread as another board cell, and of that cell.
inline std::vector<Value> misread_shot(const Observations& seen, const Misreading& read) {
    const auto found = find_if(seen, [&](const Observation& one) {
        return read(one.shot) != one.shot && statement_size.contains(read(one.shot));
    });
    const Cell shot = found == seen.end() ? Cell{2, 5} : found->shot;
    return {cell_name(shot), cell_name(read(shot))};
}

inline Cell ten_as_one(Cell cell) {
    return {cell.row, cell.column == board_size - 1 ? 0 : cell.column};
}

// A Side is one of the four sides of the board, or of a square around a shot.
struct Side {
    int steps_outward(Offset offset) const {
        return offset.row * outward.row + offset.column * outward.column;
    }
    int steps_to_edge(Cell cell) const {
        return std::max(steps_outward({board_size - 1, board_size - 1}), 0) - steps_outward(cell);
    }

    Offset outward;
    Message name;
};

inline constexpr std::array<Side, 4> sides = {{{{-1, 0}, kinds::top_side},
                                               {{1, 0}, kinds::bottom_side},
                                               {{0, -1}, kinds::left_side},
                                               {{0, 1}, kinds::right_side}}};

// Returns a picture of the cells within `reach` of a shot.
std::string around_the_shot(int reach, const std::function<char(Offset)>& mark);
bool marks_some_directions(const std::function<char(Offset)>& mark, int reach);

std::optional<Finding> misses_as_hits(const Observations& seen);
std::optional<Finding> hits_as_misses(const Observations& seen);
// Returns the description of a program that overlooks some ships, or sees them one step late.
std::optional<Finding> blind_spots(const Observations& seen);
std::optional<Finding> uneven_measure(const Observations& seen);

}  // namespace barquitos::tester

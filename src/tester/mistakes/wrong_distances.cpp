// The mistakes of a program that sees all the ships. blind_spots.cpp has the others.
#include <cmath>

#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/prediction.hpp"

namespace barquitos {
namespace {

// It comes first, because most other descriptions can be stretched to fit a constant.
std::optional<Finding> constant_answer(const Observations& seen) {
    if (!predicts(seen, [](const Observation&) { return unseen; })) return std::nullopt;
    return Finding(kinds::constant_answer, {std::to_string(seen[0].answered)});
}

std::optional<Finding> off_by_constant(const Observations& seen) {
    const long long error = 0LL + seen[0].answered - seen[0].right;
    if (std::abs(error) > 1000 || !predicts(seen, [&](const Observation& one) {
            return one.right + static_cast<int>(error);
        })) {
        return std::nullopt;
    }
    return Finding(kinds::off_by_constant,
                   {std::to_string(std::abs(error)), error < 0 ? kinds::smaller : kinds::larger});
}

std::optional<Finding> stops_early(const Observations& seen) {
    for (int reach = 1; reach < 5; ++reach) {
        if (predicts(seen, [&](const Observation& one) {
                return one.right > reach ? unseen : one.right;
            })) {
            return Finding(kinds::stops_early,
                           {std::to_string(reach), std::to_string(seen[0].answered)});
        }
    }
    return std::nullopt;
}

std::optional<Finding> wrong_measure(const Observations& seen) {
    const auto holds = [&](const std::function<int(int rows, int columns)>& combine) {
        return measures_by(seen, [&](Cell shot, Cell ship) {
            return combine(std::abs(shot.row - ship.row), std::abs(shot.column - ship.column));
        });
    };
    if (holds(std::plus<>())) return Finding(kinds::wrong_measure, {kinds::adds});
    if (holds([](int a, int b) { return std::min(a, b); })) {
        return Finding(kinds::wrong_measure, {kinds::takes_smaller});
    }
    for (const double rounding : {0.0, 0.5, 0.999}) {
        if (holds([&](int a, int b) {
                return static_cast<int>(std::sqrt(a * a + b * b) + rounding);
            })) {
            return Finding(kinds::wrong_measure, {kinds::straight});
        }
    }
    return std::nullopt;
}

// A search that starts one step away does not see the cell that it starts from.
std::optional<Finding> shot_swapped(const Observations& seen) {
    for (const Cell step : Area{{-2, -2}, {2, 2}}) {
        const auto moved = [&](Cell shot) {
            return step == Cell{0, 0} ? Cell{shot.column, shot.row}
                                      : Cell{shot.row + step.row, shot.column + step.column};
        };
        for (const int at_start : {0, unseen}) {
            const auto measure = [&](Cell shot, Cell ship) {
                return moved(shot) == ship ? at_start : distance_between(moved(shot), ship);
            };
            if (measures_by(seen, measure)) {
                return Finding(kinds::shot_swapped, {cell_name(moved({2, 5}))});
            }
        }
    }
    return std::nullopt;
}

// The first or last ship by rows, by columns or in the input.
std::optional<Finding> not_the_nearest(const Observations& seen) {
    const auto by_columns = [](Cell a, Cell b) { return a.column < b.column; };
    for (std::size_t choice = 0; choice < 6; ++choice) {
        const auto predict = [&](const Observation& one) {
            const Cells& ships = one.record->ships;
            const Fleet& fleet = one.record->problem.fleet;
            const auto [left, right] = std::minmax_element(ships.begin(), ships.end(), by_columns);
            const std::array<Cell, 4> cells = {ships.front(), ships.back(), *left, *right};
            if (choice < cells.size()) return distance_between(one.shot, cells[choice]);
            return distance_between(Ship{one.shot, 1, {}},
                                    choice == 4 ? fleet.front() : fleet.back());
        };
        if (predicts(seen, predict)) return Finding(kinds::not_the_nearest);
    }
    return std::nullopt;
}

// A phantom can be only where no answer has reached past it.
std::optional<Finding> phantom_ship(const Observations& seen) {
    const auto is_possible = [&](const std::function<int(Cell shot)>& distance) {
        return std::all_of(seen.begin(), seen.end(), [&](const Observation& one) {
            return one.answered <= distance(one.shot);
        });
    };
    const auto holds = [&](const std::function<int(Cell shot)>& distance) {
        return predicts(
            seen, [&](const Observation& one) { return std::min(one.right, distance(one.shot)); });
    };
    for (const Cell cell : statement_size.cells()) {
        for (const int at_start : {0, unseen}) {
            if (holds([&](Cell shot) {
                    return shot == cell ? at_start : distance_between(shot, cell);
                })) {
                return Finding(kinds::phantom_ship, {kinds::at, cell_name(cell)});
            }
        }
    }
    std::vector<std::size_t> sides;
    std::vector<Message> names;
    for (std::size_t side = 0; side < side_steps.size(); ++side) {
        if (!is_possible([&](Cell shot) { return steps_to_edge(shot, side) + 1; })) continue;
        sides.push_back(side);
        names.push_back(kinds::sides[side]);
    }
    const auto to_outside = [&](Cell shot) {
        int best = unseen;
        for (const std::size_t side : sides) best = std::min(best, steps_to_edge(shot, side) + 1);
        return best;
    };
    if (!holds(to_outside)) return std::nullopt;
    return Finding(kinds::phantom_ship, {kinds::beyond, names});
}

// Does each answer follow from the one before, or from the last miss?
bool carries_over(const Observations& seen,
                  const std::function<int(const Observation&, int before)>& next) {
    const auto holds = [&](bool skips_hits) {
        return predicts(seen, [&](const Observation& one) {
            const std::vector<int>& answers = one.record->answers;
            std::size_t count = one.index;
            while (skips_hits && count > 0 && answers[count - 1] == 0) --count;
            return count == 0 ? one.right : next(one, std::clamp(answers[count - 1], -9999, 9999));
        });
    };
    return holds(false) || holds(true);
}

std::optional<Finding> earlier_shots(const Observations& seen) {
    const auto erases = [&](bool whole_ship) {
        return predicts(seen, [&](const Observation& one) {
            const Problem& problem = one.record->problem;
            int best = unseen;
            for (const Ship& ship : problem.fleet) {
                for (const Cell cell : cells_of(ship)) {
                    const Area erased = whole_ship ? cells_of(ship) : Area{cell, cell};
                    const auto hits = [&](Cell earlier) { return erased.contains(earlier); };
                    const int distance = distance_between(one.shot, cell);
                    if (distance < best &&
                        std::none_of(problem.shots.data(), &problem.shots[one.index], hits)) {
                        best = distance;
                    }
                }
            }
            return best;
        });
    };
    const auto searches_on = [](const Observation& one, int before) {
        return nearest(one.record->ships, one.shot, [&](Cell shot, Cell ship) {
            return distance_between(shot, ship) < before ? unseen : distance_between(shot, ship);
        });
    };
    if (erases(false) || erases(true)) return Finding(kinds::earlier_shots, {kinds::hit_erases});
    if (carries_over(
            seen, [](const Observation& one, int before) { return std::min(one.right, before); }) ||
        carries_over(
            seen, [](const Observation& one, int before) { return std::max(one.right, before); }) ||
        carries_over(seen, [](const Observation& one, int before) { return one.right + before; }) ||
        carries_over(seen, [](const Observation&, int before) { return before; }) ||
        carries_over(seen, searches_on)) {
        return Finding(kinds::earlier_shots, {kinds::keeps_value});
    }
    return std::nullopt;
}

}  // namespace

std::optional<Finding> describe_answers(const Observations& seen) {
    for (const auto describe : {constant_answer, stops_early, off_by_constant, wrong_measure,
                                shot_swapped, not_the_nearest, phantom_ship, blind_cells,
                                earlier_shots, blind_direction, blind_at_edge}) {
        if (std::optional<Finding> description = describe(seen)) return description;
    }
    return std::nullopt;
}

}  // namespace barquitos

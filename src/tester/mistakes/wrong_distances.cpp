// This file describes wrong distances when a program sees every ship. blind_spots.cpp has the rest.
#include <cmath>
#include <deque>
#include <set>

#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// This is tried early, because most other descriptions could also fit a constant answer.
std::optional<Finding> constant_answer(const Observations& seen) {
    if (!predicts(seen, [](const Observation&) { return fixed_answer; })) return std::nullopt;
    return Finding(kinds::constant_answer, {seen[0].answer().value()});
}

std::optional<Finding> off_by_constant(const Observations& seen) {
    const long long error = static_cast<long long>(seen[0].answered) - seen[0].right;
    if (!predicts(seen, [&](const Observation& one) { return one.right + error; })) {
        return std::nullopt;
    }
    return Finding(kinds::off_by_constant,
                   {std::to_string(std::abs(error)), error < 0 ? kinds::smaller : kinds::larger});
}

std::optional<Finding> stops_early(const Observations& seen) {
    for (int reach = 1; reach < max_distance; ++reach) {
        if (predicts(seen, [&](const Observation& one) {
                return one.right > reach ? fixed_answer : one.right;
            })) {
            return Finding(kinds::stops_early, {std::to_string(reach), seen[0].answer().value()});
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
int distance_unless_same(Cell from, Cell to) {
    return from == to ? out_of_sight : distance_between(from, to);
}

constexpr std::array<int (*)(Cell, Cell), 2> searches = {distance_between, distance_unless_same};

std::optional<Finding> other_shot(const Observations& seen) {
    const auto searches_from = [&](const Misreading& read) {
        return any_of(searches, [&](auto distance) {
            return measures_by(seen,
                               [&](Cell shot, Cell ship) { return distance(read(shot), ship); });
        });
    };
    if (searches_from(ten_as_one)) return Finding(kinds::column_ten, {kinds::in_shots});
    for (const Misreading& read : misreadings()) {
        if (searches_from(read)) return Finding(kinds::shot_swapped, misread_shot(seen, read));
    }
    return std::nullopt;
}

// In Python, the index -1 is the last row or column.
std::optional<Finding> wraps_around(const Observations& seen) {
    const auto wraps = [&](bool at_top, bool at_left) {
        return measures_by(seen, [&](Cell shot, Cell ship) {
            const auto steps = [](int from, int to, bool goes_round) {
                return std::min(std::abs(from - to),
                                goes_round ? from - to + board_size : out_of_sight);
            };
            return std::max(steps(shot.row, ship.row, at_top),
                            steps(shot.column, ship.column, at_left));
        });
    };
    if (wraps(true, false)) return Finding(kinds::wraps_around, {kinds::top_side});
    if (wraps(false, true)) return Finding(kinds::wraps_around, {kinds::left_side});
    if (!wraps(true, true)) return std::nullopt;
    return Finding(kinds::wraps_around,
                   {std::vector<Phrase>{{kinds::top_side}, {kinds::left_side}}});
}

// Returns the first and last ship cell by rows and by columns, and the input's first and last ship.
std::array<Ship, 6> outermost_ships(const Observation& one) {
    const Cells& cells = *one.ships;
    const Fleet& fleet = one.sample->problem.fleet;
    const auto [left, right] = std::minmax_element(
        cells.begin(), cells.end(), [](Cell a, Cell b) { return a.column < b.column; });
    const auto only = [](Cell cell) { return Ship{cell, 1, {}}; };
    return {only(cells.front()), only(cells.back()), only(*left),
            only(*right),        fleet.front(),      fleet.back()};
}

std::optional<Finding> not_the_nearest(const Observations& seen) {
    for (std::size_t place = 0; place < outermost_ships(seen[0]).size(); ++place) {
        const auto predict = [&](const Observation& one) {
            return distance_between(Ship{one.shot, 1, {}}, outermost_ships(one)[place]);
        };
        if (predicts(seen, predict)) return Finding(kinds::not_the_nearest);
    }
    return std::nullopt;
}

std::optional<Finding> phantom_ship(const Observations& seen) {
    for (const Cell cell : statement_size.cells()) {
        for (const auto distance : searches) {
            if (predicts(seen, [&](const Observation& one) {
                    return std::min(one.right, distance(one.shot, cell));
                })) {
                return Finding(kinds::phantom_ship, {kinds::at, cell_name(cell)});
            }
        }
    }
    return std::nullopt;
}

// A program may treat cells off the board as ships, but only on sides that no answer reaches past.
std::optional<Finding> phantom_border(const Observations& seen) {
    std::vector<Side> walls;
    std::vector<Phrase> names;
    for (const Side& side : sides) {
        const auto passes = [&](const Observation& one) {
            return one.answered > side.steps_to_edge(one.shot) + 1;
        };
        if (any_of(seen, passes)) continue;
        walls.push_back(side);
        names.push_back({side.name});
    }
    const bool holds = predicts(seen, [&](const Observation& one) {
        int best = one.right;
        for (const Side& side : walls) best = std::min(best, side.steps_to_edge(one.shot) + 1);
        return best;
    });
    return holds ? std::optional(Finding(kinds::phantom_ship, {kinds::beyond, names}))
                 : std::nullopt;
}

// This detects a program that erases the cell, or the whole ship, after a hit.
std::optional<Finding> erased_ships(const Observations& seen) {
    const auto erases = [&](bool whole_ship) {
        return predicts(seen, [&](const Observation& one) {
            const Problem& problem = one.sample->problem;
            const auto is_erased = [&](Cell cell) {
                const auto has_it = [&](const Ship& ship) { return cells_of(ship).contains(cell); };
                const auto ship = find_if(problem.fleet, has_it);
                const Area erased =
                    whole_ship && ship != problem.fleet.end() ? cells_of(*ship) : Area{cell, cell};
                return std::any_of(problem.shots.data(), &problem.shots[one.index],
                                   [&](Cell earlier) { return erased.contains(earlier); });
            };
            return nearest(one, [&](Cell shot, Cell ship) {
                return is_erased(ship) ? out_of_sight : distance_between(shot, ship);
            });
        });
    };
    if (!erases(false) && !erases(true)) return std::nullopt;
    return Finding(kinds::carried_over, {kinds::hit_erases});
}

// Each of these predicts the next answer when a variable is not reset between shots.
Prediction keeps_minimum(const Observation& one, int before) { return std::min(one.right, before); }
Prediction keeps_maximum(const Observation& one, int before) { return std::max(one.right, before); }
Prediction keeps_counting(const Observation& one, int before) { return 0LL + one.right + before; }
Prediction keeps_answer(const Observation& /*one*/, int before) { return before; }
Prediction keeps_radius(const Observation& one, int before) {
    return nearest(one, [&](Cell shot, Cell ship) {
        return distance_between(shot, ship) < before ? out_of_sight : distance_between(shot, ship);
    });
}

// This detects answers that depend on the previous answer, or on that of the previous miss.
std::optional<Finding> kept_variable(const Observations& seen) {
    for (const auto rule :
         {keeps_minimum, keeps_maximum, keeps_counting, keeps_answer, keeps_radius}) {
        for (const bool skips_hits : {false, true}) {
            const auto predict = [&](const Observation& one) -> Prediction {
                for (std::size_t shot = one.index; shot-- > 0;) {
                    const std::optional<int> before = one.sample->answers[shot].distance;
                    if (before && !(skips_hits && before == 0)) return rule(one, *before);
                }
                return one.right;
            };
            if (predicts(seen, predict)) return Finding(kinds::carried_over, {kinds::keeps_value});
        }
    }
    return std::nullopt;
}

std::optional<Finding> impossible_distance(const Observations& seen) {
    for (const Observation& one : seen) {
        if (one.answer().is_impossible()) {
            return Finding(kinds::impossible_distance, {one.answer().value()});
        }
    }
    return std::nullopt;
}

constexpr std::array simplest_first = {
    misses_as_hits, constant_answer, stops_early,  off_by_constant, wrong_measure, other_shot,
    wraps_around,   not_the_nearest, phantom_ship, phantom_border,  erased_ships,  kept_variable};

// These are vaguer. Ships that are drawn wrongly, or a mistake above, may have them as a side
// effect.
constexpr std::array last_resorts = {blind_spots, hits_as_misses, uneven_measure,
                                     impossible_distance};

// Do different words, such as None and inf, appear as distances? Predictions cannot tell which.
bool has_several_words(const Observations& seen) {
    std::set<std::string> words;
    for (const Observation& one : seen) {
        if (one.answered == not_a_number) words.insert(one.answer().value());
    }
    return words.size() > 1;
}

// When nothing predicts the answers, this reports if the wrong ones are all too large or too small.
Findings one_way(const Observations& seen, std::size_t boards) {
    const auto is_larger = [](const Observation& one) { return one.answered > one.right; };
    const auto is_smaller = [](const Observation& one) { return one.answered < one.right; };
    const bool has_larger = any_of(seen, is_larger);
    if (has_larger == any_of(seen, is_smaller)) return {};
    return {Finding(kinds::one_way,
                    {std::to_string(boards), has_larger ? kinds::larger : kinds::smaller})};
}

}  // namespace

Findings describe_distances(const Samples& samples, Ships held_to) {
    constexpr std::ptrdiff_t wrong_answers_needed = 4;  // fewer fit almost any description
    std::deque<Cells> fleets;                           // the observations point to them
    Observations seen;
    for (std::size_t run = 0; run < samples.size(); ++run) {
        const Sample& sample = samples[run];
        if (held_to == Ships::as_drawn && !sample.board) continue;
        const Tablero board =
            held_to == Ships::as_drawn ? *sample.board : board_of(sample.problem.fleet);
        const Cells ships = cells_where(statement_size.cells(),
                                        [&](Cell cell) { return board[cell.row][cell.column]; });
        const auto has_distance = [](const Answer& answer) { return answer.distance.has_value(); };
        if (ships.empty() || !any_of(sample.answers, has_distance)) continue;
        fleets.push_back(ships);
        const DistanceMap right = distance_map(board);
        const bool is_held_out = run >= samples.size() * 3 / 4;
        for (std::size_t index = 0; index < sample.answers.size(); ++index) {
            const Cell shot = sample.problem.shots[index];
            if (const std::optional<int> answered = sample.answers[index].distance) {
                seen.push_back({&sample, &fleets.back(), index, shot, right[shot.row][shot.column],
                                *answered, is_held_out});
            }
        }
    }
    const auto wrong_end =
        std::stable_partition(seen.begin(), seen.end(), std::mem_fn(&Observation::is_wrong));
    if (fleets.size() < boards_for_a_description ||
        wrong_end - seen.begin() < wrong_answers_needed || has_several_words(seen)) {
        return {};
    }
    if (const std::optional<Finding> found = first_found(simplest_first, seen)) return {*found};
    if (held_to != Ships::right) return {};
    if (const std::optional<Finding> found = first_found(last_resorts, seen)) return {*found};
    return one_way(seen, fleets.size());
}

}  // namespace barquitos::tester

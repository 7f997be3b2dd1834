#include "tester/inputs/test_cases.hpp"

#include "common/fleet.hpp"

namespace barquitos::tester {
namespace {

// Around a larger hole the fleet hardly ever fits, and looking for a way would take too long.
constexpr int max_hole_cells = 30;

constexpr int short_case_period = 7;
constexpr int max_offset = 3;
constexpr std::size_t offset_count = (2 * max_offset + 1) * (2 * max_offset + 1) - 1;

}  // namespace

Problem random_problem(Random& random, int min_distance) {
    assert(min_distance >= 0 && min_distance <= max_distance);
    const Lengths lengths(statement_lengths.begin(), statement_lengths.end());
    const auto hole_around = [&](Cell cell) {
        return statement_size.around(cell, std::max(min_distance - 1, 0));
    };
    const std::vector<Cell> far_cells = cells_where(statement_size.cells(), [&](Cell cell) {
        return hole_around(cell).size() <= max_hole_cells;
    });

    while (true) {
        const Cell far = random.pick(far_cells);
        FreeWater water(statement_size);
        if (min_distance > 0) water.close(hole_around(far));
        std::optional<Fleet> fleet = search_fleet(water, lengths, random, 200);
        if (!fleet) continue;

        random.shuffle(*fleet);
        std::vector<Cell> shots =
            cells_where(statement_size.cells(), [far](Cell cell) { return cell != far; });
        random.shuffle(shots);
        shots.insert(shots.begin(), far);
        return {*fleet, shots};
    }
}

Problem TestCases::next() {
    if (only_) return *only_;
    Problem problem = choose(given_++);
    random_.shuffle(problem.shots);
    return problem;
}

Problem TestCases::choose(std::uint64_t index) {
    // The very first case hunts, so it has hits and misses, which tell the solution's language.
    const bool hunts_offsets = index % 2 == 0 && offsets_.size() < offset_count;
    if (hunts_offsets) return with_a_new_offset();

    const int min_distance = static_cast<int>(index / 2 % (max_distance + 1));  // 0, 0, 1, 1...
    const bool has_no_shots = index == 1;
    const bool has_fewer_shots = (index + 1) % short_case_period == 0;
    Problem problem = random_problem(random_, min_distance);
    if (has_no_shots) problem.shots.clear();
    if (has_fewer_shots) problem.shots.resize(1 + random_.below(problem.shots.size()));
    return problem;
}

// Rejection sampling.
Problem TestCases::with_a_new_offset() {
    while (true) {
        Problem problem = random_problem(random_, max_offset);
        if (adds_an_offset(problem)) return problem;
    }
}

bool TestCases::adds_an_offset(const Problem& problem) {
    const Tablero board = board_of(problem.fleet);
    const std::size_t known = offsets_.size();
    for (const Cell shot : problem.shots) {
        const std::vector<Cell> nearest = nearest_ship_cells(board, shot);
        const int distance = distance_between(shot, nearest[0]);
        if (nearest.size() > 1 || distance == 0 || distance > max_offset) continue;
        offsets_.emplace(nearest[0].row - shot.row, nearest[0].column - shot.column);
    }
    return offsets_.size() > known;
}

}  // namespace barquitos::tester

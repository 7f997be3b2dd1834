#include "tester/test_cases.hpp"

#include "tester/generator.hpp"

namespace barquitos {
namespace {

constexpr int farthest_offset = 3;
constexpr std::size_t offset_count = (2 * farthest_offset + 1) * (2 * farthest_offset + 1) - 1;

}  // namespace

Problem TestCases::next() {
    Problem problem = choose(given_++);
    random_.shuffle(problem.shots);
    return problem;
}

Problem TestCases::choose(std::uint64_t index) {
    // Even cases hunt for the offsets still missing. The very first thus has hits and misses,
    // which tell the solution's language.
    while (index % 2 == 0 && offsets_.size() < offset_count) {
        Problem problem = random_problem(random_, farthest_offset);
        if (adds_an_offset(problem)) return problem;
    }
    Problem problem =
        random_problem(random_, static_cast<int>(index / 2 % (greatest_distance + 1)));
    if (index == 1) problem.shots.clear();
    if (index % 7 == 6) problem.shots.resize(1 + random_.below(problem.shots.size()));
    return problem;
}

bool TestCases::adds_an_offset(const Problem& problem) {
    const Tablero board = board_of(problem.fleet);
    const std::size_t known = offsets_.size();
    for (const Cell shot : problem.shots) {
        const std::vector<Cell> nearest = nearest_ship_cells(board, shot);
        const int distance = distance_between(shot, nearest[0]);
        if (nearest.size() > 1 || distance == 0 || distance > farthest_offset) continue;
        offsets_.emplace(nearest[0].row - shot.row, nearest[0].column - shot.column);
    }
    return offsets_.size() > known;
}

}  // namespace barquitos

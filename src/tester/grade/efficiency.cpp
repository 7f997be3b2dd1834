#include "tester/grade/efficiency.hpp"

#include "tester/findings/note_kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

struct Count {
    std::uint64_t steps;
    std::size_t misses;
    bool is_right;
};

// Always the same board, so that the counts repeat. Each run starts with the same miss, which pays
// for whatever a solution prepares at its first shot.
Count count_steps(Solution& solution, int distance) {
    Random random(1);
    const Problem board = random_problem(random, max_distance);
    const DistanceMap distances = distance_map(board_of(board.fleet));
    Problem problem = {board.fleet, {board.shots[0]}};
    append(problem.shots, cells_where(statement_size.cells(), [&](Cell cell) {
               return distance > 0 && distances[cell.row][cell.column] == distance;
           }));
    const JudgedRun judged = solution.run(problem);
    return {told(judged.errors, "steps").value_or(0), problem.shots.size() - 1,
            judged.has_right_answers()};
}

// Counts differ between compilers, so they are held only against each other, and against one pass
// over an array and over a vector<vector<bool>> in the same build.
const Kind& efficiency_kind(MissCost cost, const CountingProgram& program) {
    if (2 * cost.near_ship >= 5 * program.board_pass) return kinds::costly_miss;
    const bool is_cheap_near = 2 * cost.near_ship < program.array_pass;
    if (is_cheap_near && 2 * cost.far_ship < 3 * cost.near_ship) return kinds::cheap_miss;
    const bool grows_fast =
        2 * cost.far_ship >= 5 * cost.near_ship && 2 * cost.near_ship < 3 * program.board_pass;
    return is_cheap_near || grows_fast ? kinds::searches_outward : kinds::scans_the_board;
}

}  // namespace

Efficiency measure_efficiency(Solution solution) {
    const Count near_ship = count_steps(solution, 1);
    if (near_ship.steps == 0) return {};
    const Count far_ship = count_steps(solution, 4);
    const Count base = count_steps(solution, 0);
    const auto each = [&](const Count& count) {
        return (count.steps - std::min(base.steps, count.steps)) / count.misses;
    };
    if (!near_ship.is_right || !far_ship.is_right) return {near_ship.steps, std::nullopt};
    return {near_ship.steps, {{each(near_ship), each(far_ship)}}};
}

Finding efficiency_note(MissCost cost, const CountingProgram& program) {
    const Phrase own = {kinds::own_cost,
                        {std::to_string(cost.near_ship), std::to_string(cost.far_ship)}};
    // A good search reads a square of 3 by 3 cells, and one of 9 by 9, out of the board's 100.
    const Phrase good = {kinds::good_cost,
                         {std::to_string(program.board_pass * 9 / 100),
                          std::to_string(program.board_pass * 81 / 100)}};
    return Finding(efficiency_kind(cost, program), {std::vector{own}, std::vector{good}});
}

}  // namespace barquitos::tester

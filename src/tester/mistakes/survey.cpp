#include "tester/mistakes/survey.hpp"

#include "tester/inputs/test_cases.hpp"

namespace barquitos {
namespace {

// So many show even a rare mistake several times.
constexpr std::uint64_t max_cases = 300;
// A program that has printed no board in so many runs is not going to.
constexpr std::uint64_t hopeless_runs = 30;
// A program that erases each ship that is hit may never end once it has none left.
constexpr int max_hits = 15;

Problem with_few_hits(const Problem& problem) {
    const Tablero board = board_of(problem.fleet);
    Problem fewer = {problem.fleet, {}};
    int hits = 0;
    for (const Cell shot : problem.shots) {
        if (!board[shot.row][shot.column] || ++hits <= max_hits) fewer.shots.push_back(shot);
    }
    return fewer;
}

// A fleet that stays on the board even if each of its ships is changed so.
Problem roomy_problem(Random& random, Ship (*change)(Ship)) {
    const Tablero board = empty_board();
    while (true) {
        Problem problem = random_problem(random, 3);  // the quickest to make
        const auto stays = [&](const Ship& ship) { return fits(board, change(ship)); };
        if (std::all_of(problem.fleet.begin(), problem.fleet.end(), stays)) return problem;
    }
}

// The failing shots come first, in case an answer depends on the earlier ones. The hits come last.
Problem at_every_cell(Problem problem) {
    const Tablero board = board_of(problem.fleet);
    Shots& shots = problem.shots;
    shots.resize(std::min<std::size_t>(shots.size(), statement_size.cell_count()));
    for (const bool has_ship : {false, true}) {
        append(shots, cells_where(statement_size.cells(), [&](Cell cell) {
                   return board[cell.row][cell.column] == has_ship &&
                          std::count(shots.begin(), shots.end(), cell) == 0;
               }));
    }
    return problem;
}

// Each hang costs the whole time limit. So after one the program gets no more shots, and after two
// it is not run again.
struct Surveyor {
    void run(Problem problem) {
        if (hangs > 1) return;
        if (hangs > 0) problem.shots.clear();
        const Outcome outcome = solution.output_for(input_text(problem));
        if (outcome.was_stopped()) ++hangs;
        if (samples.emplace_back(problem, outcome.output, outcome.succeeded()).board) ++boards;
    }

    bool is_hopeless() const { return samples.size() > hopeless_runs && boards <= 1; }

    const Solution& solution;
    int hangs;
    Samples samples;
    std::size_t boards = 0;
};

}  // namespace

Samples survey(const Solution& solution, const Trial& failure, Seed seed, std::uint64_t cases) {
    const Outcome& outcome = failure.outcome;
    Surveyor surveyor = {solution,
                         outcome.was_stopped() ? 1 : 0,
                         {{failure.problem, outcome.output, outcome.succeeded()}}};
    // A program that hangs or crashes loses what it has not flushed, but with no shots it may end.
    if (surveyor.samples[0].printout.rows.empty() && !failure.problem.shots.empty()) {
        surveyor.samples.clear();
        surveyor.run({failure.problem.fleet, {}});
    }
    if (!outcome.was_stopped()) surveyor.run(at_every_cell(failure.problem));
    const std::uint64_t count = cases < boards_for_a_description ? 0 : std::min(cases, max_cases);
    TestCases usual(seed);
    for (std::uint64_t done = 0; done < count && !surveyor.is_hopeless(); ++done) {
        const Problem problem = usual.next();
        surveyor.run(with_few_hits(problem.shots.empty() ? usual.next() : problem));
    }
    // A program that turns or lengthens its ships crashes on most fleets, but not on these.
    Random random(seed, 1);
    for (std::uint64_t done = 0; done < count && surveyor.boards < boards_for_a_description;
         ++done) {
        if (done >= hopeless_runs && surveyor.is_hopeless()) break;
        surveyor.run(with_few_hits(roomy_problem(random, done % 2 == 0 ? turned : lengthened)));
    }
    return surveyor.samples;
}

}  // namespace barquitos

#include "tester/mistakes/survey.hpp"

#include "tester/inputs/test_cases.hpp"
#include "tester/run/run_queue.hpp"

namespace barquitos::tester {
namespace {

// This many cases are enough to show even a rare mistake several times.
constexpr std::uint64_t max_cases = 300;
// If a program prints at most one board in this many runs, more runs are unlikely to help.
constexpr std::uint64_t hopeless_runs = 30;
// A program that floods its output gets fewer runs, since all of it is kept.
constexpr std::size_t max_lines_in_all = 200'000;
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

// Returns a problem whose ships all stay on the board even after `change` is applied to them.
Problem roomy_problem(Random& random, Ship (*change)(Ship)) {
    const Tablero board = empty_board();
    while (true) {
        Problem problem = random_problem(random, 3);  // the quickest to make
        const auto stays = [&](const Ship& ship) { return fits(board, change(ship)); };
        if (all_of(problem.fleet, stays)) return problem;
    }
}

// The failing shots come first, in case an answer depends on the earlier ones. The hits come last.
Problem at_every_cell(Problem problem) {
    const Tablero board = board_of(problem.fleet);
    Shots& shots = problem.shots;
    shots.resize(std::min<std::size_t>(shots.size(), statement_size.cell_count()));
    for (const bool has_ship : {false, true}) {
        append(shots, cells_where(statement_size.cells(), [&](Cell cell) {
                   return board[cell.row][cell.column] == has_ship && !contains(shots, cell);
               }));
    }
    return problem;
}

bool has_ten_rows(std::string_view output) {
    int rows = 0;
    while (!output.empty() && rows < board_size) {
        rows += read_row(take_printed_line(output)) ? 1 : 0;
    }
    return rows == board_size;
}

// Each hang costs the whole time limit. So after one the program gets no more shots, and after two
// it is not run again.
struct Surveyor {
    void run(Problem problem) {
        if (is_spent()) return;
        if (hangs > 0) problem.shots.clear();
        keep(problem, solution.execute(input_text(problem)).outcome);
    }

    // Returns whether the queue had another problem.
    bool run_next(RunQueue& queue) {
        const std::optional<Problem> problem = is_spent() ? std::nullopt : queue.next();
        if (problem && hangs > 0) {
            run(*problem);
        } else if (problem) {
            keep(*problem, queue.run().outcome);
        }
        return problem.has_value();
    }

    void keep(const Problem& problem, const ProcessResult& outcome) {
        const Printout& printout =
            printouts.emplace_back(problem, outcome.output, outcome.succeeded());
        hangs += outcome.was_stopped() ? 1 : 0;
        boards += has_ten_rows(printout.text) ? 1 : 0;
        lines += printout.line_count;
    }

    bool is_spent() const { return hangs > 1 || lines > max_lines_in_all; }
    bool is_hopeless() const { return printouts.size() > hopeless_runs && boards <= 1; }

    const Solution& solution;
    std::vector<Printout> printouts = {};
    int hangs = 0;
    std::size_t boards = 0;
    std::size_t lines = 0;
};

}  // namespace

std::vector<Printout> survey(const Solution& solution, const JudgedRun& failure, Seed seed,
                             std::uint64_t cases) {
    const ProcessResult& outcome = failure.outcome;
    Surveyor surveyor = {solution};
    surveyor.keep(failure.problem, outcome);
    if (failure.cause().has(on_any_input)) return surveyor.printouts;
    // A program that hangs or crashes loses what it has not flushed, but with no shots it may end.
    if (failure.has_bad_ending() && surveyor.boards == 0 && !failure.problem.shots.empty()) {
        surveyor.printouts.clear();
        surveyor.run({failure.problem.fleet, {}});
    }
    if (!outcome.was_stopped()) surveyor.run(at_every_cell(failure.problem));
    const std::uint64_t count = cases < boards_for_a_description ? 0 : std::min(cases, max_cases);
    TestCases usual(seed);
    RunQueue queue(solution, count, [&] {
        const Problem problem = usual.next();
        return with_few_hits(problem.shots.empty() ? usual.next() : problem);
    });
    while (!surveyor.is_hopeless() && surveyor.run_next(queue)) continue;
    // A program that turns or lengthens its ships crashes on most fleets, but not on these.
    Random random(seed, 1);
    for (std::uint64_t done = 0; done < count && surveyor.boards < boards_for_a_description;
         ++done) {
        if (done >= hopeless_runs && surveyor.is_hopeless()) break;
        surveyor.run(with_few_hits(roomy_problem(random, done % 2 == 0 ? turned : lengthened)));
    }
    return surveyor.printouts;
}

}  // namespace barquitos::tester

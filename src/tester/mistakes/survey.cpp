#include "tester/mistakes/survey.hpp"

#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/description.hpp"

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

// What a program printed before it hung or crashed counts too, but not its last, broken line.
Sample sample_from(const Problem& problem, const Outcome& outcome) {
    const std::string_view output = outcome.output;
    return sample_of(problem,
                     outcome.succeeded() ? output : output.substr(0, output.rfind('\n') + 1));
}

// Each hang costs the whole time limit. So after one the program gets no more shots, and after two
// it is not run again.
struct Surveyor {
    void run(Problem problem) {
        if (hangs > 1) return;
        if (hangs > 0) problem.shots.clear();
        const Outcome outcome = solution.output_for(input_text(problem));
        if (outcome.was_stopped()) ++hangs;
        Sample sample = sample_from(problem, outcome);
        if (sample.board) samples.push_back(std::move(sample));
    }

    const Solution& solution;
    int hangs;
    Samples samples = {};
};

}  // namespace

Samples survey(const Solution& solution, const Trial& failure, Seed seed, std::uint64_t cases) {
    Surveyor surveyor = {solution, failure.outcome.was_stopped() ? 1 : 0};
    Samples& samples = surveyor.samples;
    Sample first = sample_from(failure.problem, failure.outcome);
    // A program that hangs or crashes loses what it has not flushed, but with no shots it may end.
    if (!first.board && !failure.problem.shots.empty()) surveyor.run({failure.problem.fleet, {}});
    if (samples.empty()) samples.push_back(std::move(first));
    if (cases < boards_for_a_description) return samples;

    const std::uint64_t count = std::min(cases, max_cases);
    TestCases usual(seed);
    for (std::uint64_t done = 0; done < count && (done < hopeless_runs || samples.size() > 1);
         ++done) {
        const Problem problem = usual.next();
        surveyor.run(with_few_hits(problem.shots.empty() ? usual.next() : problem));
    }
    // A program that turns or lengthens its ships crashes on most fleets, but not on these.
    Random random(seed, 1);
    for (std::uint64_t done = 0; done < count && samples.size() <= boards_for_a_description;
         ++done) {
        if (done >= hopeless_runs && samples.size() == 1) break;
        surveyor.run(with_few_hits(roomy_problem(random, done % 2 == 0 ? turned : lengthened)));
    }
    return samples;
}

}  // namespace barquitos

#include "tester/mistakes/survey.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/prediction.hpp"
#include "tester/mistakes/printout.hpp"

namespace barquitos {
namespace {

constexpr int enough_wrong_answers = 1000;

struct Sample {
    Problem problem;
    Printout printout;
};
using Samples = std::vector<Sample>;

// A cell off the board is dropped, or with `wraps` lands in the next row, as in a C array.
Tablero drawn(const Fleet& fleet, const std::function<void(Ship& ship, int number)>& change,
              bool wraps) {
    Tablero board = empty_board();
    int number = 0;
    for (Ship ship : fleet) {
        change(ship, ++number);
        for (int index = 0; index < ship.length; ++index) {
            Cell cell = ship_cell(ship, index);
            const int place = cell.row * board_size + cell.column;
            if (wraps) cell = {place / board_size, place % board_size};
            if (contains(board, cell)) board[cell.row][cell.column] = true;
        }
    }
    return board;
}

void turn(Ship& ship, int /*number*/) {
    ship.orientation =
        ship.orientation == Orientation::vertical ? Orientation::horizontal : Orientation::vertical;
}

std::optional<Finding> describe_board(const Samples& samples) {
    const auto holds = [&](const std::function<void(Ship&, int number)>& change) {
        const auto holds_if = [&](bool wraps) {
            return std::all_of(samples.begin(), samples.end(), [&](const Sample& sample) {
                return drawn(sample.problem.fleet, change, wraps) == sample.printout.board;
            });
        };
        return holds_if(false) || holds_if(true);
    };
    if (holds([](Ship&, int) {})) return std::nullopt;
    if (holds([](Ship& ship, int) { ship.length = 0; })) return Finding(kinds::board_empty);
    if (samples.size() < min_boards) return std::nullopt;
    if (holds(turn)) return Finding(kinds::board_turned);
    if (holds(
            [](Ship& ship, int) { turn(ship, 0), std::swap(ship.start.row, ship.start.column); })) {
        return Finding(kinds::board_transposed);
    }
    for (const Cell step : Area{{-2, -2}, {2, 2}}) {
        const auto moved = [&](Cell cell) {
            return Cell{cell.row + step.row, cell.column + step.column};
        };
        if (holds([&](Ship& ship, int) { ship.start = moved(ship.start); })) {
            return Finding(kinds::board_shifted, {cell_name(moved({4, 4}))});
        }
    }
    // The cell that is gained or lost may be at either end.
    for (const auto& [more, first] : {std::pair(1, 0), {-1, 0}, {-1, 1}, {1, -1}}) {
        if (holds([more = more, first = first](Ship& ship, int) {
                ship = {ship_cell(ship, first), ship.length + more, ship.orientation};
            })) {
            return Finding(kinds::ship_length, {std::to_string(3 + more)});
        }
    }
    for (int missing = 1; missing <= fleet_size; ++missing) {
        if (holds([&](Ship& ship, int number) { ship.length *= number == missing ? 0 : 1; })) {
            return Finding(kinds::ship_missing, {std::to_string(missing)});
        }
    }
    return std::nullopt;
}

// The answers are held to the true board, or to the one that the program drew.
std::optional<Finding> describe_distances(const Samples& samples, bool on_own_board) {
    std::vector<Record> records;
    records.reserve(samples.size());  // the observations point to them
    Observations wrong;
    Observations right;
    for (const auto& [problem, printout] : samples) {
        const Tablero board = on_own_board ? *printout.board : board_of(problem.fleet);
        const Cells ships = cells_where(statement_size.cells(),
                                        [&](Cell cell) { return board[cell.row][cell.column]; });
        if (!printout.answers || problem.shots.empty() || ships.empty()) continue;
        const Record& record = records.emplace_back(Record{problem, ships, *printout.answers});
        const DistanceMap distances = distance_map(board);
        for (std::size_t index = 0; index < problem.shots.size(); ++index) {
            const Cell shot = problem.shots[index];
            const Observation one = {&record, index, shot, distances[shot.row][shot.column],
                                     record.answers[index]};
            (one.is_wrong() ? wrong : right).push_back(one);
        }
    }
    if (records.size() < min_boards || wrong.size() < 4) return std::nullopt;
    const auto too_large = static_cast<std::size_t>(
        std::count_if(wrong.begin(), wrong.end(),
                      [](const Observation& one) { return one.answered > one.right; }));
    const bool is_one_way = too_large % wrong.size() == 0 && !on_own_board;
    append(wrong, right);
    if (std::optional<Finding> description = describe_answers(wrong); description || !is_one_way) {
        return description;
    }
    return Finding(kinds::one_way, {std::to_string(records.size()),
                                    too_large > 0 ? kinds::larger : kinds::smaller});
}

// A wrong answer is shown only if the report has none yet.
Findings mistakes_of(const Samples& samples, const Findings& findings) {
    Findings mistakes;
    for (const Sample& sample : samples) add_new_kinds(mistakes, sample.printout.text_mistakes);
    if (std::any_of(findings.begin(), findings.end(),
                    [](const Finding& one) { return one.shot; })) {
        return mistakes;
    }
    for (const auto& [problem, printout] : samples) {
        if (printout.wrong_answer.empty() || printout.board != board_of(problem.fleet)) continue;
        append(mistakes, printout.wrong_answer);
        break;
    }
    return mistakes;
}

// Would each ship stay on the board if it were turned, or else one longer? A program that lays its
// ships so would crash on most other fleets.
bool has_room(Fleet fleet, bool to_turn) {
    for (Ship& ship : fleet) {
        if (to_turn) turn(ship, 0);
        if (!statement_size.contains(ship_cell(ship, ship.length - (to_turn ? 1 : 0)))) {
            return false;
        }
    }
    return true;
}

// A program that erases each ship that is hit may never end once it has none left.
Problem with_few_hits(const Problem& problem) {
    const Tablero board = board_of(problem.fleet);
    Problem fewer = {problem.fleet, {}};
    int hits = 0;
    for (const Cell shot : problem.shots) {
        if (!board[shot.row][shot.column] || ++hits <= 15) fewer.shots.push_back(shot);
    }
    return fewer;
}

}  // namespace

Findings mistakes_in(const Problem& problem, std::string_view output, Language edition,
                     const Findings& findings) {
    return mistakes_of({{{problem.fleet, {}}, read_printout(problem, output, edition)}}, findings);
}

Findings describe_mistakes(const Trial& failure, const Runner& run, Language edition,
                           const Survey& survey) {
    Samples samples;
    int wrong_answers = 0;
    const auto add = [&](const Problem& problem, const std::string& output) {
        const Printout printout = read_printout(problem, output, edition);
        if (printout.board) samples.push_back({problem, printout});
        wrong_answers += printout.wrong_answers;
    };
    // A program that hangs or crashes loses what it has not flushed, but with no shots it may end.
    const Problem no_shots = {failure.problem.fleet, {}};
    const bool has_ended = failure.outcome.end == Outcome::End::exited;
    add(has_ended ? failure.problem : no_shots, failure.outcome.output);
    if (samples.empty() && !has_ended && !failure.problem.shots.empty())
        add(no_shots, run(no_shots).output);
    const bool is_board_wrong =
        !samples.empty() && samples[0].printout.board != board_of(no_shots.fleet);
    TestCases cases(survey.seed);
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(survey.passed, 500); ++index) {
        const Problem problem = cases.next();
        add(problem, right_output(problem, edition));
    }
    const std::size_t known = samples.size();
    Random random(survey.seed, 1);
    for (std::uint64_t spent = 0; survey.passed + spent < survey.limit; ++spent) {
        const std::size_t read = samples.size() - known;
        const bool is_enough = samples.size() >= 60 && wrong_answers >= enough_wrong_answers;
        if (is_enough || (read < 2 && spent >= 30)) break;
        Problem problem = cases.next();
        const bool crashes_often = spent >= 10 && 3 * read < spent;
        while (crashes_often && !has_room(problem.fleet, spent % 2 == 0)) {
            problem = random_problem(random, 3);  // few have room, and these are quick to make
        }
        problem = with_few_hits(problem);
        if (is_board_wrong && !has_ended) problem.shots.clear();
        const Outcome outcome = run(problem);
        if (outcome.end == Outcome::End::exited) add(problem, outcome.output);
        if (outcome.end >= Outcome::End::timed_out) spent += 7;  // it took as long as several runs
    }
    Findings mistakes = mistakes_of(samples, failure.findings);
    const std::optional<Finding> board = describe_board(samples);
    if (board) mistakes.push_back(*board);
    if (is_board_wrong) mistakes.emplace_back(kinds::wrong_board);
    if (wrong_answers == 0) return mistakes;
    // Ships that are laid wrongly in some unknown way would make a good search look blind.
    const std::optional<Finding> distances = describe_distances(samples, board.has_value());
    const auto is_drawn_well = [](const Sample& one) {
        return one.printout.board == board_of(one.problem.fleet);
    };
    if (distances && (board || distances->is(kinds::phantom_ship) ||
                      std::all_of(samples.begin(), samples.end(), is_drawn_well))) {
        mistakes.push_back(*distances);
    }
    return mistakes;
}

}  // namespace barquitos

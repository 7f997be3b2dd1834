#include "tester/mistakes/reads.hpp"

#include <climits>
#include <set>

#include "tester/findings/distance_kinds.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

// A read that the watch cannot see changes the answer on most fleets, so this many will expose it.
constexpr std::size_t other_fleets = 8;

using Reads = std::vector<Read>;

// The watchers take a board as its 100 cells, in reading order.
std::string cells_text(const Fleet& fleet) {
    const Tablero board = board_of(fleet);
    std::string text;
    for (const Cell cell : statement_size.cells()) text += board[cell.row][cell.column] ? 'X' : '.';
    return text;
}

// The watcher reports each read on standard error: the cell's number, and then the call stack.
Reads reads_in(std::string_view errors) {
    Reads reads;
    for (const std::string& line : split(errors, '\n')) {
        if (const std::optional<std::uint64_t> cell = told(line, "read")) {
            reads.push_back(
                {{static_cast<int>(*cell) / board_size, static_cast<int>(*cell) % board_size}, {}});
        } else if (!reads.empty()) {
            append(reads.back().calls, calls_in({line}));
        }
    }
    return reads;
}

// A Watch runs the watched program on one shot.
class Watch {
public:
    // A first run with no shots shows how many reads, and how much output, come before the shot.
    Watch(const Solution& watched, const Fleet& fleet, Cell shot)
        : watched_(watched),
          input_(input_text({fleet, {shot}})),
          variables_{{"BARQUITOS_SHIPS", cells_text(fleet)}} {
        const Solution::Run idle = watched.execute(input_text({fleet, {}}), variables_);
        board_text_ = idle.output.text;
        const std::uint64_t earlier = told(idle.errors.text(), "reads").value_or(INT_MAX);
        variables_.emplace_back("BARQUITOS_EARLIER_READS", std::to_string(earlier));
    }

    // With `shown`, each read that the watch sees gets its value from that fleet.
    Solution::Run run(const std::optional<Fleet>& shown = {}) const {
        Launch::Variables variables = variables_;
        if (shown) variables.emplace_back("BARQUITOS_SHOWN", cells_text(*shown));
        return watched_.execute(input_, variables);
    }

    std::string answer_in(const Solution::Run& run) const {
        return run.output.text.substr(std::min(board_text_.size(), run.output.text.size()));
    }

    bool follows_board(const Solution::Run& run) const {
        return starts_with(run.output.text, board_text_);
    }

private:
    const Solution& watched_;
    std::string input_;
    Launch::Variables variables_;
    std::string board_text_;
};

Fleet fleet_away_from(Cell shot, int distance, Random& random) {
    FreeWater water(statement_size);
    water.close(statement_size.around(shot, distance - 1));
    while (true) {
        const auto fleet =
            search_fleet(water, {statement_lengths.begin(), statement_lengths.end()}, random, 200);
        if (fleet) return *fleet;
    }
}

enum class Check {
    failed,
    passed,
    passed_idly,  // the answer was always the same, so it proves nothing about a hidden read
};

// This checks that the watch sees every read, by feeding other fleets through the watch alone. If
// the answers match those with each fleet as real input, no iterator, list or table bypasses it.
Check checked(const Watch& watch, const Solution& plain, Cell shot) {
    Random random(1);
    std::multiset<std::string> answers;
    for (std::size_t tries = 0; tries < 3 * other_fleets && answers.size() < other_fleets;
         ++tries) {
        // Their nearest ships are at least 1, 2 and 3 away in turn, so that the answers differ.
        const Fleet fleet = fleet_away_from(shot, 1 + static_cast<int>(tries % 3), random);
        const Solution::Run real = plain.execute(input_text({fleet, {shot}}));
        if (real.outcome.was_stopped()) break;  // each hang costs the whole time limit
        const std::string answer = watch.answer_in(real);
        if (answer.empty()) continue;
        if (answer != watch.answer_in(watch.run(fleet))) return Check::failed;
        answers.insert(answer);
    }
    if (2 * answers.size() < other_fleets) return Check::failed;
    return *answers.begin() == *answers.rbegin() ? Check::passed_idly : Check::passed;
}

// Returns the line of the first read that is not of the shot's own cell.
std::optional<LineNumber> searching_line(const Reads& reads, Cell shot) {
    const auto first =
        find_if(reads, [&](const Read& read) { return read.cell != shot && !read.calls.empty(); });
    return first == reads.end() ? std::nullopt : std::optional(first->calls[0].line);
}

Finding fact_of(const Reads& reads, const Shot& shot) {
    const std::vector<Cell> nearest = nearest_ship_cells(board_of(shot.fleet), shot.cell);
    const auto found =
        find_if(reads, [&](const Read& read) { return contains(nearest, read.cell); });
    if (found == reads.end()) {
        return Finding(kinds::ship_not_read, {cell_name(shot.cell), cell_name(nearest[0])},
                       searching_line(reads, shot.cell));
    }
    int reach = 0;
    for (auto later = found + 1; later != reads.end(); ++later) {
        if (later->cell != found->cell) {
            reach = std::max(reach, distance_between(shot.cell, later->cell));
        }
    }
    const LineNumber line = found->calls[0].line;
    const Phrase afterwards = {reach == 0 ? kinds::then_stops : kinds::reads_on,
                               {std::to_string(reach)}};
    return Finding(kinds::ship_read,
                   {cell_name(shot.cell), cell_name(found->cell), std::to_string(line),
                    std::vector{afterwards}},
                   line);
}

}  // namespace

std::optional<Finding> reads_for(Cell shot, const JudgedRun& failure, const Solution& watched,
                                 const Solution& plain) {
    const Fleet& fleet = failure.problem.fleet;
    const Watch watch(watched, fleet, shot);
    const Solution::Run run = watch.run();
    const Reads reads = reads_in(run.errors.text());
    const bool is_whole = told(run.errors.text(), "reads") && watch.follows_board(run) &&
                          !reads.empty() &&
                          all_of(reads, [](const Read& read) { return !read.calls.empty(); });
    const bool is_same =
        !watch.answer_in(run).empty() && has_part(failure.outcome.output, watch.answer_in(run));
    const Check check = is_whole && is_same ? checked(watch, plain, shot) : Check::failed;
    if (check == Check::failed) return std::nullopt;
    Finding fact = fact_of(reads, {fleet, shot});
    if (check == Check::passed_idly && fact.is(kinds::ship_not_read)) {
        // A search may give up at an edge, so the check is made again on water in the middle.
        const Cell middle = cells_where(Area{{4, 4}, {5, 5}}, [&](Cell cell) {
            return !board_of(fleet)[cell.row][cell.column];
        })[0];
        const Watch other(watched, fleet, middle);
        if (checked(other, plain, middle) != Check::passed) return std::nullopt;
        if (!fact.line) fact.line = searching_line(reads_in(other.run().errors.text()), middle);
    }
    fact.shot = {fleet, shot};
    fact.reads = reads;
    return fact;
}

}  // namespace barquitos::tester

#include "tester/mistakes/reads.hpp"

#include <climits>

#include "tester/findings/distance_kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos {
namespace {

// A read that the watch misses changes the answer on most fleets, and so on one of this many.
constexpr int other_fleets = 8;

using Reads = std::vector<Read>;

// The watchers take a board as its 100 cells, in reading order.
std::string cells_text(const Fleet& fleet) {
    const Tablero board = board_of(fleet);
    std::string text;
    for (const Cell cell : statement_size.cells()) text += board[cell.row][cell.column] ? 'X' : '.';
    return text;
}

// Each read is told with its cell's number, and is followed by its stack.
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

// Runs the watched program on one shot.
class Watch {
public:
    // A run with no shots shows which reads, and how much of the output, come before the shot's.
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

// The program is shown other fleets through the watch alone. If it then answers just as it does
// when such a fleet is its input, it uses no iterator, list or table that the watch cannot see.
bool sees_every_read(const Watch& watch, const Solution& plain, Cell shot) {
    Random random(1);
    int compared = 0;
    for (int tries = 0; tries < 3 * other_fleets && compared < other_fleets; ++tries) {
        const Fleet fleet = random_problem(random, 3).fleet;
        if (board_of(fleet)[shot.row][shot.column]) continue;
        const Solution::Run real = plain.execute(input_text({fleet, {shot}}));
        if (real.outcome.was_stopped()) break;  // each hang costs the whole time limit
        if (watch.answer_in(real).empty()) continue;
        if (watch.answer_in(real) != watch.answer_in(watch.run(fleet))) return false;
        ++compared;
    }
    return 2 * compared >= other_fleets;
}

Finding fact_of(const Reads& reads, const Shot& shot) {
    const std::vector<Cell> nearest = nearest_ship_cells(board_of(shot.fleet), shot.cell);
    const auto found =
        find_if(reads, [&](const Read& read) { return contains(nearest, read.cell); });
    if (found == reads.end()) {
        const auto first = find_if(reads, [&](const Read& read) { return read.cell != shot.cell; });
        return Finding(kinds::ship_not_read, {cell_name(shot.cell), cell_name(nearest[0])},
                       first->calls[0].line);
    }
    int reach = 0;
    for (auto later = found + 1; later != reads.end(); ++later) {
        if (later->cell != found->cell)
            reach = std::max(reach, distance_between(shot.cell, later->cell));
    }
    const LineNumber line = found->calls[0].line;
    return Finding(
        reach == 0 ? kinds::ship_read : kinds::ship_read_and_more,
        {cell_name(shot.cell), cell_name(found->cell), std::to_string(line), std::to_string(reach)},
        line);
}

}  // namespace

std::optional<Finding> reads_for(Cell shot, const Trial& failure, const Solution& watched,
                                 const Solution& plain) {
    const Watch watch(watched, failure.problem.fleet, shot);
    const Solution::Run run = watch.run();
    const Reads reads = reads_in(run.errors.text());
    const bool is_whole = told(run.errors.text(), "reads") && watch.follows_board(run) &&
                          all_of(reads, [](const Read& read) { return !read.calls.empty(); });
    const bool is_same =
        !watch.answer_in(run).empty() && has_part(failure.outcome.output, watch.answer_in(run));
    const bool searches = any_of(reads, [&](const Read& read) { return read.cell != shot; });
    if (!is_whole || !is_same || !searches || !sees_every_read(watch, plain, shot))
        return std::nullopt;
    Finding fact = fact_of(reads, {failure.problem.fleet, shot});
    fact.shot = {failure.problem.fleet, shot};
    fact.reads = reads;
    return fact;
}

}  // namespace barquitos

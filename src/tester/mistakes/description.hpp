// Describes the mistake behind a failure, from the program's outputs alone.
#pragma once

#include "tester/run/printout.hpp"

namespace barquitos {

// With fewer boards, two different mistakes often predict the same outputs.
constexpr std::size_t boards_for_a_description = 50;

// One run of a program that has failed. If it hung or crashed, its output is not whole.
struct Sample {
    Sample(Problem its_problem, std::string_view output, bool is_whole_output = true);

    bool has_wrong_board() const;
    std::optional<std::size_t> first_wrong_answer() const;

    Problem problem;
    bool is_whole;
    Printout printout;
    std::optional<Tablero> board;  // if it printed ten rows of ten cells
    std::vector<Answer> answers;   // to its first shots, as far as they are clearly theirs
};

using Samples = std::vector<Sample>;

// The first sample is the failing run, which has been given `findings` already.
Findings describe_mistakes(const Samples& samples, Language edition, const Findings& findings);

// Its parts.
Findings text_mistakes(const Sample& sample, Language edition);
std::optional<Finding> unanswered_shots(const Samples& samples);
Findings describe_board(const Samples& samples);
Findings describe_distances(const Samples& samples, bool on_own_board);
Finding board_picture(const Sample& sample);
Finding answer_picture(const Sample& sample);

// Two wrong ways to lay a ship.
Ship turned(Ship ship);
Ship lengthened(Ship ship);

}  // namespace barquitos

// One run of a program that has failed, with each answer matched to its shot.
#pragma once

#include "tester/run/printout.hpp"

namespace barquitos {

struct Sample {
    // If the program hung or crashed, its output is not whole.
    Sample(Problem its_problem, std::string_view output, bool is_whole_output = true);

    bool has_wrong_board() const;
    std::optional<std::size_t> first_wrong_answer() const;
    int right_distance(std::size_t shot) const;

    Problem problem;
    DistanceMap right;
    Printout printout;
    bool is_whole;
    std::optional<Tablero> board;  // if it printed ten rows of ten cells
    bool is_broken_up = false;     // the right board is there, with extra text inside it
    std::vector<Answer> answers;   // one for each shot, as far as the output goes
    Words extra;                   // from the header on: whole lines, and parts of lines
    bool has_two_answers = false;  // to one shot
    // If all of the right output is there, in order: the first text that interrupts it, or "".
    std::optional<std::string> interruption;

private:
    void compare_with_right_text(std::string_view output);
    void match_answers();
    void add_second_answer(const Answer& second);
};

using Samples = std::vector<Sample>;

// Are they all as long, with nothing in them but cells?
bool are_even(const std::vector<PrintedRow>& rows);

}  // namespace barquitos

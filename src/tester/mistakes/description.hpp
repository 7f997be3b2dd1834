// Describes the mistake behind a failure, from the program's outputs alone.
#pragma once

#include "tester/mistakes/sample.hpp"
#include "tester/run/verdict.hpp"

namespace barquitos {

// With fewer boards, two different mistakes often predict the same outputs.
constexpr std::size_t boards_for_a_description = 50;

// Gives the failure its checklist and its mistakes. It loses any finding that came from one output,
// and that the others do not bear out. The first sample has the failing input's fleet.
void describe_mistakes(Judgement& failure, const Samples& samples, Language edition);

// Its parts.
Checklist checklist_of(const Samples& samples, Language edition);
std::optional<Finding> next_step(const Checklist& checklist, Language edition);
bool has_only_extra_text(const Samples& samples, Language edition);
Findings extra_text(const Samples& samples, bool is_the_only_fault);
std::size_t start_of_header(const std::string& above_rows);
Findings board_text_mistakes(const Sample& sample);
Findings answer_text_mistakes(const Sample& sample, Language edition);
std::optional<Finding> unanswered_shots(const Samples& samples);
Findings describe_board(const Samples& samples);
Finding board_picture(const Sample& sample);
Finding answer_picture(const Sample& sample);

// What a program's answers are held to.
enum class Ships {
    right,     // those of the input, which it draws well
    misdrawn,  // those of the input, although it draws others
    as_drawn,  // the wrong ones that it draws, since its hits are wrong too
};
Findings describe_distances(const Samples& samples, Ships held_to);

// Two wrong ways to lay a ship.
Ship turned(Ship ship);
Ship lengthened(Ship ship);

}  // namespace barquitos

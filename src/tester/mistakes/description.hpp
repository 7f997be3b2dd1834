// These functions describe the mistake behind a failure, using only the program's outputs.
#pragma once

#include "tester/mistakes/sample.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {

// With fewer boards, two different mistakes often predict the same outputs.
constexpr std::size_t boards_for_a_description = 50;

// A Diagnosis holds the conclusions that are true of all the samples.
struct Diagnosis {
    Checklist checklist;
    Findings of_board;
    Findings next_step;
    Findings of_distances;
};

// If a finding needs a ship or a shot as an example, it takes one from the first sample.
Diagnosis diagnosis_of(const Samples& samples, Language edition);

// Returns the failure with the diagnosis, and with all that its own output, `example`, shows.
Judgement described(const Judgement& failure, const Sample& example, const Diagnosis& diagnosis,
                    Runtime runtime);

// Returns the output byte to trace back to a source line: the first wrong or extra byte, or the one
// before a missing line break. A wrong number or ship gives nothing, as it is computed elsewhere.
std::optional<std::size_t> byte_at_fault(const Sample& sample, Language edition);

// The functions below each work out one part of a description.
Checklist checklist_of(const Samples& samples);
Mark board_mark(const Sample& sample);
// Returns the first line that shows that part to be wrong or missing. It may be null.
const Pair* first_fault_in(const Sample& sample, Part part);
// Are the ships or the shape of its board wrong, and not just the text around them?
bool is_misdrawn(const Sample& sample);
Findings spare_text(const Sample& sample, Runtime runtime);
std::ptrdiff_t answers_to_overanswered_shot(const Sample& sample);  // 0 unless one gets several
Findings text_mistakes(const Sample& sample);
std::optional<Finding> unanswered_shots(const Samples& samples);
Findings describe_board(const Samples& samples);
Difference difference_at(const Sample& sample, const Pair& wrong);
Finding board_picture(const Sample& sample);
Finding answer_picture(const Sample& sample);

// This says which ships a program's answers are checked against.
enum class Ships {
    right,     // those of the input, which it draws well
    misdrawn,  // those of the input, although it draws others
    as_drawn,  // the wrong ones that it draws, since its hits are wrong too
};
Findings describe_distances(const Samples& samples, Ships held_to);

// These are two wrong ways to lay a ship: in the other orientation, and one cell too long.
Ship turned(Ship ship);
Ship lengthened(Ship ship);

}  // namespace barquitos::tester

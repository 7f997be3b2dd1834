// Describes the mistake behind a failure, from the program's outputs alone.
#pragma once

#include "tester/mistakes/sample.hpp"
#include "tester/run/solution.hpp"

namespace barquitos {

// With fewer boards, two different mistakes often predict the same outputs.
constexpr std::size_t boards_for_a_description = 50;

// What holds on all the samples.
struct Diagnosis {
    Checklist checklist;
    Findings of_board;
    Findings next_step;
    Findings of_distances;
};

// A sentence that needs a ship or a shot to show its point takes it from the first sample.
Diagnosis diagnosis_of(const Samples& samples, Language edition);

// Returns the failure with the diagnosis, and with all that its own output, `example`, shows.
Judgement described(const Judgement& failure, const Sample& example, const Diagnosis& diagnosis,
                    Runtime runtime);

// The byte of the output whose line of the source is worth naming: the first of some wrong or extra
// text, or the last before a missing line break. A wrong number or ship is made elsewhere.
std::optional<std::size_t> byte_at_fault(const Sample& sample, Language edition);

// The parts of a description.
Checklist checklist_of(const Samples& samples);
Mark board_mark(const Sample& sample);
// Returns the first line that shows the hits, or the misses, to be wrong or missing. It may be
// null.
const Pair* first_fault_in(const Sample& sample, Part part);
// Is its board wrong in more than the text around the right ships?
bool is_misdrawn(const Sample& sample);
Findings spare_text(const Sample& sample, Runtime runtime);
std::ptrdiff_t answers_to_overanswered_shot(const Sample& sample);  // 0 unless one gets several
Findings text_mistakes(const Sample& sample);
std::optional<Finding> unanswered_shots(const Samples& samples);
Findings describe_board(const Samples& samples);
Difference difference_at(const Sample& sample, const Pair& wrong);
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

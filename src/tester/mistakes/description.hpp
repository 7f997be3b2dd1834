// Describes the mistake behind a failure, from the program's outputs alone.
#pragma once

#include "tester/mistakes/printout.hpp"

namespace barquitos {

// With fewer boards, two different mistakes often predict the same outputs.
constexpr std::size_t boards_for_a_description = 50;

// The first sample is the failing run, which has been given `findings` already.
Findings describe_mistakes(const Samples& samples, Language edition, const Findings& findings);

// Its three parts.
Findings text_mistakes(const Sample& sample, Language edition);
std::optional<Finding> describe_board(const Samples& samples);
std::optional<Finding> describe_distances(const Samples& samples, bool on_own_board);

// Two wrong ways to lay a ship.
Ship turned(Ship ship);
Ship lengthened(Ship ship);

}  // namespace barquitos

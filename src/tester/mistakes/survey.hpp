// Runs a failing solution on many boards, and collects what it prints.
#pragma once

#include "common/random.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/run/solution.hpp"

namespace barquitos {

// The first ones have the failing input's fleet. The others are the first cases of the seed.
std::vector<Printout> survey(const Solution& solution, const Trial& failure, Seed seed,
                             std::uint64_t cases);

}  // namespace barquitos

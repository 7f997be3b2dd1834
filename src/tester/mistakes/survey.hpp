// The survey runs a failing solution on many boards, and collects what it prints.
#pragma once

#include "common/random.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {

// The runs use the failing fleet, then the seed's first cases, then roomier fleets if needed.
std::vector<Printout> survey(const Solution& solution, const JudgedRun& failure, Seed seed,
                             std::uint64_t cases);

}  // namespace barquitos::tester

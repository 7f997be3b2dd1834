// Finds room for a fleet by backtracking. Quick on crowded boards, but not uniform.
#pragma once

#include <optional>

#include "common/free_water.hpp"
#include "common/random.hpp"

namespace barquitos {

// The lengths of a fleet's ships, longest first.
using Lengths = std::vector<int>;

// Gives up once it has looked for room `steps` times.
std::optional<Fleet> search_fleet(const FreeWater& water, const Lengths& lengths, Random& random,
                                  int steps);

}  // namespace barquitos

// Layouts that deduction alone can finish.
#pragma once

#include <optional>

#include "mines/rules/minefield.hpp"

namespace barquitos::mines {

// The largest number of mines for which the search succeeds from any first cell. It may be 0.
int max_no_guess_mines(Size size);

// Two cells across a strip two wide have the same neighbours, so no number can tell a lone mine
// from its twin. There the mines must come in pairs.
inline bool needs_even_mines(Size size) { return size.rows == 2 || size.columns == 2; }

// In cells visited: under five seconds.
constexpr int max_no_guess_steps = 150'000'000;

// Nothing if the steps run out.
std::optional<Layout> no_guess_layout(Size size, int mine_count, Cell first, Random& random,
                                      int steps = max_no_guess_steps);

}  // namespace barquitos::mines

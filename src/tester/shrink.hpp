// Cuts a failing input down to the shots that matter.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "barquitos/board.hpp"

namespace barquitos {

using Shots = std::vector<Cell>;

// Tries ever shorter lists; the last one for which `fails` holds is the answer. That is no shot or
// one shot where such a list fails, and otherwise a list from which no shot can be dropped.
// `suspect` is tried early, since a caller may have few runs to spend.
void shrink(Shots shots, std::optional<Cell> suspect,
            const std::function<bool(const Shots&)>& fails);

}  // namespace barquitos

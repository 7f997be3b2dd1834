// Counts the layouts that fit a frontier, without listing them.
//
// Dynamic programming, by the forward-backward algorithm. The boxes are filled one after another.
// All that the later ones need to know of the earlier is how many mines they hold, in all and
// around each clue that is half filled, so fillings that agree on that are counted together. A pass
// forwards counts the ways to reach each such state, a pass backwards the ways to finish from it,
// and their products give every box its chance.
#pragma once

#include <optional>
#include <vector>

#include "mines/solver/big_count.hpp"
#include "mines/solver/frontier.hpp"

namespace barquitos::mines {

// Chances of a mine. Each is exactly 0 or 1 only if it is certain.
struct Odds {
    BigCount layouts;  // if there is none, the chances mean nothing
    std::vector<double> in_box;
    double outside;
};

// A step takes a few nanoseconds and at most 32 bytes. Nothing if `steps` run out.
std::optional<Odds> count_layouts(const Frontier& frontier, int& steps);

// For a frontier too tangled to count: iterative proportional fitting, O(boxes). No chance is 0 or
// 1, and the layouts are not counted.
Odds estimate_odds(const Frontier& frontier);

}  // namespace barquitos::mines

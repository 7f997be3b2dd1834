// Counts the layouts that fit a frontier, without listing them.
//
// The boxes are filled one after another. All that the boxes still to come need to know of the
// earlier ones is how many mines they hold, in all and around each clue that is half filled, so
// fillings that agree on that are counted together. Between independent groups no clue is half
// filled, and only the total passes on. A pass forwards counts the ways to reach each such state,
// a pass backwards the ways to finish from it, and their products give every box its chance.
#pragma once

#include <optional>
#include <vector>

#include "mines/solver/big_count.hpp"
#include "mines/solver/frontier.hpp"

namespace barquitos {

// Chances of a mine. Each is exactly 0 or 1 only if it is certain.
struct Odds {
    BigCount layouts;  // if there is none, the chances mean nothing
    std::vector<double> in_box;
    double outside;
};

// A step takes a few nanoseconds and at most 32 bytes. Nothing if `steps` run out.
std::optional<Odds> count_layouts(const Frontier& frontier, int& steps);

}  // namespace barquitos

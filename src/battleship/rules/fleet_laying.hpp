// Lays a whole fleet at random.
#pragma once

#include <optional>
#include <vector>

#include "common/fleet_search.hpp"

namespace barquitos {

// For each ship, the positions that it may take.
using Choices = std::vector<std::vector<Ship>>;

// Drops every ship at random, and starts again whenever two meet, so that all legal fleets are
// equally likely. Gives up after `tries`.
std::optional<Fleet> drop_fleet(const FreeWater& water, const Choices& choices, Random& random,
                                int tries);

// Uniform where the board is roomy. A fleet that fits when packed in reading order is always laid.
std::optional<Fleet> lay_fleet(const FreeWater& water, const Lengths& lengths, Random& random);

}  // namespace barquitos

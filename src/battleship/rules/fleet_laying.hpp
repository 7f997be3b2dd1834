// Lays a whole fleet at random.
#pragma once

#include <optional>
#include <vector>

#include "battleship/rules/settings.hpp"
#include "common/fleet.hpp"

namespace barquitos::battleship {

// For each ship, the positions that it may take.
using Choices = std::vector<std::vector<Ship>>;

// Rejection sampling: drops every ship at random, and starts again whenever two meet, so that all
// legal fleets are equally likely. Gives up after `tries`.
std::optional<Fleet> drop_fleet(const FreeWater& water, const Choices& choices, Random& random,
                                int tries);

// Uniform where the board is roomy. A fleet that fits when packed in reading order is always laid.
std::optional<Fleet> lay_fleet(const FreeWater& water, const Lengths& lengths, Random& random);

// Where the machine hides its ships. Nothing if no way to lay the fleet was found.
std::optional<Fleet> machine_fleet(const BattleSettings& settings);

// For a board too crowded for chance. It finds any fleet that fits in reading order, longest first,
// and most others.
std::optional<Fleet> pack_fleet(const FreeWater& water, const Lengths& lengths);

// Is it certain, from its size alone, that the fleet has no room?
bool is_too_large(Size size, const Lengths& lengths);

}  // namespace barquitos::battleship

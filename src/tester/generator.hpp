// Random inputs that every edition of the statement allows.
#pragma once

#include "common/random.hpp"
#include "judge/problem.hpp"

namespace barquitos {

// An exhaustive search shows that the statement's fleet leaves no cell 6 away.
constexpr int greatest_distance = 5;

// The fleet in shuffled order, and a shot at every cell. The first shot is at least
// `min_distance` (0 to greatest_distance) from every ship; the others are shuffled.
Problem random_problem(Random& random, int min_distance);

}  // namespace barquitos

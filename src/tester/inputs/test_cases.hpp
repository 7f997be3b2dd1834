// Random inputs that every edition of the statement allows.
#pragma once

#include <optional>
#include <set>
#include <utility>

#include "common/random.hpp"
#include "tester/inputs/problem.hpp"

namespace barquitos::tester {

// An exhaustive search shows that the statement's fleet leaves no cell 6 away.
constexpr int max_distance = 5;

// The fleet in shuffled order, and a shot at every cell. The first shot is at least
// `min_distance` (0 to max_distance) from every ship; the others are shuffled.
Problem random_problem(Random& random, int min_distance);

// The inputs that `test` tries, chosen to reach what random boards hardly ever do.
class TestCases {
public:
    // If there is an `only` one, it is every case.
    explicit TestCases(Seed seed, std::optional<Problem> only = {})
        : random_(seed), only_(std::move(only)) {}

    Problem next();

private:
    Problem choose(std::uint64_t index);
    Problem with_a_new_offset();
    bool adds_an_offset(const Problem& problem);

    Random random_;
    std::optional<Problem> only_;
    std::uint64_t given_ = 0;
    // From a shot to its only nearest ship cell: a search that skips that offset misses the ship.
    std::set<std::pair<int, int>> offsets_;
};

}  // namespace barquitos::tester

// The inputs that `test` tries, chosen to reach what random boards hardly ever do.
#pragma once

#include <set>
#include <utility>

#include "common/random.hpp"
#include "judge/problem.hpp"

namespace barquitos {

class TestCases {
public:
    explicit TestCases(Seed seed) : random_(seed) {}

    Problem next();

private:
    Problem choose(std::uint64_t index);
    bool adds_an_offset(const Problem& problem);

    Random random_;
    std::uint64_t given_ = 0;
    // From a shot to its only nearest ship cell: a search that skips that offset misses the ship.
    std::set<std::pair<int, int>> offsets_;
};

}  // namespace barquitos

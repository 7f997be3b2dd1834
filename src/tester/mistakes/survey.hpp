// Describes the mistake of a failing solution from what it prints on many boards.
#pragma once

#include "common/random.hpp"
#include "tester/run/solution.hpp"

namespace barquitos {

constexpr std::size_t min_boards = 50;  // that a description must hold on

using Runner = std::function<Outcome(const Problem&)>;

struct Survey {
    Seed seed;
    std::uint64_t passed;  // the first cases of that seed, which are known to be right
    std::uint64_t limit;   // the last case that may be tried
};

// The mistakes of one output. `findings` are those that it has been given already.
Findings mistakes_in(const Problem& problem, std::string_view output, Language edition,
                     const Findings& findings);

// The same, over the failing run and many more. With them comes the description that fits them all.
Findings describe_mistakes(const Trial& failure, const Runner& run, Language edition,
                           const Survey& survey);

}  // namespace barquitos

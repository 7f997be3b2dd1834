// A solution under test: runs it on an input, and judges what it did.
#pragma once

#include <optional>
#include <string>

#include "common/language.hpp"
#include "platform/process.hpp"
#include "tester/problem.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

struct Trial {
    Problem problem;
    Verdict verdict;
    std::string report;
    std::optional<Cell> wrong_shot;
};

class Solution {
public:
    Solution(std::vector<std::string> command, double seconds, std::optional<Language> asked);

    Trial run(const Problem& problem);

    // The same failure, or another, on the fewest shots.
    Trial smallest_failure(Trial failure);

    // What its outputs were taken to be, a line each: their language, and what was undone.
    std::string notes() const;

private:
    Launch launch_;
    std::optional<Language> asked_;
    std::optional<Language> seen_;
    std::string output_notes_;
};

}  // namespace barquitos

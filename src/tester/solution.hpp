// A solution under test: runs it on an input, and judges what it did.
#pragma once

#include <optional>
#include <string>

#include "platform/process.hpp"
#include "tester/diagnostics.hpp"
#include "tester/problem.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

struct Trial {
    Problem problem;
    Verdict verdict;
    std::string report;  // under AC, what is worth knowing all the same
    std::optional<Cell> wrong_shot;
    bool has_named_fault = false;  // an EE whose cause is known
    bool has_crashed = false;
};

class Solution {
public:
    Solution(Launch launch, SourceFile source, const Translator& words,
             std::optional<Language> asked)
        : launch_(std::move(launch)), source_(std::move(source)), words_(words), asked_(asked) {}

    Trial run(const Problem& problem);

    // The same verdict, on the fewest shots.
    Trial smallest_failure(Trial failure);

    // Which edition its outputs were held to.
    std::string edition_note() const;

private:
    void judge_ending(Trial& trial, const Outcome& outcome, const ErrorLog& errors) const;

    Launch launch_;
    SourceFile source_;
    Translator words_;
    std::optional<Language> asked_;
    std::optional<Language> seen_;
};

}  // namespace barquitos

// A solution under test: runs it on an input, and judges what it did.
#pragma once

#include <optional>

#include "platform/process.hpp"
#include "tester/diagnostics.hpp"
#include "tester/problem.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

// One run. Under AC, its findings are what is worth knowing all the same.
struct Trial : Judgement {
    // Is it an EE whose cause is known?
    bool has_named_fault() const;

    Problem problem;
    bool has_crashed;
    std::optional<Cell> wrong_shot;
};

class Solution {
public:
    Solution(Launch launch, SourceFile source, std::optional<Language> asked)
        : launch_(std::move(launch)), source_(std::move(source)), asked_(asked) {}

    Trial run(const Problem& problem);

    // The same verdict, kind of fault and line, on the fewest shots.
    Trial smallest_failure(Trial failure);

    // Which edition its outputs were held to.
    Finding edition() const { return edition_finding(asked_, seen_); }

private:
    std::optional<Judgement> judge_ending(const Problem& problem, const Outcome& outcome,
                                          const ErrorLog& errors) const;

    Launch launch_;
    SourceFile source_;
    std::optional<Language> asked_;
    std::optional<Language> seen_;
};

}  // namespace barquitos

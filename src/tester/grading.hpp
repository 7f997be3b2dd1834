// Takes one program or source file through all that `test` does.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/random.hpp"
#include "tester/build.hpp"
#include "tester/study.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

struct TestSettings {
    std::uint64_t cases;
    Seed seed;
    double seconds;
    std::optional<Language> edition;
    Compiler compiler;
    std::optional<Problem> input;  // to try in place of the generated cases
    bool is_under_load = false;    // then a run that is too slow throws SlowUnderLoad
};

struct Grade {
    // Nothing under AC and CE, and for a fault that the compiler proves.
    std::optional<Problem> failing_input() const {
        return findings.empty() ? std::nullopt : findings.front().input;
    }

    Verdict verdict = Verdict::accepted;
    std::optional<Finding> cause;  // of a failure: the finding that says most
    Findings findings;             // the faults and their evidence, in the order of the report
    Findings notes;                // they change no verdict
    Findings coverage;             // what was checked, and what could not be
    std::uint64_t cases = 0;       // how many were tried, the failing one included
    SourceFile source;
    std::optional<Language> edition;
    std::optional<bool> has_typedef;
    std::optional<MissCost> cost;
};

enum class Stage { compiling, plain_case, checked_case };
using Progress = std::function<void(Stage stage, std::uint64_t case_number)>;

// `command` is the program and its arguments. Throws Failure if the program cannot be built or
// started through no fault of its code.
Grade grade(const Words& command, const TestSettings& settings, const Progress& progress);

}  // namespace barquitos

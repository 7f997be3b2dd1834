// Takes one program or source file through all that `test` does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/random.hpp"
#include "tester/build.hpp"
#include "tester/problem.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

struct TestSettings {
    std::uint64_t cases;
    Seed seed;
    double seconds;
    std::optional<Language> edition;
    Compiler compiler;
    Translator words;
};

struct Grade {
    Verdict verdict;
    std::string report;  // its first line has the verdict
    std::optional<Problem> failing_input;
};

// `command` is the program and its arguments. A terminal at `progress` sees how far it has got.
// Throws Failure if the program cannot be built or started through no fault of its code.
Grade grade(const std::vector<std::string>& command, const TestSettings& settings, Sink& progress);

}  // namespace barquitos

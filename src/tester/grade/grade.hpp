// What `test` is asked to do, and all that it has to say of one solution.
#pragma once

#include <functional>
#include <optional>

#include "common/random.hpp"
#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/run/judgement.hpp"

namespace barquitos::tester {

struct TestSettings {
    std::uint64_t cases;
    Seed seed;
    double seconds;
    std::optional<Language> edition;
    Compiler compiler;
    std::optional<Problem> input;  // to try in place of the generated cases
    Words arguments = {};          // each run of a solution gets them
    bool is_under_load = false;    // then a run that is too slow throws SlowUnderLoad
};

enum class Stage { compiling, plain_case, checked_case };
using Progress = std::function<void(Stage stage, std::uint64_t case_number)>;

// The mean steps of a miss. A step is a run of instructions with no jump in it.
struct MissCost {
    std::uint64_t near_ship;  // 1 away
    std::uint64_t far_ship;   // 4 away
};

struct Grade : Judgement {
    std::uint64_t cases = 0;  // how many were tried, the failing one included
    // Nothing under AC and CE, nor for a fault that only the compiler has shown.
    std::optional<Problem> failing_input = {};
    Findings other_fault = {};              // an EE that a wrong output hides
    bool is_other_fault_elsewhere = false;  // it takes another input than the failing one
    Findings suspects = {};                 // what may have caused the failure
    Findings notes = {};                    // they change no verdict
    Findings coverage = {};                 // what was checked, and what could not be
    std::optional<SourceFile> source = {};  // nothing for a ready-built program
    std::optional<Language> edition = {};
    std::optional<bool> has_typedef = {};
    std::optional<MissCost> cost = {};
    // Under a CE that is only for warnings: the verdict and findings of running it all the same.
    std::optional<Judgement> despite_warnings = {};
};

// Takes a program or a source file through all that `test` does.
// Throws Failure if the program cannot be built or started through no fault of its code.
Grade grade(const std::string& name, const TestSettings& settings, const Progress& progress);

}  // namespace barquitos::tester

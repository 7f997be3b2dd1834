// Builds a C++ source again, with checks that stop it at a fault and name the line.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tester/compile/toolchain.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos::tester {

struct CheckedBuild {
    std::optional<Launch> launch;  // nothing if no check works here
    Findings missing;              // a note for each check that does not
};

class CheckedBuilder {
public:
    enum class Variant {
        usual,
        watching_loops,  // also stops in a loop that does not end
        watching_reads,  // tells which cells it reads, in place of checking their indices
        without_address_sanitizer,  // which on some systems hangs at random as it starts
        zero_filled,                // uninitialised variables hold 0, and not a pattern
    };

    // Starts the usual build, which goes on in the background. `files` are the arguments that name
    // the code. A run gets at least `seconds`.
    CheckedBuilder(CppCompiler compiler, Words files, double seconds);

    CheckedBuild build(Variant variant);

private:
    enum class Check { indices, memory, arithmetic, fill };
    using Checks = std::vector<Check>;

    CheckedBuild build_with_fewer_checks();
    CheckedBuild finished(const Checks& checks, Variant variant) const;
    Checks wanted(Variant variant) const;
    Words flags_for(Check check, Variant variant) const;
    std::unique_ptr<Process> start(const Words& files, const Checks& checks, Variant variant) const;
    Launch launch(const Checks& checks, Variant variant) const;
    bool works(Process& compilation, const Checks& checks, Variant variant) const;

    CppCompiler compiler_;
    Words files_;
    double seconds_;
    Checks usable_ = {Check::indices, Check::memory, Check::arithmetic, Check::fill};
    std::unique_ptr<Process> usual_compilation_;
};

// Runs a build only as far as its "start". Asked about "memory", it says whether that is limited.
ProcessResult probe(Launch launch, const std::string& question, Sink& errors);

}  // namespace barquitos::tester

// Builds a C++ source once more, so that it counts its steps and names its typedefs.
#pragma once

#include <optional>

#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos::tester {

struct CountingProgram {
    Launch launch;
    Words board_typedefs;  // the source's global names for vector<vector<bool>>
    // The steps of one pass over an array of 10 x 10, and over a vector<vector<bool>>.
    std::uint64_t array_pass;
    std::uint64_t board_pass;
};

struct CountingBuild {
    std::optional<CountingProgram> program;
    Findings uninitialised;  // the variables that the compiler warned of
};

CountingBuild build_counting(const SourceFile& source, const CppCompiler& compiler);

}  // namespace barquitos::tester

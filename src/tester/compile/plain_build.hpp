// Builds a student's source as Jutge.org would.
#pragma once

#include <optional>
#include <string>

#include "tester/compile/checked_build.hpp"
#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {

bool is_cpp_source(const std::string& path);
bool is_python_source(const std::string& path);
inline bool is_source_file(const std::string& path) {
    return is_cpp_source(path) || is_python_source(path);
}

struct Build {
    Findings errors;                   // the verdict is CE if there are any
    Findings notes = {};               // they say how it was built
    std::optional<Launch> plain = {};  // it can be run if its errors are only refused warnings
    std::optional<CheckedBuilder> checked = {};  // only C++ has one
};

// The tools work on a copy, which has only the added files beside it.
SourceFile copy_source(const std::string& path, const TemporaryFolder& folder);

// Each run gets `seconds`. It throws Failure for a fault of the machine.
Build build_cpp(const SourceFile& source, const CppCompiler& compiler, double seconds);

}  // namespace barquitos::tester

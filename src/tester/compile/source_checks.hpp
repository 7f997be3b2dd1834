// What the text of a C++ source makes us suspect. None of it is a fault by itself.
#pragma once

#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos {

// A habit that fails on Jutge.org, unless it is in code that #if leaves out.
std::optional<Finding> habit_in(const SourceFile& source, const CppCompiler& compiler);

// The local arrays that are declared with no values. Compilers seldom warn of them.
Findings bare_arrays_in(const SourceFile& source);

}  // namespace barquitos

// Reads what g++, clang and Python say of a source file.
#pragma once

#include <string>

#include "tester/finding.hpp"
#include "tester/source_file.hpp"

namespace barquitos {

// The first errors of a C++ source. There is at least one.
Findings compile_errors(const std::string& messages, const SourceFile& source);

// For a source that compiles alone, but not with Jutge.org's code after it.
Finding name_clash(const std::string& messages);

// Each variable that a warning names, at the line that declares it. Proved reads come first.
Findings uninitialised_variables(const std::string& messages);

Finding python_error(const std::string& messages);

}  // namespace barquitos

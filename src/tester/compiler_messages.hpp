// Reads what g++, clang and Python say of a source file.
#pragma once

#include <string>

#include "tester/finding.hpp"
#include "tester/source_file.hpp"

namespace barquitos {

// An error or a warning of a C++ compiler or linker.
struct Diagnostic {
    bool is_error() const { return !has_part(headline, " warning: "); }

    // From 0, as in "solution.cc:12:5: error".
    std::size_t column() const;

    std::string headline;
    std::vector<std::string> notes;
    std::optional<LineNumber> line;  // the student's
};

std::vector<Diagnostic> diagnostics_in(const std::string& messages);

std::optional<Finding> recognised(const Diagnostic& diagnostic);

// Of the variable that it is about.
std::optional<LineNumber> declaration_line(const Diagnostic& diagnostic);

// The errors that a beginner should see, explained: at least one, and none that follows from
// another.
Findings compile_errors(const std::string& messages, const SourceFile& source);

// For a source that compiles alone, but not with Jutge.org's code after it.
Finding name_clash(const std::string& messages);

// Each variable that a warning names, at the line that declares it. Proved reads come first.
Findings uninitialised_variables(const std::string& messages, const SourceFile& source);

// Quotes the start of messages that have no diagnostics, such as Python's.
Finding error_in(const std::string& messages);

}  // namespace barquitos

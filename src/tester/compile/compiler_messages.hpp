// Reads what g++, clang and Python say of a source file.
#pragma once

#include <string>

#include "tester/compile/source_file.hpp"
#include "tester/findings/finding.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

// An error or a warning of a C++ compiler or linker.
struct Diagnostic {
    bool is_error() const { return !has_part(headline, " warning: "); }
    bool is_refused_warning() const {
        return has_part(headline, "[-Werror") && !has_part(headline, "unicode");
    }

    // From 0, as in "solution.cc:12:5: error".
    std::size_t column() const;

    std::string headline;
    std::vector<std::string> notes;
    std::optional<LineNumber> line;  // the student's
};

std::vector<Diagnostic> diagnostics_in(const std::string& messages);
std::vector<Diagnostic> errors_in(const std::string& messages);

// Are there errors, and is each one on a line of the source itself?
bool are_all_in_source(const std::string& messages, const SourceFile& source);

// Is each error only a warning that P1++ refuses?
bool are_only_warnings(const std::string& messages);

// What the message says, and what the source then shows to be its cause.
std::optional<Finding> recognised(const Diagnostic& diagnostic, const SourceFile& source);
Finding cause_of(const Diagnostic& diagnostic, const SourceFile& source);

// Of the variable or the `if` that it is about.
std::optional<LineNumber> declaration_line(const Diagnostic& diagnostic);

// The errors that a beginner should see, explained: at least one, and none that follows from
// another.
Findings compile_errors(const std::string& messages, const SourceFile& source);

// For a source that compiles alone, but not with Jutge.org's code after it.
Finding name_clash(const std::string& messages, const SourceFile& source);

// The same error, but at the source's `#define int` if it has one.
Finding blaming_macro(Finding error, const SourceFile& source);

// Each variable that a warning names, at the line that declares it. Proved reads come first.
Findings uninitialised_variables(const std::string& messages, const SourceFile& source);

Finding python_error(const std::string& messages, const SourceFile& source);

// What keeps the whole file from being a source, in either language.
std::optional<Finding> not_a_source(const SourceFile& source);

}  // namespace barquitos::tester

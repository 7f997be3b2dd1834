// What a source shows by itself of why it fails. Nothing else may make a claim about its code.
#pragma once

#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/run/judgement.hpp"

namespace barquitos::tester {

// Without the lines that an #if leaves out. The others keep their numbers.
SourceFile as_compiled(const SourceFile& source, const CppCompiler& compiler);

// Does it read in a condition, as while (cin >> row) does, and never ask for eof()?
bool checks_its_reads(const SourceFile& source);

// A function that the line calls, and whose name a variable has too.
std::optional<Finding> hidden_function(LineNumber line, const SourceFile& source);

// Returns the last Python function whose name is written nowhere else, if the code outside the
// functions neither reads the input nor calls any of them.
std::optional<Finding> uncalled_function(const SourceFile& source);

// The failure, with the lines that bear its mistakes out. `printing_line` is where a run was seen
// to print its first wrong byte.
Judgement with_source_evidence(const Judgement& failure, const SourceFile& source,
                               std::optional<LineNumber> printing_line);

// The local arrays that are declared with no values.
Findings bare_arrays_in(const SourceFile& source);

}  // namespace barquitos::tester

// What a source shows by itself of why it fails. Nothing else may make a claim about its code.
#pragma once

#include "tester/compile/source_file.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/run/verdict.hpp"

namespace barquitos {

// Without the lines that an #if leaves out. The others keep their numbers.
SourceFile as_compiled(const SourceFile& source, const CppCompiler& compiler);

// A habit that works at home and fails on Jutge.org.
std::optional<Finding> habit_in(const SourceFile& source);

// Does it read in a condition, as while (cin >> row) does, and never ask for eof()?
bool checks_its_reads(const SourceFile& source);

// A function that the line calls, and whose name a variable has too.
std::optional<Finding> hidden_function(LineNumber line, const SourceFile& source);

// Adds the lines that bear a mistake out, and takes back what the source contradicts.
void add_source_evidence(Judgement& failure, const SourceFile& source);

// The local arrays that are declared with no values.
Findings bare_arrays_in(const SourceFile& source);

}  // namespace barquitos

// These functions put one finding, or one input, into words.
#pragma once

#include "tester/compile/source_file.hpp"

namespace barquitos::tester {

std::string sentence_of(const Translator& words, const Finding& finding);
std::string first_line_of(const Translator& words, const Finding& finding);

// Returns its first line as a sentence, with its line of the source and a space in front.
std::string summary(const Translator& words, const Finding& finding);

// Returns the source line that printed a wrong line, if known, and the output lines if asked for.
std::string difference_report(const Translator& words, const Finding& wrong_line,
                              const std::optional<SourceFile>& source, bool with_lines);

// Returns what the program reads to answer a shot: a sentence, a picture, and the lines that read.
std::string reads_report(const Translator& words, const Finding& fact, const SourceFile& source);

// Returns the finding's sentence, with its source line and what the tools said.
std::string finding_report(const Translator& words, const Finding& finding,
                           const std::optional<SourceFile>& source);

std::string shot_explained(const Translator& words, const Shot& shot, bool with_picture);
std::string input_report(const Translator& words, const std::optional<Problem>& problem);

}  // namespace barquitos::tester

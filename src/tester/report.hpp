// Tells the author of a solution where its output goes wrong, and why.
#pragma once

#include <optional>
#include <string>

#include "common/language.hpp"
#include "tester/problem.hpp"
#include "tester/verdict.hpp"
#include "text/decoder.hpp"

namespace barquitos {

// The shot that the first wrong line should have answered, if that line is an answer at all.
std::optional<Cell> first_wrong_shot(const Problem& problem, std::string_view expected,
                                     std::string_view found);

// "WA (wrong answer)".
std::string verdict_name(const Translator& words, Verdict verdict);

// The first line that differs, expected above found, and what explains it. They must differ.
std::string difference_report(const Translator& words, const Problem& problem,
                              std::string_view expected, std::string_view found, Verdict verdict);

// What was undone in the output, and whether it was cut: a line each.
std::string output_notes(const Translator& words, const SolutionOutput& output, Encoding encoding);

// Which edition the answers are held to, and what chose it.
std::string language_note(const Translator& words, std::optional<Language> asked,
                          std::optional<Language> seen);

}  // namespace barquitos

// Puts findings into words, for the author of the solution.
#pragma once

#include <string>

#include "common/language.hpp"
#include "tester/grade/grade.hpp"

namespace barquitos {

// "WA (wrong answer)".
std::string verdict_name(const Translator& words, Verdict verdict);

std::string sentence_of(const Translator& words, const Finding& finding);

// Each starts with the verdict's code.
std::string report(const Translator& words, const Judgement& judgement);
std::string report(const Translator& words, const Grade& grade, const TestSettings& settings);

}  // namespace barquitos

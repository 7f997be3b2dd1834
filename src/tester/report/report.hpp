// These functions put findings into words, for the author of the solution.
#pragma once

#include <string>

#include "common/language.hpp"
#include "tester/grade/grade.hpp"
#include "tester/report/finding_text.hpp"

namespace barquitos::tester {

// Returns the verdict's code and meaning, such as "WA (wrong answer)".
std::string verdict_name(const Translator& words, Verdict verdict);

// Returns the causes of a failure, the main one first. A described mistake replaces the wrong line
// that it causes, since it says more. It also replaces the cells that were read.
Findings causes_of(const Grade& grade);

// Each starts with the verdict's code.
std::string report(const Translator& words, const Judgement& judgement);
std::string report(const Translator& words, const Grade& grade, const TestSettings& settings);

}  // namespace barquitos::tester

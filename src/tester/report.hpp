// Puts findings into words, for the author of the solution.
#pragma once

#include <string>

#include "common/language.hpp"
#include "tester/grading.hpp"
#include "tester/verdict.hpp"

namespace barquitos {

// Each starts with the verdict's code.
std::string report(const Translator& words, const Judgement& judgement);
std::string report(const Translator& words, const Grade& grade, Seed seed);

// For one of several sources.
std::string table_line(const Translator& words, const Grade& grade, Seed seed);

}  // namespace barquitos

// Turns the evidence into a verdict and its cause.
#pragma once

#include "tester/grade/evidence.hpp"

namespace barquitos::tester {

// It runs nothing, so the same evidence always gives the same grade.
Grade decide(const Evidence& evidence);

}  // namespace barquitos::tester

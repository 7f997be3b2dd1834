// This file chooses the one input that a report shows, once the mistakes are known.
#pragma once

#include "tester/mistakes/description.hpp"

namespace barquitos::tester {

struct Example {
    JudgedRun judged;  // it has the checklist and the mistakes
    Sample sample;
};

// `failure` is the shrunk form of `uncut`, and `samples[0]` is its output. Another input replaces
// it if that fails in the same way and shows more mistakes. With `keeps_input`, the replacement may
// use only shots from `uncut`. Mistakes that the example does not show are not reported.
Example example_of(Solution& solution, const JudgedRun& uncut, const JudgedRun& failure,
                   Samples samples, bool keeps_input);

}  // namespace barquitos::tester

// Chooses the one input that a report shows, once the mistakes are known.
#pragma once

#include "tester/mistakes/description.hpp"

namespace barquitos {

struct Example {
    Trial trial;  // it has the checklist and the mistakes
    Sample sample;
};

// `failure` is `uncut`, cut down, and the first sample is its output. Another input takes its place
// if it fails in the same way and shows more of the mistakes. With `keeps_input`, that input has
// only shots of `uncut`. Whatever the example does not show is left unsaid.
Example example_of(Solution& solution, const Trial& uncut, const Trial& failure, Samples samples,
                   bool keeps_input);

}  // namespace barquitos

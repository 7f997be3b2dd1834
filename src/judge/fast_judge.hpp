// The core's judge again, for the executable: it forgives more, explains its faults, and runs at
// the speed of its input and output.
#pragma once

#include <string>

#include "barquitos/phrases.hpp"
#include "text/stream.hpp"

namespace barquitos {

// Everything answered is written before it waits for input, and before it throws InputError.
void fast_judge(Source& in, const std::string& name, Sink& out, const Phrases& phrases);

}  // namespace barquitos

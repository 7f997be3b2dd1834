// A build with -fsanitize-coverage=trace-pc calls this at each step, and tells their number as it
// ends.
#include "tell.h"

extern "C" {
unsigned long long barquitos_steps;
}
extern "C" void __sanitizer_cov_trace_pc() { ++barquitos_steps; }
__attribute__((destructor)) static void tell() { BARQUITOS_TELL("steps", barquitos_steps); }

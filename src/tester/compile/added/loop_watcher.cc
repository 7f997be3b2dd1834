// A build with -fsanitize-coverage=trace-pc calls this at each step. After many steps or much
// memory, the outermost function that still takes any is the one with the endless loop, and the
// program is stopped there.
#include "tell.h"

// Only AddressSanitizer counts the memory, and a Mac's linker refuses even a weak mention of a
// function that no library has.
#ifdef BARQUITOS_HAS_ASAN
extern "C" size_t __sanitizer_get_current_allocated_bytes();
#else
static size_t __sanitizer_get_current_allocated_bytes() { return 0; }
#endif

static void stop(int /*signal*/ = 0) {
    BARQUITOS_TELL("endless-loop", 1);
    // Without AddressSanitizer, g++ prints the stack only for a fault such as this overflow.
    volatile int largest = __INT_MAX__;
    largest = largest + 1;
    abort();
}

#ifndef _WIN32
#include <signal.h>
#include <sys/time.h>
// An empty loop takes no step, so the processor's time stops that one.
static const itimerval three_seconds = {{0, 0}, {3, 0}};
static const int timer =
    (signal(SIGVTALRM, stop), setitimer(ITIMER_VIRTUAL, &three_seconds, nullptr));
#endif

struct Place {
    void* frame;
    void* code;
};
static Place outermost, target;
static unsigned long steps, patience = 50000000, window = 5000000;

extern "C" void __sanitizer_cov_trace_pc() {
    if (++steps % 256 == 0 && __sanitizer_get_current_allocated_bytes() > 256 << 20) {
        patience = 0, window = 1000;
    }
    if (steps < patience) return;
    const Place here = {__builtin_frame_address(0), __builtin_return_address(0)};
    if (here.frame == target.frame && here.code == target.code) stop();
#ifdef __clang__
    const bool is_nearer_condition = here.code < outermost.code;
#else
    const bool is_nearer_condition = here.code > outermost.code;  // g++ puts it after the body
#endif
    if (here.frame > outermost.frame || (here.frame == outermost.frame && is_nearer_condition)) {
        outermost = here;
    }
    if (steps % window == window - 1) {
        target = outermost;
        outermost = Place();
    }
}

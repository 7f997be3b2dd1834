// What the program needs from its surroundings.
#pragma once

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace barquitos {

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif
constexpr const char* home_variable = is_windows ? "USERPROFILE" : "HOME";
constexpr bool has_raw_mode = !is_windows;

// Readies the process, and returns its arguments in UTF-8, without the program's name.
std::vector<std::string> start_up(int argc, char** argv);

// Empty if it is not set.
inline std::string environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

// The user's locale, on a system that keeps it outside the environment. Otherwise empty.
std::string system_locale();

// Holds back Ctrl-C, Ctrl-Z and their kin while it lives, so that the program can clean up before
// it ends or stops. Whatever waits must ask often. There is one at a time.
class DeferredSignals {
public:
    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    // Lets a signal that has come take its effect.
    ~DeferredSignals();

    // Throws Failure after Ctrl-C, to unwind the stack up to this object.
    static void throw_if_interrupted();
    // After Ctrl-Z. Not on Windows.
    static bool must_suspend();
    // Returns at `fg`.
    static void suspend();

private:
    std::vector<std::pair<int, void (*)(int)>> previous_handlers_;
};

}  // namespace barquitos

// Runs another program, without a shell. All that it starts ends with it, except a process that
// leaves its group on purpose, as a daemon does.
#pragma once

#include <string>
#include <vector>

namespace barquitos {

struct Launch {
    // The program and its arguments. A bare name is sought in the current folder, then on PATH.
    std::vector<std::string> command;
    double seconds;
    std::size_t max_output;  // a program that writes this many bytes is stopped
};

struct Outcome {
    enum class End { exited, crashed, timed_out, flooded };
    End end = End::exited;
    std::string crash;  // its cause, in the system's words
    std::string output;
    std::string errors;  // the last kept_error_bytes of standard error
};

constexpr std::size_t kept_error_bytes = 2048;

// `input` must fit in a pipe: 4096 bytes do. Throws Failure if the program cannot be started.
Outcome run_process(const Launch& launch, const std::string& input);

// Adds what a program has written to the outcome, within its limits.
inline void collect(Outcome& outcome, bool is_error, std::string_view bytes, const Launch& launch) {
    std::string& text = is_error ? outcome.errors : outcome.output;
    text += bytes;
    if (is_error && text.size() > kept_error_bytes) text.erase(0, text.size() - kept_error_bytes);
    if (outcome.output.size() >= launch.max_output) outcome.end = Outcome::End::flooded;
}

}  // namespace barquitos

// Runs another program, without a shell. All that it starts ends with it, except a process that
// leaves its group on purpose, as a daemon does.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {

constexpr std::size_t megabyte = 1U << 20U;

// In bytes; 0 leaves one as it is. A system may refuse them, and Windows has only the first two.
struct Limits {
    std::size_t address_space = 0;
    std::size_t data = 0;
    std::size_t stack = 0;
    std::size_t file_size = 0;
};

struct Launch {
    using Variables = std::vector<std::pair<std::string, std::string>>;

    // `entry` is NAME=VALUE. Windows writes the same name as Path or as PATH.
    bool inherits(std::string_view entry) const {
        return !inherited ||
               is_one_of(to_lower(entry.substr(0, entry.find('='))), to_lower(*inherited));
    }

    // The program and its arguments. A bare name is sought in the current folder, then on PATH.
    std::vector<std::string> command;
    double seconds;
    Variables environment = {};  // besides those that it inherits
    Limits limits = {};
    std::optional<std::string> folder = {};  // where it runs, if not in the current one
    // If it is set, the program gets only those of our variables that it names.
    std::optional<std::string_view> inherited = {};
};

// A program that writes this many bytes is stopped. An answer is under 16 times as long as its
// shot.
inline std::size_t max_output(const std::string& input) { return 4 * megabyte + 16 * input.size(); }

struct ProcessResult {
    enum class End { exited, crashed, timed_out, flooded };
    End end = End::exited;
    int status = 0;            // if it exited
    std::string crash;         // its cause, in the system's words
    bool has_aborted = false;  // the crash was a call of abort()
    std::string output;

    bool succeeded() const { return end == End::exited && status == 0; }
    bool was_stopped() const { return end == End::timed_out || end == End::flooded; }
};

// Destroying it kills the program.
class Process {
public:
    virtual ~Process() = default;
    // Once only. The time limit counts from this call, less any time spent suspended. On Linux,
    // time spent waiting for a processor does not count either.
    virtual ProcessResult wait(Sink& errors) = 0;
};

// Any thread may call it. Throws Failure if the program cannot be started.
std::unique_ptr<Process> start_process(const Launch& launch, const std::string& input = "");

// The path of an executable file. A bare name is sought on PATH, and before that `here`.
std::optional<std::string> find_program(const std::string& name, bool here = false);

}  // namespace barquitos

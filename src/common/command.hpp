// A command is a function of its arguments and three streams.
#pragma once

#include "common/arguments.hpp"
#include "text/stream.hpp"

namespace barquitos {

struct Streams {
    Source& in;
    Sink& out;
    Sink& err;
};

enum class ExitStatus { done = 0, bad_input = 1, failed = 2 };

struct Command {
    std::string_view name;
    std::string_view summary;
    std::string_view help;
    ExitStatus (*run)(const Arguments& arguments, const Streams& streams);
};

// Writes "barquitos: MESSAGE" and a newline.
inline void complain(Sink& err, const std::string& message) {
    try {
        err.write("barquitos: " + message + '\n');
    } catch (const Failure&) {
        // With standard error broken too, only the exit status is left to tell.
    }
}

// What runs when no command is named.
extern const Command judge_command;

extern const Command test_command;
extern const Command generate_command;
extern const Command validate_command;
extern const Command check_command;
extern const Command battleship_command;
extern const Command mines_command;

}  // namespace barquitos

// The list of commands, and the way into each.
#pragma once

#include <string>
#include <vector>

namespace barquitos {

struct Streams;
enum class ExitStatus;

// Runs the command line on the standard streams, and returns the exit status.
int run_program(int argc, char** argv);

// Runs the command that `words` name, and turns whatever goes wrong into a message and a status.
ExitStatus run_command_line(const std::vector<std::string>& words, const Streams& streams);

}  // namespace barquitos

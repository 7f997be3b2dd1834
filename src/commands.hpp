// The list of commands, and the way into each.
#pragma once

#include "common/command.hpp"

namespace barquitos {

// Runs the command that `words` name, and turns whatever goes wrong into a message and a status.
ExitStatus run_command_line(std::vector<std::string> words, const Streams& streams);

}  // namespace barquitos

// What the program needs from its surroundings.
#pragma once

#include <string>
#include <vector>

namespace barquitos {

// Readies the process, and returns its arguments in UTF-8, without the program's name.
std::vector<std::string> start_up(int argc, char** argv);

}  // namespace barquitos

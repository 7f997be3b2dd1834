// What the program needs from its surroundings.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace barquitos {

// Readies the process, and returns its arguments in UTF-8, without the program's name.
std::vector<std::string> start_up(int argc, char** argv);

// Empty if it is not set.
inline std::string environment_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

// The user's locale, on a system that keeps it outside the environment. Otherwise empty.
std::string system_locale();

}  // namespace barquitos

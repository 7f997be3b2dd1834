#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace barquitos {

using LineNumber = std::uint64_t;

// The input is at fault: exit status 1.
class InputError : public std::runtime_error {
public:
    InputError(const std::string& name, LineNumber line, const std::string& cause)
        : std::runtime_error(name + ':' + std::to_string(line) + ": " + cause), line_(line) {}

    LineNumber line() const { return line_; }

private:
    LineNumber line_;
};

}  // namespace barquitos

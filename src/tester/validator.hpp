// Holds an input to the statement, going on after each fault.
#pragma once

#include <string>
#include <vector>

#include "text/input_error.hpp"
#include "text/stream.hpp"

namespace barquitos {

constexpr std::size_t most_findings = 100;

struct Findings {
    std::vector<InputError> faults;  // the reading stops at one more than most_findings
    std::vector<InputError> warnings;
};

Findings validate(Source& source, const std::string& name);

}  // namespace barquitos

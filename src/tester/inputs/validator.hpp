// Holds an input to the statement.
#pragma once

#include <string>

#include "text/stream.hpp"

namespace barquitos::tester {

struct Validation {
    bool is_valid;
    std::string listing;  // a line for each fault and warning, and "NAME: ok" if there is no fault
};

Validation validate(Source& source, const std::string& name);

}  // namespace barquitos::tester

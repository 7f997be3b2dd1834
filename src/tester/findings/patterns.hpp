// Recognises a finding in a text, such as a tool's message.
#pragma once

#include <initializer_list>

#include "tester/findings/finding.hpp"

namespace barquitos::tester {

// `patterns` are alternatives, with | between them. A * stands for any text, and so does a {}, but
// that text becomes a value of the finding.
bool matches(std::string_view text, std::string_view patterns);

struct Pattern {
    const Kind& kind;
    std::string_view text;
};

// The finding of the first row that matches.
std::optional<Finding> recognise(std::string_view text, std::initializer_list<Pattern> table);

// The line of the C++ source that a tool's message names. The tools call it solution.cc.
std::optional<LineNumber> line_named_in(std::string_view message);

}  // namespace barquitos::tester

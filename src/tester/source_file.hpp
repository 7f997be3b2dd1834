// A student's source file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {

// All empty for a ready-built program.
struct SourceFile {
    std::vector<std::string> lines() const {
        return split(replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n"), '\n');
    }

    // Empty if there is no such line.
    std::string line(LineNumber number) const {
        const std::vector<std::string> all = lines();
        return number >= 1 && number <= all.size() ? all[number - 1] : "";
    }

    std::string name;  // the student's
    std::string copy;  // the path that the tools were given
    std::string text;
};

// The first line of the C++ copy that a tool's message names. A Mac's names it without its folder.
inline std::optional<LineNumber> line_named_in(std::string_view message) {
    constexpr std::string_view copy = "solution.cc:";
    if (!has_part(message, copy)) return std::nullopt;
    message.remove_prefix(message.find(copy) + copy.size());
    return parse_integer<LineNumber>(take_while(message, is_digit));
}

}  // namespace barquitos

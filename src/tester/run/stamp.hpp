// A solution shares its standard error with the code that `test` adds to it, and with the
// sanitizers. Their lines carry a random stamp, so that nothing the solution prints can pass for
// one of them. This file has both the writing and the reading of those lines.
#pragma once

#include <optional>
#include <random>
#include <string>

#include "text/strings.hpp"

namespace barquitos {

inline const std::string& stamp() {
    static const std::string text = "barquitos:" + std::to_string(std::random_device()());
    return text;
}

// Each is told in a line of its own, with a number or a name.
enum class Fact { input_ended, endless_loop, steps, board_typedef, array_pass, board_pass, line };

inline std::string start_of(Fact fact) {
    return stamp() + ':' + std::to_string(static_cast<int>(fact)) + '=';
}

// A C++ statement that needs <stdio.h>. `number` is an expression.
inline std::string code_to_tell(Fact fact, const std::string& number = "1") {
    return "::fprintf(stderr, \"" + start_of(fact) + "%llu\\n\", 0ULL + (" + number + "));";
}

inline std::optional<std::uint64_t> told(std::string_view errors, Fact fact) {
    if (!has_part(errors, start_of(fact))) return std::nullopt;
    errors.remove_prefix(errors.rfind(start_of(fact)) + start_of(fact).size());
    return parse_integer<std::uint64_t>(take_while(errors, is_digit));
}

// In a sanitizer's stack, it stands between each frame's function and its place.
inline std::string frame_stamp() { return ' ' + stamp() + ' '; }

inline std::string stamping_sanitizer_options() {
    return "print_stacktrace=1:stack_trace_format='    #%n %p %F" + frame_stamp() + "%L'";
}

}  // namespace barquitos

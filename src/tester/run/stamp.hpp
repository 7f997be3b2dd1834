// A solution shares its standard error with the code that `test` adds to it, and with the
// sanitizers. Their lines carry a random stamp, so that nothing the solution prints can pass for
// one of them. The added code finds the stamp in the variable BARQUITOS_STAMP.
#pragma once

#include <optional>
#include <random>
#include <string>

#include "text/strings.hpp"

namespace barquitos::tester {

inline const std::string& stamp() {
    static const std::string text = "barquitos:" + std::to_string(std::random_device()());
    return text;
}

// The added code tells a fact in a line such as STAMP:steps=120. This gives its last number.
inline std::optional<std::uint64_t> told(std::string_view errors, const std::string& fact) {
    return number_after(errors, stamp() + ':' + fact + '=');
}

// In a sanitizer's stack, it stands between each frame's function and its place.
inline std::string frame_stamp() { return ' ' + stamp() + ' '; }

// A sanitizer would otherwise lower the limit on dumps to 0, which lets a crash reporter run.
inline std::string stamping_sanitizer_options() {
    return "disable_coredump=0:print_stacktrace=1:stack_trace_format='    #%n %p %F" +
           frame_stamp() + "%L'";
}

}  // namespace barquitos::tester

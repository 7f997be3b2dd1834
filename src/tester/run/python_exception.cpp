// Reads the traceback with which a Python program ends.
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/run/error_log.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

const std::initializer_list<Pattern> exceptions = {
    {kinds::python_index, "IndexError*index out of range"},
    {kinds::text_with_number,
     "TypeError*'str' and 'int'|TypeError*'int' and 'str'|for -: 'str' and 'str'"},
    {kinds::text_with_number,
     "'str' object cannot be interpreted|indices must be integers*not str"},
    {kinds::text_with_number,
     "required (got type str)|non-int of type 'str'|concatenate str (not \"int"},
    {kinds::failed_int, "invalid literal for int() with base 10: {}\n"},
    {kinds::failed_unpacking, "values to unpack (expected {},|values to unpack (expected {})"},
    {kinds::unknown_name, "NameError: name '{}'"},
    {kinds::unset_local, "UnboundLocalError*variable '{}'"},
    {kinds::end_of_input, "EOFError"},
    {kinds::endless_recursion, "RecursionError"},
    {kinds::missing_module, "No module named '{}'"},
    {kinds::exception, "{}:|{}\n"},
};

// Python does not say which value is the text, but a line whose only call is range(x) has just one.
std::string name_in_range(const std::string& code) {
    const std::optional<Finding> call = recognise(code, {{kinds::text_as_number, "range({})"}});
    const std::string name = call && !matches(code, "(*(") ? call->name() : "";
    return all_of(name, is_in_name) ? name : "";
}

// The last frame in the student's file, or else `exception`. The stack may fill up anywhere below
// a recursion, so there it is the last frame that repeats.
std::size_t frame_at_fault(const Words& lines, std::size_t exception) {
    const std::ptrdiff_t needed = starts_with(lines[exception], "RecursionError") ? 2 : 1;
    for (std::size_t at = exception; at-- > 0 && starts_with(lines[at], " ");) {
        const bool is_own = matches(lines[at], "  File \"*solution.py\", line ");
        if (is_own && std::count(lines.begin(), lines.end(), lines[at]) >= needed) return at;
    }
    return exception;
}

}  // namespace

// It reads from the end, since the log has lost the start of a long traceback. The exception comes
// after the frames, which are indented.
std::optional<Finding> ErrorLog::python_exception() const {
    const std::size_t last_frame = text_.rfind("\n  File \"");
    if (has_part(text_, "SyntaxError: Non-UTF-8")) {
        return Finding(kinds::source_encoding, {}, number_after(text_, " on line "));
    }
    if (last_frame == std::string::npos) return std::nullopt;
    const Words lines = split(text_, '\n');
    std::size_t at = newlines_in(text_.substr(0, last_frame + 1));
    while (at + 1 < lines.size() && starts_with(lines[at], " ")) ++at;
    const std::size_t frame = frame_at_fault(lines, at);
    const std::string& code = lines[std::min(frame + 1, at)];
    Finding error = *recognise(lines[at] + '\n', exceptions);
    const std::string name = name_in_range(code);
    if (has_part(lines[at], "'str' object cannot be interpreted") && !name.empty()) {
        error = Finding(kinds::text_as_number, {name});
    }
    if (frame < at) error.line = number_after(lines[frame], ", line ");
    error.quoted = {lines[at]};
    return error;
}

}  // namespace barquitos::tester

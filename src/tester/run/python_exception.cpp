// Reads the traceback with which a Python program ends.
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/run/error_log.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

const std::initializer_list<Pattern> exceptions = {
    {kinds::python_index, "IndexError*index out of range"},
    {kinds::text_with_number,
     "TypeError*'str' and 'int'|TypeError*'int' and 'str'|for -: 'str' and 'str'"},
    {kinds::text_with_number,
     "'str' object cannot be interpreted|indices must be integers*not str"},
    {kinds::text_with_number, "non-int of type 'str'|concatenate str (not \"int"},
    {kinds::failed_int, "invalid literal for int() with base 10: {}\n"},
    {kinds::failed_unpacking, "values to unpack (expected {},|values to unpack (expected {})"},
    {kinds::unknown_name, "NameError: name '{}'|UnboundLocalError*variable '{}'"},
    {kinds::end_of_input, "EOFError"},
    {kinds::missing_module, "No module named '{}'"},
    {kinds::exception, "{}:|{}\n"},
};

std::optional<LineNumber> number_after(std::string_view text, std::string_view words) {
    if (!has_part(text, words)) return std::nullopt;
    text.remove_prefix(text.rfind(words) + words.size());
    return parse_integer<LineNumber>(take_while(text, is_digit));
}

// Python does not say which value is the text, but a line whose only call is range(x) has just one.
std::string name_in_range(const std::string& code) {
    const std::optional<Finding> call = recognise(code, {{kinds::text_as_number, "range({})"}});
    const std::string name = call && !matches(code, "(*(") ? call->name() : "";
    return std::all_of(name.begin(), name.end(), is_in_name) ? name : "";
}

}  // namespace

// The first frame is in the student's file, and so is the line that is wanted: the last one there.
// The exception comes after the frames, which are indented. A file that cannot be read has none.
std::optional<Finding> ErrorLog::python_exception() const {
    const std::string heading = "Traceback (most recent call last):\n";
    const std::size_t start = text_.rfind(heading + "  File \"");
    if (start == std::string::npos) {
        if (!starts_with(text_, "SyntaxError: Non-UTF-8")) return std::nullopt;
        return Finding(kinds::source_encoding, {}, number_after(text_, " on line "));
    }
    const Words lines = split(text_.substr(start + heading.size()), '\n');
    std::optional<LineNumber> line;
    std::string code;
    std::size_t at = 0;
    for (; at + 1 < lines.size() && starts_with(lines[at], " "); ++at) {
        if (!starts_with(lines[at], lines[0].substr(0, lines[0].rfind(", line ")))) continue;
        line = number_after(lines[at], ", line ");
        code = lines[at + 1];
    }
    Finding error = *recognise(lines[at] + '\n', exceptions);
    const std::string name = name_in_range(code);
    if (has_part(lines[at], "'str' object cannot be interpreted") && !name.empty()) {
        error = Finding(kinds::text_as_number, {name});
    }
    error.line = line;
    error.quoted = {lines[at]};
    return error;
}

}  // namespace barquitos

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
    {kinds::python_index, "IndexError"},
    {kinds::text_as_number,
     "TypeError: 'str' object cannot be interpreted|indices must be integers*not str|non-int of "
     "type 'str'|"
     "concatenate str (not \"int|operand type(s)*'str'|instances of 'str' and 'int'|instances of "
     "'int' and 'str'"},
    {kinds::failed_int, "invalid literal for int() with base 10: {}\n"},
    {kinds::failed_unpacking, "values to unpack (expected {},|values to unpack (expected {})"},
    {kinds::unknown_name, "NameError: name '{}'|UnboundLocalError*variable '{}'"},
    {kinds::end_of_input, "EOFError"},
    {kinds::missing_module, "No module named '{}'"},
    {kinds::source_encoding, "SyntaxError: Non-UTF-8"},
    {kinds::exception, "{}:|{}\n"},
};

std::optional<LineNumber> number_after(std::string_view text, std::string_view words) {
    if (!has_part(text, words)) return std::nullopt;
    text.remove_prefix(text.rfind(words) + words.size());
    return parse_integer<LineNumber>(take_while(text, is_digit));
}

// Python does not say which value is the text, but range(x) has only one.
Value name_of_text(const std::string& code, const std::string& headline) {
    const std::optional<Finding> call = recognise(code, {{kinds::text_as_number, "range({})"}});
    const std::string name = call ? call->name() : "";
    const bool is_sure = has_part(headline, "interpreted") && !matches(code, "range(*range(") &&
                         !name.empty() && std::all_of(name.begin(), name.end(), is_in_name);
    return is_sure ? Value(in_quotes(name)) : Value(kinds::a_value);
}

}  // namespace

// The first frame is in the student's file, and so is the line that is wanted: the last one there.
std::optional<Finding> ErrorLog::python_exception() const {
    const std::size_t start = text_.rfind("Traceback (most recent call last):\n  File \"");
    const Words lines = split(text_.substr(start == std::string::npos ? 0 : start), '\n');
    if (lines.empty() ||
        (start == std::string::npos && !starts_with(lines.back(), "SyntaxError: Non-UTF-8")))
        return std::nullopt;
    Finding error = *recognise(lines.back() + '\n', exceptions);
    error.line = number_after(lines.back(), " on line ");
    error.quoted = {lines.back()};
    std::string code;
    for (std::size_t at = 1; at + 1 < lines.size(); ++at) {
        if (!starts_with(lines[at], lines[1].substr(0, lines[1].rfind(", line ")))) continue;
        error.line = number_after(lines[at], ", line ");
        code = lines[at + 1];
    }
    if (error.is(kinds::text_as_number)) error.values = {name_of_text(code, lines.back())};
    if (error.is(kinds::source_encoding)) error.quoted.clear();  // it names our temporary folder
    return error;
}

}  // namespace barquitos

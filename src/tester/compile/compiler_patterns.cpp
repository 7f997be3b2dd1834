// What g++, clang, the linkers and Python say of each compile error. The first row that fits
// counts. A row for compile_error keeps the rows after it from giving a false cause.
#include "tester/compile/compiler_messages.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"

namespace barquitos::tester {
namespace {

using Code = const Statement&;

struct ErrorPattern {
    const Kind& kind;
    std::string_view message;
    bool (*fits)(Code) = [](Code) { return true; };
};

bool is_in_for(Code s) { return s.first == "for" && s.is_in_parentheses; }
bool is_in_parentheses(Code s) { return s.is_in_parentheses; }
bool follows_cout(Code s) { return has_part(s.before, " cout "); }
bool follows_cin(Code s) { return has_part(s.before, " cin "); }
bool reads_or_prints(Code s) { return is_one_of(s.first, "cin cout"); }

bool is_between_statements(Code s) {
    return s.previous.empty() || s.current.empty() ||
           is_one_of(s.current, "} cout cin if else for while return break int");
}

bool has_wrong_arrows(Code s) {
    if (s.previous == "cin") return is_one_of(s.current, "<< <= < >");
    if (s.previous == "cout") return is_one_of(s.current, ">> >= > <");
    return follows_cout(s) ? s.current == ">>" : follows_cin(s) && s.current == "<<";
}

bool has_type_as_argument(Code s) {
    return s.is_in_parentheses && (is_one_of(s.current, "int char bool const") ||
                                   is_one_of(s.previous, "Tablero Board Tauler"));
}

constexpr std::string_view no_operator = "no match for 'operator|invalid operands to binary";
constexpr std::string_view no_value = "expected primary-expression|expected expression";

const std::initializer_list<ErrorPattern> headline_patterns = {
    {kinds::stray_character,
     "extended character|stray '\\|character <U+|Unicode character|non-ASCII|"
     "not valid UTF-8|universal character"},
    {kinds::missing_header, "error: {}: No such file|error: '{}' file not found"},
    {kinds::bad_directive, "invalid preprocessing directive|FILENAME* or *<FILENAME>"},
    {kinds::bad_directive, "*", [](Code s) { return s.first == "include" && s.has(" include <"); }},
    {kinds::unclosed_comment, "unterminated comment|unterminated /"},
    {kinds::text_in_single_quotes, "character constant too long|multi-character "},
    {kinds::for_semicolons, "in 'for' statement specifier"},
    {kinds::for_semicolons, "expected ';'|redefinition of", is_in_for},
    {kinds::for_semicolons, "expected ')' before ';'",
     [](Code s) { return is_in_for(s) && s.has(";*;*; )"); }},
    {kinds::else_condition, "expected ';'", [](Code s) { return matches(s.before, " else (*)"); }},
    {kinds::missing_semicolon, "expected ';'|expected ',' or ';'", is_between_statements},
    {kinds::missing_semicolon, "expected initializer before|invalid declarator before",
     [](Code s) { return s.previous.empty(); }},
    {kinds::missing_semicolon, "invalid declarator before",
     [](Code s) { return s.has(" typedef "); }},
    {kinds::compile_error, "expected ';'", is_in_parentheses},
    {kinds::compile_error, "expected ';'",
     [](Code s) { return is_one_of(s.current, ") ] : :: ! !=") || has_part(s.after, " = "); }},
    {kinds::missing_arrows, "expected ';'",
     [](Code s) { return follows_cout(s) || follows_cin(s) || is_one_of(s.first, "<< >>"); }},
    {kinds::two_indices, "convert|no match for|invalid operands|no viable|comma operator",
     [](Code s) { return s.has_comma_in_index; }},
    {kinds::missing_arrows, "comma operator", reads_or_prints},
    {kinds::missing_arrows, "expression result unused",
     [](Code s) { return reads_or_prints(s) && s.previous == ","; }},
    {kinds::wrong_arrows, no_operator, has_wrong_arrows},
    {kinds::wrong_arrows, "overloaded function",
     [](Code s) { return s.has(" cout < | cout <<* >> endl "); }},
    {kinds::reads_endl, "overloaded function", [](Code s) { return s.has(" cin *>> endl "); }},
    {kinds::whole_vector, " and '*vector<",
     [](Code s) { return (follows_cout(s) || follows_cin(s)) && is_one_of(s.current, "<< >>"); }},
    {kinds::compile_error, no_operator,
     [](Code s) { return follows_cout(s) && s.current == "<<"; }},
    {kinds::printed_condition, "conditional expression has no effect|lower precedence than '<<'",
     [](Code s) { return s.has(" cout <<"); }},
    {kinds::printed_condition, "expression result unused",
     [](Code s) { return s.first == "cout" && is_one_of(s.previous, "? :"); }},
    {kinds::stray_semicolon, "empty body|clause does not guard|misleading indentation",
     [](Code s) { return s.has_empty_body; }},
    {kinds::stray_semicolon, "expected unqualified-id",
     [](Code s) { return s.previous == ";" && has_part(s.before, ") ;"); }},
    {kinds::unbraced_body, "clause does not guard|misleading indentation"},
    {kinds::else_without_if, "without a previous 'if'|expected expression",
     [](Code s) { return s.current == "else"; }},
    {kinds::bare_condition, "expected '('",
     [](Code s) { return is_one_of(s.previous, "if while"); }},
    {kinds::bare_condition, no_value,
     [](Code s) { return s.previous == ")" && is_one_of(s.current, "and or"); }},
    {kinds::bare_condition, "expected identifier",
     [](Code s) { return s.current == "(" && s.has(") and (|) && ("); }},
    {kinds::chained_comparison, "X<=Y<=Z|chained comparison"},
    {kinds::chained_comparison, "with boolean expression|type 'bool' is always",
     [](Code s) {
         return is_one_of(s.current, "< <= > >=") &&
                has_part(s.before, ' ' + s.current.substr(0, 1));
     }},
    {kinds::chained_comparison, no_value,
     [](Code s) {
         return is_one_of(s.previous, "and && or") && is_one_of(s.current, "< <= > >= ==");
     }},
    {kinds::misspelt_comparison, no_value,
     [](Code s) { return is_one_of(s.previous + s.current, "=< => <= >= == <>"); }},
    {kinds::comparison_as_assignment,
     "statement has no effect|value computed is not used|equality comparison result",
     [](Code s) { return s.current == "==" || s.previous == "=="; }},
    {kinds::break_outside_loop, "statement not within|statement not in loop"},
    {kinds::type_in_call, no_value, has_type_as_argument},
    {kinds::type_in_call, "unexpected type name|for function-style cast", is_in_parentheses},
    {kinds::typedef_backwards, "does not name a type|unknown type name",
     [](Code s) { return s.previous == "typedef" && s.has("> ;"); }},
    {kinds::python_word, "'{}' was not declared|undeclared identifier '{}'",
     [](Code s) { return is_one_of(s.current, "True False elif"); }},
    {kinds::nested_function, "definition is not allowed here"},
    {kinds::missing_brace, "expected '}'"},
    {kinds::extra_brace, "expected declaration before '}'|extraneous closing brace"},
    {kinds::undeclared_name,
     "'{}' was not declared|'{}' has not been declared|'{}' does not name a|"
     "'{}' is not a member of 'std'|undeclared identifier '{}'|"
     "unknown type name '{}'|no template named '{}'|"
     "no member named '{}' in namespace|undefined template 'std::{}<|"
     "aka 'const {}<*does not provide a subscript|"
     "aka '{}<*does not provide a subscript"},
    {kinds::no_main,
     "reference to `main'|reference to `WinMain|symbol: main|_main*referenced from|main' to be a "
     "global|main cannot be declared as"},
    {kinds::never_defined,
     "undefined reference to `{}(|undefined symbol: {}(|\"{}(*referenced from"},
    {kinds::void_main, "main' must return"},
    {kinds::char_as_string,
     "comparison between pointer and integer|from 'const char*' to 'char'|type 'char' with an "
     "lvalue of type 'const char|to 'char' from 'const char"},
    {kinds::and_with_or, "'&&' within"},
    {kinds::assignment_as_condition, "lvalue required as left|is not assignable",
     [](Code s) { return s.is_in_parentheses && s.has(" = "); }},
    {kinds::string_as_char, "are 'std::string'*} and 'char')|expression (*string'*) and 'char')",
     [](Code s) { return is_one_of(s.current, "== != -"); }},
    {kinds::write_to_const, "lvalue required as left", [](Code s) { return s.has("] = "); }},
    {kinds::call_parentheses, "invalid use of*member function|must be called|::size' from type"},
    {kinds::no_such_member, "has no member named '{}'|no member named '{}' in '"},
    {kinds::two_indices,
     "no match for call to '(*vector<|vector<*provide a call operator|could not convert*aka "
     "'std::vector<bool>'} to 'bool'|(aka 'std::vector<bool>') is not contextually"},
    {kinds::board_rows,
     "call to 'std::vector<std::vector<*>::vector(|no matching constructor*vector<vector<"},
    {kinds::wrong_arguments, "could not convert*to '*vector<", is_in_parentheses},
    {kinds::wrong_return,
     "return-statement with a value|return-statement with no value|should not return a "
     "value|should return a value"},
    {kinds::compile_error, "requires a type specifier",
     [](Code s) { return s.has(";") && !s.has("{"); }},
    {kinds::missing_type, "with no type|requires a type specifier"},
    {kinds::unused,
     "unused variable '{}'|unused parameter '{}'|'{}' set but not used|"
     "'{}' defined but not used|unused typedef '{}'"},
    {kinds::shadowed, " shadows *[-W"},
    {kinds::declared_twice,
     "redeclaration of|conflicting declaration|redefinition of|shadows a parameter"},
    {kinds::no_return, "end of non-void function|no return statement|does not return a value"},
    {kinds::assignment_as_condition, "assignment used as truth value|assignment as a condition"},
    {kinds::uninitialised,
     "'{}' is used uninitialized [|'{}' is used uninitialized in |"
     "'{}' is uninitialized when|'{}' is used uninitialized whenever function|"
     "'{}' is used uninitialized whenever its decl"},
    {kinds::maybe_uninitialised,
     "'{}' may be used uninitialized|'{}' may be uninitialized|"
     "'{}' is used uninitialized whenever"},
};

// These are sought in an error's notes too.
const std::initializer_list<Pattern> note_patterns = {
    {kinds::library_clash, "reference to '{}' is ambiguous*std::"},
    {kinds::cell_by_reference,
     "cannot bind non-const lvalue reference of type 'bool&'*_Bit_reference|"
     "cannot bind non-const lvalue reference of type 'std::_Bit_reference&'|"
     "no known conversion from*_reference*to 'bool &'|"
     "non-const lvalue reference to type*cannot bind to a temporary of type*_reference|"
     "non-const lvalue reference*cannot bind to a temporary of type '__conditional_t<|"
     "non-const lvalue reference to type '*_reference*cannot bind to a temporary"},
    {kinds::write_to_const,
     "of read-only|in read-only|discards qualifiers|"
     "const-qualified|returns a const value|not marked const|lose const qualifier|"
     "no match for 'operator>>'*' and 'const |istream*and 'const |"
     "no viable overloaded '='*const_reference"},
    {kinds::wrong_arguments,
     "too few arguments|too many arguments|no matching function for call|no matching member "
     "function|initializing argument|in passing argument"},
};

const std::initializer_list<ErrorPattern> python_patterns = {
    {kinds::source_encoding, "codec can't decode|Non-UTF-8|null bytes|encoding declaration"},
    {kinds::stray_character, "invalid character '{}' ({})"},
    {kinds::invisible_character, "non-printable character {}\n"},
    {kinds::tabs_and_spaces, "TabError"},
    {kinds::wrong_indentation, "IndentationError"},
    {kinds::f_string,
     "f-string expression part cannot|f-string: this needs|f-string: unmatched|f-string: expecting "
     "'}'"},
    {kinds::unclosed_quote, "unterminated string|EOL while scanning"},
    {kinds::unmatched_bracket, "'{}' was never closed|unmatched '{}'"},
    {kinds::call_parentheses, "Missing parentheses in call"},
    {kinds::assignment_as_condition, "you meant '=='",
     [](Code s) { return is_one_of(s.first, "if elif while"); }},
    {kinds::break_outside_loop, "outside loop|not properly in loop"},
    {kinds::misspelt_comparison, "invalid syntax", [](Code s) { return s.has(" = < | = > "); }},
    {kinds::compile_error, "*", [](Code s) { return s.first == "!"; }},  // a notebook's command
    {kinds::cpp_in_python, "invalid syntax|expected ':'",
     [](Code s) { return s.has(" else if | && | ! | ++ | -- ") || has_part(s.after, " || "); }},
    {kinds::compile_error, "expected ':'|invalid syntax", [](Code s) { return s.has(" : "); }},
    {kinds::missing_colon, "expected ':'"},
    {kinds::missing_colon, "invalid syntax\n",  // all that Python 3.9 says
     [](Code s) { return is_one_of(s.first, "if elif else for while def"); }},
};

std::optional<Finding> first_that_fits(const std::string& message, Code code,
                                       std::initializer_list<ErrorPattern> table) {
    for (const ErrorPattern& row : table) {
        std::optional<Finding> finding = recognise(message, {{row.kind, row.message}});
        if (finding && row.fits(code)) return finding;
    }
    return std::nullopt;
}

}  // namespace

// The column is the student's only if the headline names the student's file.
std::optional<Finding> recognised(const Diagnostic& diagnostic, const SourceFile& source) {
    const std::string& headline = diagnostic.headline;
    const Statement code =
        source.statement_at(line_named_in(headline).value_or(0), diagnostic.column());
    if (auto finding = first_that_fits(headline, code, headline_patterns)) return finding;
    return recognise(headline + join(diagnostic.notes, "\n"), note_patterns);
}

Finding python_error(const std::string& messages, const SourceFile& source) {
    // The student's own line comes before the one that names the error, or after that of a warning.
    const Words lines = split(trimmed(messages), '\n');
    if (lines.empty()) return Finding(kinds::compile_error);
    const bool is_warning = has_part(lines[0], "Warning: ");
    const std::string& headline = is_warning ? lines[0] : lines.back();
    const std::optional<LineNumber> line = number_after(lines[0], is_warning ? ".py:" : ", line ");
    Finding error =
        first_that_fits(headline + '\n', source.statement_at(line.value_or(0), 0), python_patterns)
            .value_or(Finding(kinds::compile_error));
    error.line = line;
    error.quoted = {headline};
    return error;
}

}  // namespace barquitos::tester

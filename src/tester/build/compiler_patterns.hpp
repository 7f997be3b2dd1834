// What g++, clang, the linkers and Python say of each compile error. The first row that matches
// counts. A row's second pattern is for the code, as SourceFile::statement_at writes it. A row for
// compile_error keeps the rows after it from giving a false cause. In a message, "\n$" ends the
// headline, and the notes follow.
#pragma once

#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/syntax_kinds.hpp"

namespace barquitos {

constexpr std::string_view no_operator = "no match for 'operator|invalid operands to binary";
constexpr std::string_view no_value = "expected primary-expression|expected expression";

const std::initializer_list<Pattern> compiler_patterns = {
    {kinds::stray_character,
     "extended character|stray '\\|character <U+|Unicode character|non-ASCII|"
     "not valid UTF-8|universal character"},
    {kinds::missing_header, "error: {}: No such file|error: '{}' file not found"},
    {kinds::bad_directive, "invalid preprocessing directive|\"FILENAME\" or <FILENAME>"},
    {kinds::bad_directive, "*", "^ @ include <|^ include <"},
    {kinds::unclosed_comment, "unterminated comment|unterminated /"},
    {kinds::text_in_single_quotes, "character constant too long|multi-character character"},
    {kinds::for_semicolons, "in 'for' statement specifier"},
    {kinds::for_semicolons, "expected ';'|redefinition of", "^ for (*$ inside"},
    {kinds::for_semicolons, "expected ')' before ';'", "^ for (*;*;*@ ; )"},
    {kinds::else_condition, "expected ';'", " else (*) @"},
    {kinds::missing_semicolon, "expected ';'|expected ',' or ';'",
     "@ $|@ }|^ @|@ cout |@ cin |@ if |@ else |@ for |@ while |@ return |@ break |@ int "},
    {kinds::missing_semicolon, "expected initializer before|invalid declarator before", "^ @"},
    {kinds::missing_semicolon, "invalid declarator before", " typedef "},
    {kinds::compile_error, "expected ';'", "@ )|@ ]|@ :|@ !|@* = |$ inside"},
    {kinds::missing_arrows, "expected ';'", " cout <<*@| cout @| cin >>*@| cin @|^ <<|^ >>"},
    {kinds::two_indices, "convert|no match for|invalid operands|no viable|comma operator", "[,]"},
    {kinds::missing_arrows, "comma operator", "^ cin >>|^ cout <<"},
    {kinds::missing_arrows, "expression result unused", "^ cin >>*, @|^ cout <<*, @"},
    {kinds::wrong_arrows, no_operator, " cin @ <| cin @ > | cout @ >| cout @ < | cout <<*@ >>"},
    {kinds::wrong_arrows, "overloaded function", " cout < @| cout <<* >> @ endl "},
    {kinds::reads_endl, "overloaded function",
     " cin >>*@ >> endl | cin *>> @ endl | cin @ >> endl "},
    {kinds::whole_vector, " and '*vector<*\n$", " cout @ <<| cout <<*@ <<| cin @ >>| cin >>*@ >>"},
    {kinds::compile_error, no_operator, " cout *@ <<"},
    {kinds::wrong_arrows, no_operator, " cin >>*@ <<"},
    {kinds::printed_condition, "conditional expression has no effect|lower precedence than '<<'",
     " cout <<"},
    {kinds::printed_condition, "expression result unused", "^ cout <<* ? @|^ cout <<* : @"},
    {kinds::stray_semicolon, "empty body|clause does not guard|misleading indentation", "(;)"},
    {kinds::stray_semicolon, "expected unqualified-id", ") ; @"},
    {kinds::unbraced_body, "clause does not guard|misleading indentation"},
    {kinds::else_without_if, "without a previous 'if'|expected expression", "@ else "},
    {kinds::bare_condition, "expected '('", " if @| while @"},
    {kinds::bare_condition, no_value, ") @ or |) @ and "},
    {kinds::bare_condition, "expected identifier", ") and @ (|) && @ ("},
    {kinds::chained_comparison, "X<=Y<=Z"},
    {kinds::chained_comparison, "with boolean expression|type 'bool' is always", " <*@ <| >*@ >"},
    {kinds::chained_comparison, no_value,
     " and @ <| and @ >| && @ <| && @ >| or @ <| or @ >| or @ =="},
    {kinds::misspelt_comparison, no_value, " = @ <| = @ >|< @ =|> @ =|= @ =|< @ >"},
    {kinds::comparison_as_assignment,
     "statement has no effect|value computed is not used|equality comparison result", "@ ==| == @"},
    {kinds::break_outside_loop, "statement not within|statement not in loop"},
    {kinds::type_in_call, no_value,
     "@ int *$ inside|@ char *$ inside|@ bool *$ inside|@ const *$ inside"},
    {kinds::type_in_call, no_value, " Tablero @*$ inside| Board @*$ inside| Tauler @*$ inside"},
    {kinds::type_in_call, "unexpected type name|for function-style cast", "$ inside"},
    {kinds::typedef_backwards, "does not name a type|unknown type name", "^ typedef @*> ; $"},
    {kinds::python_word, "'{}' was not declared|undeclared identifier '{}'",
     "@ True |@ False |@ elif "},
    {kinds::missing_brace, "expected '}'|definition is not allowed here"},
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
     "global|main cannot be declared as global"},
    {kinds::never_defined,
     "undefined reference to `{}(|undefined symbol: {}(|\"{}(*referenced from"},
    {kinds::void_main, "main' must return"},
    {kinds::char_as_string,
     "comparison between pointer and integer|from 'const char*' to 'char'|type 'char' with an "
     "lvalue of type 'const char|to 'char' from 'const char"},
    {kinds::and_with_or, "'&&' within"},
    {kinds::assignment_as_condition, "lvalue required as left|is not assignable", " = *$ inside"},
    {kinds::string_as_char,
     "are 'std::string'*} and 'char')|expression ('std::string'*) and 'char')", "@ ==|@ !=|@ -"},
    {kinds::cell_by_reference,
     "cannot bind non-const lvalue reference of type 'bool&'*_Bit_reference|"
     "cannot bind non-const lvalue reference of type 'std::_Bit_reference&'|"
     "no known conversion from*_reference*to 'bool &'|"
     "non-const lvalue reference to type*cannot bind to a temporary of type*_reference|"
     "non-const lvalue reference to type '*_reference*cannot bind to a temporary"},
    {kinds::write_to_const, "lvalue required as left", "] = "},
    {kinds::write_to_const,
     "of read-only|in read-only|discards qualifiers|"
     "const-qualified|returns a const value|not marked const|lose const qualifier|"
     "no match for 'operator>>'*' and 'const |istream*and 'const |"
     "no viable overloaded '='*const_reference"},
    {kinds::call_parentheses, "invalid use of*member function|must be called|::size' from type"},
    {kinds::no_such_member, "has no member named '{}'|no member named '{}' in '"},
    {kinds::two_indices,
     "no match for call to '(*vector<|vector<*provide a call operator|could not convert*aka "
     "'std::vector<bool>'} to 'bool'|(aka 'std::vector<bool>') is not contextually"},
    {kinds::board_rows,
     "call to 'std::vector<std::vector<*>::vector(|no matching constructor*vector<vector<*\n$"},
    {kinds::wrong_arguments,
     "too few arguments|too many arguments|no matching function for call|no matching member "
     "function|initializing argument|in passing argument"},
    {kinds::wrong_arguments, "could not convert*to '*vector<", "$ inside"},
    {kinds::wrong_return,
     "return-statement with a value|return-statement with no value|should not return a "
     "value|should return a value"},
    {kinds::compile_error, "requires a type specifier", "; $"},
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

const std::initializer_list<Pattern> python_patterns = {
    {kinds::source_encoding, "codec can't decode|Non-UTF-8|null bytes|encoding declaration"},
    {kinds::stray_character, "invalid character '{}' ({})"},
    {kinds::invisible_character, "non-printable character {}\n"},
    {kinds::tabs_and_spaces, "TabError"},
    {kinds::wrong_indentation, "IndentationError"},
    {kinds::unclosed_quote, "unterminated string|EOL while scanning"},
    {kinds::unmatched_bracket, "'{}' was never closed|unmatched '{}'"},
    {kinds::call_parentheses, "Missing parentheses in call"},
    {kinds::assignment_as_condition, "you meant '=='", "^ @ if |^ @ elif |^ @ while "},
    {kinds::break_outside_loop, "outside loop|not properly in loop"},
    {kinds::misspelt_comparison, "invalid syntax", " = < | = > "},
    {kinds::cpp_in_python, "invalid syntax|expected ':'", " else if | && | ! | ++ $| ++ ;| -- $"},
    {kinds::compile_error, "expected ':'", " : "},
    {kinds::missing_colon, "expected ':'"},
};

}  // namespace barquitos

// What g++, clang, the linkers and Python say of each compile error. The most exact rows come
// first.
#pragma once

#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"

namespace barquitos {

const std::initializer_list<Pattern> compiler_patterns = {
    {kinds::stray_character,
     "extended character|stray '\\|character <U+|Unicode character|non-ASCII|"
     "not valid UTF-8|universal character"},
    {kinds::missing_header, "error: {}: No such file|error: '{}' file not found"},
    {kinds::missing_semicolon,
     "expected ';'|expected ',' or ';'|expected initializer before|"
     "invalid declarator before"},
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
     "reference to `main'|reference to `WinMain|symbol: main|_main*referenced from"},
    {kinds::void_main, "main' must return"},
    {kinds::char_as_string, "comparison between pointer and integer"},
    {kinds::and_with_or, "'&&' within"},
    {kinds::write_to_const,
     "of read-only|in read-only|discards qualifiers|lvalue required as left|"
     "const-qualified|returns a const value|not marked const|lose const qualifier|"
     "no match for 'operator>>'*' and 'const |istream*and 'const |"
     "no viable overloaded '='*const_reference"},
    {kinds::unused,
     "unused variable '{}'|unused parameter '{}'|'{}' set but not used|"
     "'{}' defined but not used|unused typedef '{}'"},
    {kinds::shadowed, " shadows "},
    {kinds::no_return, "end of non-void function|no return statement|does not return a value"},
    {kinds::assignment_as_condition, "assignment used as truth value|assignment as a condition"},
    {kinds::uninitialised,
     "'{}' is used uninitialized [|'{}' is used uninitialized in |"
     "'{}' is uninitialized when|'{}' is used uninitialized whenever function|"
     "'{}' is used uninitialized whenever its decl"},
    {kinds::maybe_uninitialised,
     "'{}' may be used uninitialized|'{}' may be uninitialized|"
     "'{}' is used uninitialized whenever"},
    {kinds::source_encoding, "codec can't decode|Non-UTF-8|null bytes|encoding declaration"},
};

}  // namespace barquitos

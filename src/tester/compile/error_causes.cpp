// A compiler's message often names only a symptom. These look in the source for the cause.
#include "tester/compile/compiler_messages.hpp"
#include "tester/compile/source_checks.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"

namespace barquitos::tester {
namespace {

struct Symptom {
    bool says(std::string_view patterns) const { return matches(diagnostic.headline, patterns); }
    bool is_undeclared() const { return finding.is(kinds::undeclared_name); }

    const Diagnostic& diagnostic;
    const SourceFile& source;
    LineNumber line;
    Finding finding;  // what the message alone says
};

// A name counts as the library's only with the token that follows it here, since a student may call
// a variable map or max.
struct StandardHeader {
    std::string_view name;
    std::string_view uses;
};
constexpr std::array<StandardHeader, 14> standard_headers = {{
    {"iostream", " std | cin | cout | cerr | endl "},
    {"vector", " vector "},
    {"string", " string | to_string (| stoi (| getline ("},
    {"queue", " queue <| priority_queue <"},
    {"stack", " stack <"},
    {"deque", " deque <"},
    {"map", " map <"},
    {"set", " set <"},
    {"algorithm", " min (| max (| sort (| reverse ("},
    {"sstream", " stringstream | istringstream "},
    {"cstdlib", " abs ("},
    {"cmath", " sqrt (| pow ("},
    {"cstdio", " printf (| scanf ("},
    {"climits", " INT_MAX | INT_MIN "},
}};

LineNumber code_line_above(LineNumber line, const SourceFile& source) {
    line = std::min<LineNumber>(line, source.lines.size() + 1);
    while (line > 1 && trimmed(source.code(--line)).empty()) continue;
    return line;
}

// int main();
// {
std::optional<Finding> semicolon_before_body(const Symptom& error) {
    const LineNumber above = code_line_above(error.line, error.source);
    if (!error.says("expected unqualified-id") || error.source.tokens(error.line) != " { " ||
        !has_part(error.source.tokens(above), ") ;")) {
        return std::nullopt;
    }
    return Finding(kinds::stray_semicolon, {}, above);
}

// The first character outside ASCII from the error's column on.
std::optional<Finding> stray_character(const Symptom& error) {
    const std::string name = error.finding.name();
    // A compiler may write an accented letter of a name as \U000000e1.
    const bool is_accented =
        error.is_undeclared() && (has_part(name, "\\U") || !all_of(name, is_ascii));
    if (!error.finding.is(kinds::stray_character) && !is_accented) return std::nullopt;
    const std::string line = error.source.line(error.line);
    std::string_view rest = line;
    rest.remove_prefix(std::min(error.diagnostic.column(), rest.size()));
    take_while(rest, is_ascii);
    if (rest.empty()) return Finding(kinds::compile_error);
    std::string character(first_character(rest));
    if (character.size() == 1) {  // Latin-1, as older editors on Windows save it
        const auto byte = static_cast<unsigned char>(character[0]);
        if (byte < 0xA0) return Finding(kinds::source_encoding);
        character = {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    }
    const std::string code = code_name(character);
    Finding found = visible(character) == character
                        ? Finding(kinds::stray_character, {character, code})
                        : Finding(kinds::invisible_character, {code});
    found.quoted = {replace_all(error.diagnostic.headline, '<' + code + '>', character)};
    return found;
}

// The brackets are paired over the whole file, since a statement may go on over several lines.
std::optional<char> lone_bracket(LineNumber line, const SourceFile& source, char opening,
                                 char closing) {
    std::vector<LineNumber> open;
    for (LineNumber number = 1; number <= source.code_lines.size(); ++number) {
        for (const char c : source.code(number)) {
            if (c == opening) open.push_back(number);
            if (c == closing && open.empty() && number == line) return closing;
            if (c == closing && !open.empty()) open.pop_back();
        }
    }
    return contains(open, line) ? std::optional(opening) : std::nullopt;
}

// A quote or a bracket on the error's line that lacks its partner.
std::optional<Finding> unmatched(const Symptom& error) {
    if (error.diagnostic.is_refused_warning() || error.finding.is(kinds::unclosed_comment)) {
        return std::nullopt;
    }
    const std::string code = error.source.code(error.line);
    const auto count = [&](char mark) { return std::count(code.begin(), code.end(), mark); };
    if (count('"') % 2 != 0 || count('\'') % 2 != 0) return Finding(kinds::unclosed_quote);
    std::optional<char> lone = lone_bracket(error.line, error.source, '(', ')');
    if (!lone) lone = lone_bracket(error.line, error.source, '[', ']');
    if (starts_with(code, "typedef") && count('<') > count('>')) lone = '<';
    if (!lone) return std::nullopt;
    return Finding(kinds::unmatched_bracket, {std::string(1, *lone)});
}

// The line that has the name after a type, as in "int x" or "vector<int>& x". The nearest above the
// error is the likeliest, and then the first below it.
std::optional<LineNumber> declaration_of_name(const Symptom& error) {
    const std::string name = ' ' + error.finding.name() + ' ';
    std::string patterns = " vector <*>" + name;
    for (const std::string& type :
         words_of("int bool char void double string auto Tablero Board Tauler")) {
        patterns.append("| ").append(type).append(name);
    }
    std::optional<LineNumber> line;
    for (LineNumber number = 1; number <= error.source.lines.size(); ++number) {
        const std::string tokens = replace_all(error.source.tokens(number), " & ", " ");
        const bool declares = matches(tokens, patterns) && !matches(tokens, " cin *>>" + name);
        if (declares && (number <= error.line || !line)) line = number;
    }
    return line;
}

// The library may have a function of the same name, such as distance, whose arguments do not fit.
std::optional<Finding> defined_below(const Symptom& symptom) {
    Symptom error = symptom;
    error.finding =
        recognise(error.diagnostic.headline,
                  {{kinds::undeclared_name, "function for call to '{}(|function for call to '{}'"}})
            .value_or(error.finding);
    const LineNumber line = error.is_undeclared() ? declaration_of_name(error).value_or(0) : 0;
    const std::string call = ' ' + error.finding.name() + " (";
    if (line <= error.line || !has_part(error.source.tokens(line), call) ||
        !has_part(error.source.tokens(error.line), call)) {
        return std::nullopt;
    }
    return Finding(kinds::defined_below, {error.finding.name(), std::to_string(line)});
}

// A name of the standard library's lacks its header or its namespace.
std::optional<Finding> library_name(const Symptom& error) {
    if (!error.is_undeclared()) return std::nullopt;
    const std::string name = error.finding.name();
    std::string use = ' ' + name + ' ';
    if (matches(error.source.tokens(error.line), use + '(')) {
        use += '(';
    } else if (matches(error.source.tokens(error.line), use + "<* >") || error.says("template")) {
        use += '<';
    } else if (declaration_of_name(error)) {
        return std::nullopt;
    }
    for (const StandardHeader& header : standard_headers) {
        if (!matches(use, header.uses)) continue;
        const bool needs_std = header.name[0] != 'c' && !error.says("'std'|template 'std");
        if (needs_std && !error.source.find(" using namespace std ")) {
            return Finding(kinds::missing_namespace, {name});
        }
        if (error.source.find(" include < " + std::string(header.name) + " >")) {
            return Finding(kinds::compile_error);
        }
        return Finding(kinds::missing_include, {name, std::string(header.name)});
    }
    return std::nullopt;
}

// int f(int row, column)
std::optional<Finding> parameter_without_type(const Symptom& error) {
    const std::string parameter = ", " + error.finding.name();
    if (!error.is_undeclared() || !error.says("has not been declared|unknown type name") ||
        !matches(error.source.tokens(error.line), parameter + " ,|" + parameter + " )")) {
        return std::nullopt;
    }
    return Finding(kinds::missing_type);
}

std::optional<Finding> out_of_scope(const Symptom& error) {
    if (!error.is_undeclared() || !error.says("was not declared|undeclared identifier")) {
        return std::nullopt;
    }
    const std::optional<LineNumber> line = declaration_of_name(error);
    if (!line) return std::nullopt;
    const Statement declaration = error.source.statement_at(*line, 0);
    if (declaration.has(" for (") && declaration.has_empty_body) {
        return Finding(kinds::stray_semicolon, {}, line);
    }
    return Finding(kinds::out_of_scope, {error.finding.name(), std::to_string(*line)});
}

std::optional<Finding> misspelt_name(const Symptom& error) {
    if (!error.is_undeclared()) return std::nullopt;
    return recognise(error.diagnostic.headline, {{kinds::misspelt_name, "'{}'*did you mean '{}'"}});
}

// g++ misses a semicolon only in the next line. If that line is indented further, the statement
// may be meant to go on there, and what is missing is not clear.
std::optional<Finding> missing_semicolon(const Symptom& error) {
    if (!error.finding.is(kinds::missing_semicolon)) return std::nullopt;
    const auto indent_of = [&](LineNumber line) {
        return error.source.code(line).find_first_not_of(" \t");
    };
    const bool is_late =
        error.says("invalid declarator") || error.diagnostic.column() == indent_of(error.line);
    const LineNumber line = is_late ? code_line_above(error.line, error.source) : error.line;
    const std::size_t next = indent_of(line + 1);
    const bool goes_on = next != std::string::npos && next > indent_of(line) &&
                         !has_part(error.source.code(line), ";");
    return Finding(goes_on ? kinds::compile_error : kinds::missing_semicolon, {}, line);
}

// A block that is not closed takes in the else, or the function, that follows it.
std::optional<Finding> unclosed_block(const Symptom& error) {
    if (!(error.finding.is(kinds::else_without_if) || error.finding.is(kinds::nested_function)) ||
        error.source.count('{') <= error.source.count('}')) {
        return std::nullopt;
    }
    return Finding(kinds::missing_brace);
}

// int min = 10; min = min(min, d);
std::optional<Finding> called_variable(const Symptom& error) {
    if (!error.says("cannot be used as a function|is not a function or function pointer")) {
        return std::nullopt;
    }
    return hidden_function(error.line, error.source);
}

// The message is right, but another line may be the one to change.
Finding as_the_message_says(const Symptom& error) {
    Finding found = error.finding;
    if (found.has(reads_unset) || found.is(kinds::unbraced_body)) {
        found.line = declaration_line(error.diagnostic);
    }
    if (found.is(kinds::never_defined)) found.line = error.source.find(' ' + found.name() + " (");
    return found.is(kinds::void_main) ? blaming_macro(found, error.source) : found;
}

constexpr std::array surest_first = {semicolon_before_body, stray_character, unmatched,
                                     defined_below,         library_name,    parameter_without_type,
                                     out_of_scope,          misspelt_name,   missing_semicolon,
                                     unclosed_block,        called_variable};

}  // namespace

Finding cause_of(const Diagnostic& diagnostic, const SourceFile& source) {
    const Symptom error = {diagnostic, source, diagnostic.line.value_or(0),
                           recognised(diagnostic, source).value_or(Finding(kinds::compile_error))};
    Finding cause = first_found(surest_first, error).value_or(as_the_message_says(error));
    if (!cause.line) cause.line = diagnostic.line;
    if (cause.quoted.empty()) cause.quoted = {diagnostic.headline};
    return cause;
}

}  // namespace barquitos::tester

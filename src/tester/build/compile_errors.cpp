// Chooses the compile errors to show, and works out what a beginner's really is.
#include <algorithm>

#include "tester/build/compiler_messages.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/syntax_kinds.hpp"

namespace barquitos {
namespace {

constexpr std::size_t max_errors = 5;

// Each is a header, and then the names that it declares. A name counts as the library's only with
// the token that follows it here, since a student may call a variable map or max.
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

std::string name_in(const Finding& error) {
    return error.values.empty() ? "" : std::get<std::string>(error.values[0]);
}

// The first character outside ASCII from the error's column on.
Finding stray_character(const std::string& code, Diagnostic& diagnostic) {
    std::string_view rest = code;
    rest.remove_prefix(std::min(diagnostic.column(), rest.size()));
    take_while(rest, is_ascii);
    if (rest.empty()) return Finding(kinds::compile_error);
    std::string character(first_character(rest));
    if (character.size() == 1) {  // Latin-1, as older editors on Windows save it
        const auto byte = static_cast<unsigned char>(character[0]);
        if (byte < 0xA0) return Finding(kinds::source_encoding);
        character = {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    }
    const std::string name = code_name(character);
    const bool shows = visible(character) == character;
    diagnostic.headline = replace_all(diagnostic.headline, '<' + name + '>', character);
    return shows ? Finding(kinds::stray_character, {character, name})
                 : Finding(kinds::invisible_character, {name});
}

// Does the line have the name after a type, as in "int x" or "vector<int>& x"?
bool declares(const std::string& code, const std::string& name) {
    const Words tokens = words_of(tokens_in(code));
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const std::string& type = tokens[tokens[at - 1] == "&" && at > 1 ? at - 2 : at - 1];
        const bool is_type =
            has_part(" int bool char void double string auto Tablero Board Tauler ",
                     ' ' + type + ' ') ||
            (type[0] == '>' && has_part(tokens_in(code), " vector < ") &&
             !has_part(tokens_in(code), " cin "));
        if (tokens[at] == name && is_type) return true;
    }
    return false;
}

// A name that the source declares, but not where it is used.
std::optional<Finding> declared_elsewhere(const std::string& name, LineNumber used,
                                          const SourceFile& source) {
    // The nearest declaration above is the likeliest, and then the first below.
    std::optional<LineNumber> line;
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        if ((number <= used || !line) && declares(source.code(number), name)) line = number;
    }
    const auto is_called_at = [&](LineNumber number) {
        return has_part(tokens_in(source.code(number)), ' ' + name + " (");
    };
    if (line > used && is_called_at(*line) && is_called_at(used)) {
        return Finding(kinds::defined_below, {name, std::to_string(*line)});
    }
    if (!line) return std::nullopt;
    if (matches(source.statement_at(*line, 0), " for (*(;)")) {
        return Finding(kinds::stray_semicolon, {}, line);
    }
    return Finding(kinds::out_of_scope, {name, std::to_string(*line)});
}

// A name of the standard library's lacks its header or its namespace.
Finding undeclared(const Finding& error, const Diagnostic& diagnostic, const SourceFile& source) {
    const LineNumber line = diagnostic.line.value_or(0);
    const std::string name = name_in(error);
    const std::string tokens = tokens_in(source.code(line));
    const std::size_t at = tokens.find(' ' + name + ' ');
    const std::string use =
        at == std::string::npos ? ' ' + name + " <" : tokens.substr(at, name.size() + 3);
    const std::optional<Finding> elsewhere = declared_elsewhere(name, line, source);
    const bool is_own = elsewhere && (elsewhere->is(kinds::defined_below) ||
                                      !matches(tokens, ' ' + name + " (| " + name + " <* >"));
    for (const StandardHeader& header : standard_headers) {
        if (is_own || !matches(use, header.uses)) continue;
        const bool needs_std =
            header.name[0] != 'c' && !matches(diagnostic.headline, "'std'|template 'std");
        if (needs_std && !source.find(" using namespace std ")) {
            return Finding(kinds::missing_namespace, error.values);
        }
        if (source.find(" include < " + std::string(header.name) + " >"))
            return Finding(kinds::compile_error);
        return Finding(kinds::missing_include, {name, std::string(header.name)});
    }
    if (matches(diagnostic.headline, "has not been declared|unknown type name") &&
        matches(source.statement_at(line, diagnostic.column()),
                ", @ " + name + " ,|, @ " + name + " )")) {
        return Finding(kinds::missing_type);
    }
    if (elsewhere && matches(diagnostic.headline, "was not declared|undeclared identifier"))
        return *elsewhere;
    return recognise(diagnostic.headline, {{kinds::misspelt_name, "'{}'*did you mean '{}'"}})
        .value_or(error);
}

bool has_more(const std::string& code, char mark, char than) {
    return std::count(code.begin(), code.end(), mark) > std::count(code.begin(), code.end(), than);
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
    return std::count(open.begin(), open.end(), line) > 0 ? std::optional(opening) : std::nullopt;
}

// A quote or a bracket on the error's line that lacks its partner.
std::optional<Finding> unmatched(LineNumber line, const SourceFile& source) {
    const std::string code = source.code(line);
    for (const char quote : {'"', '\''}) {
        if (std::count(code.begin(), code.end(), quote) % 2 != 0) {
            return Finding(kinds::unclosed_quote);
        }
    }
    if (starts_with(code, "typedef") && has_more(code, '<', '>')) {
        return Finding(kinds::unmatched_bracket, {"<"});
    }
    for (const char* pair : {"()", "[]"}) {
        if (const std::optional<char> lone = lone_bracket(line, source, pair[0], pair[1])) {
            return Finding(kinds::unmatched_bracket, {std::string(1, *lone)});
        }
    }
    return std::nullopt;
}

LineNumber code_line_above(LineNumber line, const SourceFile& source) {
    line = std::min<LineNumber>(line, source.lines.size() + 1);
    while (line > 1 && trimmed(source.code(--line)).empty()) continue;
    return line;
}

// g++ misses a semicolon only in the next line. If that line is indented further, the statement
// may be meant to go on there, and what is missing is not clear.
void place_semicolon(Finding& error, const Diagnostic& diagnostic, const SourceFile& source) {
    const auto indent_of = [&](LineNumber line) {
        return source.code(line).find_first_not_of(" \t");
    };
    LineNumber line = diagnostic.line.value_or(1);
    if (has_part(diagnostic.headline, "invalid declarator") ||
        diagnostic.column() == indent_of(line)) {
        line = code_line_above(line, source);
    }
    error.line = line;
    const std::size_t next = indent_of(line + 1);
    if (next != std::string::npos && next > indent_of(line) &&
        !matches(tokens_in(source.code(line)), " ; ")) {
        error.kind = &kinds::compile_error;
    }
}

Finding explained(Diagnostic diagnostic, const SourceFile& source) {
    Finding error = recognised(diagnostic, source).value_or(Finding(kinds::compile_error));
    const LineNumber line = diagnostic.line.value_or(0);
    const std::string name = name_in(error);
    const bool is_accented =
        error.is(kinds::undeclared_name) && !std::all_of(name.begin(), name.end(), is_ascii);
    if (error.is(kinds::stray_character) || is_accented) {
        error = stray_character(source.line(line), diagnostic);
    } else if (const std::optional<Finding> lone = unmatched(line, source);
               lone && !diagnostic.is_refused_warning() && !error.is(kinds::unclosed_comment)) {
        error = *lone;
    } else if (error.is(kinds::undeclared_name)) {
        error = undeclared(error, diagnostic, source);
    }
    if (!error.line) error.line = diagnostic.line;
    if (error.has(reads_unset) || error.is(kinds::unbraced_body)) {
        error.line = declaration_line(diagnostic);
    }
    if (error.is(kinds::never_defined)) error.line = source.find(' ' + name + " (");
    if (error.is(kinds::missing_semicolon)) place_semicolon(error, diagnostic, source);
    const LineNumber above = code_line_above(line, source);
    if (has_part(diagnostic.headline, "expected unqualified-id") &&
        trimmed(source.code(line)) == "{" && has_part(tokens_in(source.code(above)), ") ;")) {
        error = Finding(kinds::stray_semicolon, {}, above);
    }
    if (error.is(kinds::else_without_if) && has_more(join(source.code_lines, ""), '{', '}')) {
        error.kind = &kinds::missing_brace;
    }
    error.quoted = {diagnostic.headline};
    return error.is(kinds::void_main) ? blaming_macro(error, source) : error;
}

// An error on the same line or of another sort, or a name whose declaration has just failed.
bool follows_from(const Finding& error, const Finding& earlier, const SourceFile& source) {
    if (earlier.is(kinds::missing_arrows) && error.has(reads_unset)) return true;
    if (!earlier.has(self_contained)) {  // a warning
        return error.line == earlier.line &&
               (error.is(kinds::compile_error) ||
                (error.is(*earlier.kind) && name_in(error) == name_in(earlier)));
    }
    const std::vector<std::string> words =
        words_of(tokens_in(source.code(earlier.line.value_or(0))));
    return error.line == earlier.line || !error.has(self_contained) ||
           std::count(words.begin(), words.end(), name_in(error)) > 0;
}

}  // namespace

std::optional<Finding> not_a_source(const SourceFile& source) {
    for (const char* start : {"{\\rtf", "%PDF", "PK\3\4"}) {
        if (starts_with(source.text, start)) return Finding(kinds::rich_text);
    }
    if (const auto line = source.find(" ` ` ` ")) return Finding(kinds::markdown_fence, {}, line);
    if (trimmed(join(source.code_lines, "")).empty()) return Finding(kinds::empty_source);
    return std::nullopt;
}

Findings compile_errors(const std::string& messages, const SourceFile& source) {
    const std::vector<Diagnostic> all = errors_in(messages);
    if (has_part(messages, "size limit exceeded")) return {Finding(kinds::too_large)};
    if (const std::optional<Finding> error = not_a_source(source)) return {*error};
    if (all.empty()) {
        Finding error(kinds::compile_error);
        error.quoted = split(messages, '\n');
        error.quoted.resize(std::min<std::size_t>(error.quoted.size(), 8));
        return {error};
    }
    const bool has_only_warnings = are_only_warnings(messages);
    bool has_real_bug = false;
    Findings errors;
    for (const Diagnostic& diagnostic : all) {
        if (diagnostic.is_refused_warning() != has_only_warnings) continue;
        const Finding error = explained(diagnostic, source);
        has_real_bug = has_real_bug || error.has(real_bug);
        const auto causes_it = [&](const Finding& earlier) {
            return follows_from(error, earlier, source);
        };
        if (errors.size() < max_errors && std::none_of(errors.begin(), errors.end(), causes_it)) {
            errors.push_back(error);
        }
        if (!has_only_warnings && !error.has(self_contained)) break;
    }
    // Code that a misplaced brace leaves outside its function gives all sorts of errors first.
    const auto is_extra_brace = [&](const Diagnostic& diagnostic) {
        const std::optional<Finding> error = recognised(diagnostic, source);
        return error && error->is(kinds::extra_brace);
    };
    if (!errors[0].has(bad_character) && has_more(join(source.code_lines, ""), '}', '{') &&
        std::any_of(all.begin(), all.end(), is_extra_brace)) {
        errors.erase(errors.begin() + 1, errors.end());
        errors[0].kind = &kinds::extra_brace;
    }
    if (has_only_warnings && !has_real_bug) errors.emplace_back(kinds::only_warnings);
    return errors;
}

}  // namespace barquitos

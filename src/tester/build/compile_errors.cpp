// Chooses the compile errors to show, and works out what a beginner's really is.
#include <algorithm>

#include "tester/build/compiler_messages.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/patterns.hpp"

namespace barquitos {
namespace {

constexpr std::size_t max_errors = 5;

// Each is a header, and then the names that it declares.
constexpr std::array<std::string_view, 14> standard_names = {"iostream std cin cout cerr endl",
                                                             "vector vector",
                                                             "string string to_string stoi getline",
                                                             "queue queue priority_queue",
                                                             "stack stack",
                                                             "deque deque",
                                                             "map map",
                                                             "set set",
                                                             "algorithm min max sort reverse",
                                                             "sstream stringstream istringstream",
                                                             "cstdlib abs",
                                                             "cmath sqrt pow",
                                                             "cstdio printf scanf",
                                                             "climits INT_MAX INT_MIN"};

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

// A name of the standard library's is undeclared for one of two reasons.
Finding undeclared(const Finding& error, const Diagnostic& diagnostic, const SourceFile& source) {
    for (const std::string_view entry : standard_names) {
        const std::vector<std::string> names = words_of(entry);
        if (std::count(names.begin() + 1, names.end(), name_in(error)) == 0) continue;
        const bool needs_std =
            names[0][0] != 'c' && !matches(diagnostic.headline, "'std'|template 'std");
        if (needs_std && !source.find(" using namespace std ")) {
            return Finding(kinds::missing_namespace, error.values);
        }
        if (source.find(" include < " + names[0] + " >")) return Finding(kinds::compile_error);
        return Finding(kinds::missing_include, {name_in(error), names[0]});
    }
    return error;
}

bool is_inside_parentheses(const Diagnostic& diagnostic, const SourceFile& source) {
    const std::string before =
        source.code(diagnostic.line.value_or(0)).substr(0, diagnostic.column());
    return std::count(before.begin(), before.end(), '(') >
               std::count(before.begin(), before.end(), ')') &&
           !has_part(tokens_in(before), " for (");
}

// g++ misses a semicolon only in the next line. Some of its words have other causes too.
void place_semicolon(Finding& error, const Diagnostic& diagnostic, const SourceFile& source) {
    if (!error.line || *error.line > source.lines.size()) return;
    const std::string text = source.code(*error.line);
    const bool follows_struct = has_part(diagnostic.headline, "invalid declarator") &&
                                has_part(tokens_in(text), " typedef ");
    if (!follows_struct && diagnostic.column() != text.find_first_not_of(" \t")) {
        if (matches(diagnostic.headline, "initializer|invalid declarator") ||
            is_inside_parentheses(diagnostic, source)) {
            error.kind = &kinds::compile_error;
        }
        return;
    }
    while (*error.line > 1 && trimmed(source.code(--*error.line)).empty()) continue;
}

Finding explained(Diagnostic diagnostic, const SourceFile& source) {
    Finding error = recognised(diagnostic).value_or(Finding(kinds::compile_error));
    const std::string name = name_in(error);
    const bool is_accented =
        error.is(kinds::undeclared_name) && !std::all_of(name.begin(), name.end(), is_ascii);
    if (error.is(kinds::stray_character) || is_accented) {
        error = stray_character(source.line(diagnostic.line.value_or(0)), diagnostic);
    } else if (error.is(kinds::undeclared_name)) {
        error = undeclared(error, diagnostic, source);
    } else if (matches(diagnostic.headline, "lvalue required as left|is not assignable") &&
               is_inside_parentheses(diagnostic, source)) {
        error = Finding(kinds::assignment_as_condition);
    }
    error.line = error.has(reads_unset) ? declaration_line(diagnostic) : diagnostic.line;
    error.quoted = {diagnostic.headline};
    if (error.is(kinds::missing_semicolon)) place_semicolon(error, diagnostic, source);
    return error.is(kinds::void_main) ? blaming_macro(error, source) : error;
}

// An error on the same line or of another sort, or a name whose declaration has just failed.
bool follows_from(const Finding& error, const Finding& earlier, const SourceFile& source) {
    if (!earlier.has(self_contained)) {  // a warning
        return error.kind == earlier.kind && error.line == earlier.line &&
               name_in(error) == name_in(earlier);
    }
    const std::vector<std::string> words =
        words_of(tokens_in(source.code(earlier.line.value_or(0))));
    return error.line == earlier.line || !error.has(self_contained) ||
           (error.is(kinds::undeclared_name) &&
            std::count(words.begin(), words.end(), name_in(error)) > 0);
}

}  // namespace

Findings compile_errors(const std::string& messages, const SourceFile& source) {
    const std::vector<Diagnostic> all = errors_in(messages);
    if (has_part(messages, "size limit exceeded")) return {Finding(kinds::too_large)};
    if (all.empty()) return {error_in(messages)};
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
    const auto is_extra_brace = [](const Diagnostic& diagnostic) {
        const std::optional<Finding> error = recognised(diagnostic);
        return error && error->is(kinds::extra_brace);
    };
    if (!errors[0].has(bad_character) && std::any_of(all.begin(), all.end(), is_extra_brace)) {
        errors.erase(errors.begin() + 1, errors.end());
        errors[0].kind = &kinds::extra_brace;
    }
    if (has_only_warnings && !has_real_bug) errors.emplace_back(kinds::only_warnings);
    return errors;
}

}  // namespace barquitos

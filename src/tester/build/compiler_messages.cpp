#include "tester/build/compiler_messages.hpp"

#include <algorithm>
#include <functional>

#include "tester/build/compiler_patterns.hpp"

namespace barquitos {
namespace {

std::optional<LineNumber> line_of_note(const Diagnostic& diagnostic, std::string_view patterns) {
    for (const std::string& note : diagnostic.notes) {
        if (matches(note, patterns) && line_named_in(note)) return line_named_in(note);
    }
    return diagnostic.line;
}

// As in f(a, x). To clang that reads x, but g++ lets it pass if f only overwrites its copy.
bool is_only_passed(const Diagnostic& diagnostic, const std::string& name,
                    const SourceFile& source) {
    const std::string code = source.code(diagnostic.line.value_or(0));
    if (!has_part(diagnostic.headline, "when used here") ||
        diagnostic.column() + name.size() > code.size()) {
        return false;
    }
    const std::string before = join(words_of(code.substr(0, diagnostic.column())), "") + '$';
    const std::string after =
        '$' + join(words_of(code.substr(diagnostic.column() + name.size())), "");
    return matches(before, "($|,$") && !matches(before, "if($|while($") && matches(after, "$)|$,");
}

}  // namespace

std::size_t Diagnostic::column() const {
    const std::vector<std::string> place = words_of(headline.substr(0, headline.find(": ")), ":");
    return place.empty()
               ? 0
               : std::max<std::size_t>(parse_integer<std::size_t>(place.back()).value_or(1), 1) - 1;
}

// An error inside the library gets the student's line that led to it. g++ names that line before
// the error, and clang in a note after it.
std::vector<Diagnostic> diagnostics_in(const std::string& messages) {
    std::vector<Diagnostic> diagnostics;
    std::optional<LineNumber> context;
    for (const std::string& text : split(messages, '\n')) {
        const std::optional<LineNumber> line = line_named_in(text);
        if (has_part(text, " note: ") && !diagnostics.empty()) {
            diagnostics.back().notes.push_back(text);
            if (!diagnostics.back().line) diagnostics.back().line = line;
        } else if (matches(text, " error: | warning: |undefined reference|referenced from")) {
            diagnostics.push_back({text, {}, line ? line : context});
            context.reset();
        } else if (!context && matches(text, "inlined from|required from")) {
            context = line;
        }
    }
    return diagnostics;
}

std::vector<Diagnostic> errors_in(const std::string& messages) {
    std::vector<Diagnostic> all = diagnostics_in(messages);
    all.erase(std::remove_if(all.begin(), all.end(), std::not_fn(&Diagnostic::is_error)),
              all.end());
    return all;
}

bool are_all_in_source(const std::string& messages, const SourceFile& source) {
    const std::vector<Diagnostic> all = errors_in(messages);
    return !all.empty() && std::all_of(all.begin(), all.end(), [&](const Diagnostic& error) {
        return line_named_in(error.headline).value_or(UINT64_MAX) <= source.lines.size();
    });
}

bool are_only_warnings(const std::string& messages) {
    const std::vector<Diagnostic> all = errors_in(messages);
    return !all.empty() &&
           std::all_of(all.begin(), all.end(), std::mem_fn(&Diagnostic::is_refused_warning));
}

// The column is the student's only if the headline names the student's file.
std::optional<Finding> recognised(const Diagnostic& diagnostic, const SourceFile& source) {
    return recognise(
        diagnostic.headline + "\n$" + join(diagnostic.notes, "\n"), compiler_patterns,
        source.statement_at(line_named_in(diagnostic.headline).value_or(0), diagnostic.column()));
}

std::optional<LineNumber> declaration_line(const Diagnostic& diagnostic) {
    return line_of_note(diagnostic,
                        "declared here|initialize the variable|previous statement is here");
}

Finding name_clash(const std::string& messages, const SourceFile& source) {
    Finding clash(kinds::name_clash);
    if (const std::vector<Diagnostic> errors = errors_in(messages); !errors.empty()) {
        clash.line = line_of_note(errors[0], "previous|old declaration");
        clash.quoted = {errors[0].headline};
    }
    return blaming_macro(clash, source);
}

Finding blaming_macro(Finding error, const SourceFile& source) {
    if (const std::optional<LineNumber> macro = source.find(" # define int ")) {
        error.kind = &kinds::redefined_int;
        error.line = macro;
    }
    return error;
}

Findings uninitialised_variables(const std::string& messages, const SourceFile& source) {
    Findings proved;
    Findings suspected;
    for (const Diagnostic& diagnostic : diagnostics_in(messages)) {
        std::optional<Finding> finding = recognised(diagnostic, source);
        if (!finding || !finding->has(reads_unset)) continue;
        // Copying a struct "reads" the members that have no value yet, which does no harm.
        const std::string name = std::get<std::string>(finding->values[0]);
        if (matches(name, ".|:|[") || is_only_passed(diagnostic, name, source)) {
            finding = Finding(kinds::maybe_uninitialised, finding->values);
        }
        finding->line = declaration_line(diagnostic);
        if (finding->fails()) finding->quoted = {diagnostic.headline};
        const auto is_same = [&](const Finding& old) { return old.line == finding->line; };
        Findings& found = finding->fails() ? proved : suspected;
        if (finding->line && std::none_of(found.begin(), found.end(), is_same)) {
            found.push_back(*finding);
        }
    }
    append(proved, suspected);
    return proved;
}

Finding python_error(const std::string& messages, const SourceFile& source) {
    // The student's own line comes before the one that names the error, or after that of a warning.
    const std::vector<std::string> lines = split(trimmed(messages), '\n');
    if (lines.empty()) return Finding(kinds::compile_error);
    const std::string& headline = has_part(lines[0], "Warning: ") ? lines[0] : lines.back();
    std::string_view place = messages;
    place.remove_prefix(std::min(place.find("solution.py"), place.size()));
    take_while(place, [](char c) { return !is_digit(c) && c != '\n'; });
    const std::optional<LineNumber> line = parse_integer<LineNumber>(take_while(place, is_digit));
    const std::string code = source.code(line.value_or(0));
    Finding error = recognise(headline + '\n', python_patterns, "^ @" + tokens_in(code) + '$')
                        .value_or(Finding(kinds::compile_error));
    error.line = line;
    error.quoted = {headline};
    return error;
}

}  // namespace barquitos

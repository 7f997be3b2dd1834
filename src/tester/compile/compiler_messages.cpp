#include "tester/compile/compiler_messages.hpp"

#include <algorithm>
#include <functional>

#include "tester/findings/compile_kinds.hpp"

namespace barquitos::tester {
namespace {

std::optional<LineNumber> line_of_note(const Diagnostic& diagnostic, std::string_view patterns) {
    for (const std::string& note : diagnostic.notes) {
        if (matches(note, patterns) && line_named_in(note)) return line_named_in(note);
    }
    return diagnostic.line;
}

// As in f(a, x). To clang that reads x, but g++ lets it pass if f only overwrites its copy.
bool is_only_passed(const Diagnostic& diagnostic, const SourceFile& source) {
    const Statement code = source.statement_at(diagnostic.line.value_or(0), diagnostic.column());
    const std::string name = ' ' + code.current + ' ';
    return has_part(diagnostic.headline, "when used here") && is_one_of(code.previous, "( ,") &&
           (starts_with(code.after, name + ')') || starts_with(code.after, name + ',')) &&
           !code.has(" if (" + name + ")| while (" + name + ')');
}

}  // namespace

std::size_t Diagnostic::column() const {
    const std::string place = headline.substr(0, headline.find(": "));
    return std::max<std::size_t>(number_after(place, ":").value_or(1), 1) - 1;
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
    erase_where(all, std::not_fn(&Diagnostic::is_error));
    return all;
}

bool are_all_in_source(const std::string& messages, const SourceFile& source) {
    const std::vector<Diagnostic> all = errors_in(messages);
    return !all.empty() && all_of(all, [&](const Diagnostic& error) {
        return line_named_in(error.headline).value_or(UINT64_MAX) <= source.lines.size();
    });
}

bool are_only_warnings(const std::string& messages) {
    const std::vector<Diagnostic> all = errors_in(messages);
    return !all.empty() && all_of(all, std::mem_fn(&Diagnostic::is_refused_warning));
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
    Findings found;
    for (const Diagnostic& diagnostic : diagnostics_in(messages)) {
        std::optional<Finding> finding = recognised(diagnostic, source);
        if (!finding || !finding->has(reads_unset)) continue;
        // Copying a struct "reads" the members that have no value yet, which does no harm.
        if (matches(finding->name(), ".|:|[") || is_only_passed(diagnostic, source)) {
            finding = Finding(kinds::maybe_uninitialised, finding->values);
        }
        finding->line = declaration_line(diagnostic);
        if (finding->fails()) finding->quoted = {diagnostic.headline};
        const auto is_same = [&](const Finding& old) {
            return old.line == finding->line && old.kind == finding->kind;
        };
        if (finding->line && !any_of(found, is_same)) found.push_back(*finding);
    }
    std::stable_partition(found.begin(), found.end(), std::mem_fn(&Finding::fails));
    return found;
}

}  // namespace barquitos::tester

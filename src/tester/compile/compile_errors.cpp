// Chooses the compile errors to show: a few, and none that only follows from another.
#include "tester/compile/compiler_messages.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"

namespace barquitos::tester {
namespace {

constexpr std::size_t max_errors = 5;

// As the parameters of a function that is not written yet are.
bool are_unused_together(const Finding& earlier, const Finding& next) {
    return earlier.kind->name == kinds::unused.name && next.is(kinds::unused) &&
           earlier.line == next.line && earlier.name() != next.name();
}

Findings warnings_to_show(const std::vector<Diagnostic>& all, const SourceFile& source) {
    Findings shown;
    bool has_real_bug = false;
    for (const Diagnostic& diagnostic : all) {
        const Finding warning = cause_of(diagnostic, source);
        has_real_bug = has_real_bug || warning.has(real_bug);
        if (!shown.empty() && are_unused_together(shown.back(), warning)) {
            const std::string first = shown.back().name();
            const std::string names = shown.back().is(kinds::unused) ? in_quotes(first) : first;
            shown.back().kind = &kinds::several_unused;
            shown.back().values = {names + ", " + in_quotes(warning.name())};
            continue;
        }
        const auto causes_it = [&](const Finding& earlier) {
            if (earlier.is(kinds::missing_arrows) && warning.has(reads_unset)) return true;
            const bool says_the_same =
                warning.is(*earlier.kind) && warning.name() == earlier.name();
            return warning.line == earlier.line &&
                   (says_the_same || warning.is(kinds::compile_error));
        };
        if (shown.size() < max_errors && !any_of(shown, causes_it)) shown.push_back(warning);
    }
    if (!has_real_bug) shown.emplace_back(kinds::only_warnings);
    return shown;
}

// After most errors the compiler has lost its way, and the rest of its messages mean nothing.
Findings errors_to_show(const std::vector<Diagnostic>& all, const SourceFile& source) {
    Findings shown;
    for (const Diagnostic& diagnostic : all) {
        if (diagnostic.is_refused_warning()) continue;
        const Finding error = cause_of(diagnostic, source);
        if (!error.has(self_contained)) return shown.empty() ? Findings{error} : shown;
        // The name may be one whose declaration has just failed.
        const auto causes_it = [&](const Finding& earlier) {
            return error.line == earlier.line ||
                   is_one_of(error.name(), trimmed(source.tokens(earlier.line.value_or(0))));
        };
        if (shown.size() < max_errors && !any_of(shown, causes_it)) shown.push_back(error);
    }
    return shown;
}

bool has_extra_brace(const std::vector<Diagnostic>& all, const SourceFile& source) {
    return source.count('}') > source.count('{') && any_of(all, [&](const Diagnostic& diagnostic) {
               const std::optional<Finding> error = recognised(diagnostic, source);
               return error && error->is(kinds::extra_brace);
           });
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
    if (are_only_warnings(messages)) return warnings_to_show(all, source);
    Findings errors = errors_to_show(all, source);
    if (errors[0].has(bad_character) || !has_extra_brace(all, source)) return errors;
    // Code that the brace leaves outside its function gives all sorts of errors first.
    errors[0].kind = &kinds::extra_brace;
    return {errors[0]};
}

}  // namespace barquitos::tester

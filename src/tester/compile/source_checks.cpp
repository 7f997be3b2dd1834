#include "tester/compile/source_checks.hpp"

#include "platform/file.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/patterns.hpp"

namespace barquitos {
namespace {

const std::initializer_list<Pattern> habits = {
    {kinds::uses_freopen, " freopen ("},
    {kinds::printf_and_cout, " printf (* cout | cout * printf ("},
    {kinds::scanf_and_cin, " scanf (* cin >>| cin >>* scanf ("},
};

std::optional<Finding> habit_in_text(std::string_view text) {
    std::string tokens =
        replace_all(tokens_in(code_in(text, Syntax::cpp)), " fscanf ( stdin ", " scanf ( ");
    return recognise(replace_all(tokens, " fprintf ( stdout ", " printf ( "), habits);
}

}  // namespace

std::optional<Finding> habit_in(const SourceFile& source, const CppCompiler& compiler) {
    if (!habit_in_text(source.text)) return std::nullopt;
    if (!compiler.run({"-E", source.copy}, "preprocessed").succeeded) return std::nullopt;
    const std::string text = read_file(compiler.tool.folder.path("preprocessed"), 64 * megabyte);
    std::string own_text;
    bool is_own = false;
    for (const std::string& line : split(text, '\n')) {
        const bool names_a_file = starts_with(line, "# ");
        if (names_a_file) is_own = has_part(line, "solution.cc\"");
        if (is_own && !names_a_file) own_text += line + '\n';
    }
    return habit_in_text(own_text);
}

Findings bare_arrays_in(const SourceFile& source) {
    Findings found;
    LineNumber number = 0;
    std::ptrdiff_t open_braces = 0;  // a global array starts as zeros
    for (const std::string& line : source.code_lines) {
        ++number;
        const std::string code = line.substr(0, line.find(';'));
        const Words words = words_of(code.substr(0, code.find('[')));
        if (open_braces > 0 && words.size() == 2 && is_one_of(words[0], "int bool char") &&
            has_part(code, "[") && !matches(code, "=|(") && code.back() == ']') {
            found.push_back(Finding(kinds::maybe_uninitialised, {visible(words[1])}, number));
        }
        open_braces +=
            std::count(line.begin(), line.end(), '{') - std::count(line.begin(), line.end(), '}');
    }
    return found;
}

}  // namespace barquitos

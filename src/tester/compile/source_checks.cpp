#include "tester/compile/source_checks.hpp"

#include "platform/file.hpp"
#include "tester/compile/plain_build.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"

namespace barquitos::tester {
namespace {

const std::initializer_list<Pattern> habits = {
    {kinds::uses_freopen, " freopen ("},
    {kinds::printf_and_cout, " printf (* cout | cout * printf ("},
    {kinds::scanf_and_cin, " scanf (* cin >>| cin >>* scanf ("},
};

// A habit that works at home and fails on Jutge.org.
std::optional<Finding> habit_in(const SourceFile& source) {
    const std::string tokens =
        replace_all(tokens_in(join(source.code_lines, "\n")), " fscanf ( stdin ", " scanf ( ");
    return recognise(replace_all(tokens, " fprintf ( stdout ", " printf ( "), habits);
}

// The first line that would print the text, if the program got to it.
std::optional<Finding> skipped_print(std::string_view text, const SourceFile& source) {
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        const std::size_t at = source.line(number).find(text);
        const std::size_t last_quote = source.code(number).find_last_of("\"'");
        if (last_quote != std::string::npos && at < last_quote &&
            matches(source.tokens(number), " cout <<| print (| printf (")) {
            return Finding(kinds::skipped_part, {std::string(text)}, number);
        }
    }
    return std::nullopt;
}

// void place(Tablero board) { board[i][j] = true; }
std::optional<Finding> changed_copy(const SourceFile& source) {
    std::optional<Finding> copy;
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        const std::string tokens = source.tokens(number);
        if (is_letter(source.code(number)[0])) {  // a function starts in the first column
            copy = recognise(replace_all(tokens, " ) ", " , "),
                             {{kinds::board_copied,
                               " void *(* Tablero {} ,| void *(* Board {} ,| void *(* Tauler {} ,| "
                               "void *(* bool >> {} ,"}});
            if (copy) copy->line = number;
        }
        if (copy && !has_part(copy->name(), " ") &&
            matches(tokens, ' ' + copy->name() + " [*] = ")) {
            return copy;
        }
    }
    return std::nullopt;
}

// board = [[False] * 10] * 10
std::optional<Finding> repeated_row(const SourceFile& source) {
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        const std::string tokens = replace_all(source.tokens(number), "*", "times");
        if (matches(tokens, " = [ [ *] times *] times ")) {
            return Finding(kinds::repeated_row, {}, number);
        }
    }
    return std::nullopt;
}

// What the source shows of the mistake, if anything.
std::optional<Finding> evidence_for(const Finding& mistake, const SourceFile& source) {
    if (mistake.is(kinds::board_empty)) return changed_copy(source);
    if (mistake.is(kinds::same_rows)) return repeated_row(source);
    if (mistake.is(kinds::wraps_around) && is_python_source(source.name) &&
        source.count('%') == 0) {
        return Finding(kinds::negative_index);
    }
    if (mistake.is(kinds::missing_board)) return skipped_print("12345678910", source);
    if (mistake.is(kinds::missing_hits)) return skipped_print(mistake.name(), source);
    return std::nullopt;
}

// The finding, or a more exact one that the source proves.
Finding refined(Finding finding, const SourceFile& source,
                std::optional<LineNumber> printing_line) {
    if (finding.is(kinds::wrong_line) && !source.find(" printf (")) finding.line = printing_line;
    const bool is_notebook = starts_with(source.text, "{") && has_part(source.text, "\"nbformat\"");
    if (is_notebook && finding.is(kinds::unknown_name)) return Finding(kinds::notebook);
    if (!finding.line || finding.quoted.empty() ||
        !matches(finding.quoted[0], "UnboundLocalError|object is not callable")) {
        return finding;
    }
    const std::optional<Finding> hidden = hidden_function(*finding.line, source);
    if (hidden && (!finding.is(kinds::unset_local) || finding.name() == hidden->name())) {
        finding.kind = hidden->kind;
        finding.values = hidden->values;
    }
    return finding;
}

}  // namespace

SourceFile as_compiled(const SourceFile& source, const CppCompiler& compiler) {
    if (!source.find(" # if | # ifdef | # ifndef ") ||
        !compiler.run({"-E", source.copy}, "preprocessed").succeeded) {
        return source;
    }
    Words lines(source.lines.size());
    std::size_t index = lines.size();  // past the end while the lines are a header's
    for (const std::string& line :
         split(read_file(compiler.tool.folder.path("preprocessed"), 64 * megabyte), '\n')) {
        if (starts_with(line, "# ")) {  // as in: # 12 "solution.cc"
            index = has_part(line, "solution.cc\"")
                        ? parse_integer<std::size_t>(words_of(line)[1]).value_or(0) - 1
                        : lines.size();
        } else if (index < lines.size()) {
            lines[index++] += line;
        }
    }
    return {source.name, source.copy, join(lines, "\n")};
}

bool checks_its_reads(const SourceFile& source) {
    return source.find(" ( cin >>| ( std :: cin >>| ( getline (") && !source.find(" eof (");
}

std::optional<Finding> hidden_function(LineNumber line, const SourceFile& source) {
    const Words tokens = words_of(source.tokens(line));
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const std::string& name = tokens[at];
        if (tokens[at + 1] != "(" ||
            !is_one_of(name, "min max abs sum len int str list range input")) {
            continue;
        }
        const std::optional<LineNumber> variable =
            source.find(replace_all(" @ = | int @ ;| int @ ,| int @ )", "@", name));
        if (variable) {
            return Finding(kinds::hidden_function, {name, std::to_string(*variable)}, line);
        }
    }
    return std::nullopt;
}

std::optional<Finding> uncalled_function(const SourceFile& source) {
    const Words all = words_of(tokens_in(join(source.code_lines, "\n")));
    std::string starters = " input (| stdin | read (| scan (| tokens (";
    std::optional<Finding> uncalled;
    bool is_in_function = false;
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        const std::string code = source.code(number);
        const Words tokens = words_of(source.tokens(number));
        if (!tokens.empty() && !is_space(code[0])) is_in_function = tokens[0] == "def";
        if (starts_with(code, "def ") && tokens.size() > 1) {
            starters += "| " + tokens[1] + " (";
            if (std::count(all.begin(), all.end(), tokens[1]) == 1) {
                uncalled = Finding(kinds::never_called, {visible(tokens[1])}, number);
            }
        }
        if (!is_in_function && !contains(tokens, "import") &&
            matches(source.tokens(number), starters)) {
            return std::nullopt;
        }
    }
    return uncalled;
}

Judgement with_source_evidence(const Judgement& failure, const SourceFile& source,
                               std::optional<LineNumber> printing_line) {
    const auto backed_up = [&](const Findings& findings) {
        Findings all;
        for (const Finding& finding : findings) {
            if (finding.is(kinds::may_miss_the_end) && checks_its_reads(source)) continue;
            all.push_back(refined(finding, source, printing_line));
            if (const auto evidence = evidence_for(finding, source)) all.push_back(*evidence);
        }
        return all;
    };
    Findings mistakes = backed_up(failure.mistakes);
    const std::optional<Finding> habit = habit_in(source);
    if (habit && !failure.has(kinds::wrote_a_file)) mistakes.push_back(*habit);
    return {failure.verdict, backed_up(failure.findings), mistakes, failure.checklist};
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

}  // namespace barquitos::tester

#include "tester/compile/source_checks.hpp"

#include "platform/file.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"

namespace barquitos {
namespace {

const std::initializer_list<Pattern> habits = {
    {kinds::uses_freopen, " freopen ("},
    {kinds::printf_and_cout, " printf (* cout | cout * printf ("},
    {kinds::scanf_and_cin, " scanf (* cin >>| cin >>* scanf ("},
};

// The texts between quotes on a line, each as far as its first {, % or backslash.
Words texts_on(LineNumber number, const SourceFile& source) {
    const std::string code = source.code(number);
    Words texts;
    for (std::size_t at = 0; (at = code.find_first_of("\"'", at)) != std::string::npos;) {
        const std::size_t end = std::min(code.find(code[at], at + 1), code.size());
        const std::string text = source.line(number).substr(at + 1, end - at - 1);
        texts.emplace_back(trimmed(text.substr(0, text.find_first_of("{%\\"))));
        at = end + 1;
    }
    return texts;
}

// The one line that has the longest part of the text. With a tie, any line could be the wrong one.
std::optional<LineNumber> line_that_prints(const std::string& printed, const SourceFile& source) {
    std::size_t longest = 1;
    std::optional<LineNumber> found;
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        if (matches(source.tokens(number), " cerr | stderr ")) continue;
        for (const std::string& text : texts_on(number, source)) {
            if (text.size() < longest || text.size() < 2 ||
                !has_part(printed, text.substr(0, 30))) {
                continue;
            }
            found = text.size() > longest || found == number ? std::optional(number) : std::nullopt;
            longest = text.size();
        }
    }
    return found;
}

bool has_text(const SourceFile& source, const std::function<bool(const std::string&)>& is_sought) {
    for (LineNumber number = 1; number <= source.lines.size(); ++number) {
        const Words texts = texts_on(number, source);
        if (std::any_of(texts.begin(), texts.end(), is_sought)) return true;
    }
    return false;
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

// The last function whose name is written nowhere else.
std::optional<Finding> uncalled_function(const SourceFile& source) {
    const Words all = words_of(tokens_in(join(source.code_lines, "\n")));
    for (LineNumber number = source.lines.size(); number > 0; --number) {
        const Words tokens = words_of(source.tokens(number));
        if (starts_with(source.code(number), "def ") && tokens.size() > 1 &&
            std::count(all.begin(), all.end(), tokens[1]) == 1) {
            return Finding(kinds::never_called, {visible(tokens[1])}, number);
        }
    }
    return std::nullopt;
}

// What the source shows of the mistake, if anything.
std::optional<Finding> evidence_for(const Finding& mistake, const SourceFile& source) {
    if (mistake.is(kinds::board_empty)) return changed_copy(source);
    if (!mistake.is(kinds::extra_output) && !mistake.is(kinds::text_before_board)) {
        return std::nullopt;
    }
    const std::optional<LineNumber> line = line_that_prints(mistake.name(), source);
    return line ? std::optional(Finding(kinds::printed_here, {}, line)) : std::nullopt;
}

bool is_hit_text(const std::string& text) {
    return has_an_answer(text) &&
           has_part(to_lower(text), first_word_of(edition_of(*language_of(text)).phrases.hit));
}

// A part that the source has is not unwritten, although the program never gets to it.
void keep_written_parts(Judgement& failure, const SourceFile& source) {
    Checklist& parts = failure.checklist;
    const bool has_board =
        parts.board == Mark::missing &&
        has_text(source, [](const std::string& text) { return matches(text, "X|1234"); });
    const bool has_hits = parts.hits == Mark::missing && has_text(source, is_hit_text);
    if (parts.hits == Mark::missing && parts.distances == Mark::missing &&
        has_text(source, has_an_answer)) {
        parts.distances = Mark::unknown;
    }
    if (has_board) parts.board = Mark::unknown;
    if (has_hits) parts.hits = Mark::unknown;
    const auto is_written = [&](const Finding& mistake) {
        return mistake.is(kinds::missing_board) ? has_board
                                                : mistake.is(kinds::missing_hits) && has_hits;
    };
    erase_where(failure.mistakes, is_written);
    // A program that prints no answer at all has a cause of its own.
    if ((has_board || has_hits) && parts.distances != Mark::unknown) {
        failure.mistakes.insert(
            failure.mistakes.begin(),
            Finding(kinds::skipped_part, {has_board ? kinds::the_board : kinds::the_hits}));
    }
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

std::optional<Finding> habit_in(const SourceFile& source) {
    const std::string tokens =
        replace_all(tokens_in(join(source.code_lines, "\n")), " fscanf ( stdin ", " scanf ( ");
    return recognise(replace_all(tokens, " fprintf ( stdout ", " printf ( "), habits);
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

void add_source_evidence(Judgement& failure, const SourceFile& source) {
    for (Findings* list : {&failure.findings, &failure.mistakes}) {
        for (auto one = list->begin(); one != list->end(); ++one) {
            if (const std::optional<Finding> found = evidence_for(*one, source)) {
                one = list->insert(one + 1, *found);
            }
        }
    }
    for (Finding& error : failure.findings) {
        if (!error.line || error.quoted.empty() ||
            !matches(error.quoted[0], "UnboundLocalError|object is not callable")) {
            continue;
        }
        const std::optional<Finding> hidden = hidden_function(*error.line, source);
        if (!hidden || (error.is(kinds::unknown_name) && error.name() != hidden->name())) continue;
        error.kind = hidden->kind;
        error.values = hidden->values;
    }
    keep_written_parts(failure, source);
    if (checks_its_reads(source)) {
        erase_where(failure.findings,
                    [](const Finding& one) { return one.is(kinds::may_miss_the_end); });
    }
    if (failure.has(kinds::no_output)) {
        if (const auto function = uncalled_function(source)) {
            failure.mistakes.insert(failure.mistakes.begin(), *function);
        }
    }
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

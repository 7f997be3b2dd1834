#include "tester/compile/source_file.hpp"

#include "platform/paths.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

enum class Syntax { cpp, python };

// What starts and ends a comment, or a text that may take several lines.
struct Fence {
    Syntax syntax;
    std::string_view opening;
    std::string_view closing;
};
constexpr std::array<Fence, 6> fences = {{
    {Syntax::cpp, "//", "\n"},
    {Syntax::cpp, "/*", "*/"},
    {Syntax::cpp, "R\"(", ")\""},
    {Syntax::python, "#", "\n"},
    {Syntax::python, "'''", "'''"},
    {Syntax::python, R"(""")", R"(""")"},
}};

// The length of the comment or the quoted text that `text` starts with, or else 0.
std::size_t length_of_non_code(std::string_view text, Syntax syntax) {
    for (const Fence& fence : fences) {
        if (fence.syntax != syntax || !starts_with(text, fence.opening)) continue;
        return std::min(text.find(fence.closing, fence.opening.size()), text.size()) +
               fence.closing.size();
    }
    if (text[0] != '"' && text[0] != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
}

// Returns the text with spaces in place of its comments, and of all that stands between quotes. The
// quotes stay.
std::string code_in(std::string_view text, Syntax syntax) {
    std::string code;
    while (!text.empty()) {
        const bool is_in_number =
            syntax == Syntax::cpp && text[0] == '\'' && !code.empty() && is_digit(code.back());
        const std::size_t length = is_in_number ? 1 : length_of_non_code(text, syntax);
        std::string piece(text.substr(0, std::max<std::size_t>(length, 1)));
        text.remove_prefix(piece.size());
        const char first = piece[0];
        const bool is_closed = length > 1 && piece.back() == first;
        for (char& c : piece) c = length == 0 || c == '\n' ? c : ' ';
        if (length > 1 && (first == '"' || first == '\'')) {
            piece[0] = first;
            if (is_closed) piece.back() = first;
        }
        code += piece;
    }
    return code;
}

void look_into_brackets(const Words& tokens, Statement& statement) {
    std::vector<std::size_t> open;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (is_one_of(tokens[at], "( [")) open.push_back(at);
        if (open.empty()) continue;
        if (tokens[at] == "," && tokens[open.back()] == "[") statement.has_comma_in_index = true;
        if (!is_one_of(tokens[at], ") ]")) continue;
        const bool ends_condition = is_one_of(tokens[open.back() - 1], "if for while");
        if (ends_condition && tokens[at + 1] == ";") statement.has_empty_body = true;
        open.pop_back();
    }
}

}  // namespace

std::string tokens_in(std::string_view code) {
    std::string tokens = " ";
    for (code = trimmed(code); !code.empty(); code = trimmed(code)) {
        std::string_view token = take_while(code, is_in_name);
        if (token.empty()) {
            token = code.substr(
                0, is_one_of(code.substr(0, 2), "<< >> <= >= == != && || ++ -- ::") ? 2 : 1);
            code.remove_prefix(token.size());
        }
        tokens.append(token) += ' ';
    }
    return tokens;
}

SourceFile::SourceFile(std::string student_name, std::string copy_path, std::string bytes)
    : name(std::move(student_name)), copy(std::move(copy_path)), text(std::move(bytes)) {
    const std::string plain = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    lines = split(plain, '\n');
    code_lines =
        split(code_in(plain, extension_of(name) == ".py" ? Syntax::python : Syntax::cpp), '\n');
}

std::string SourceFile::line(LineNumber number) const {
    return number >= 1 && number <= lines.size() ? lines[number - 1] : "";
}

std::string SourceFile::code(LineNumber number) const {
    return number >= 1 && number <= code_lines.size() ? code_lines[number - 1] : "";
}

std::ptrdiff_t SourceFile::count(char mark) const {
    const std::string all = join(code_lines, "");
    return std::count(all.begin(), all.end(), mark);
}

Statement SourceFile::statement_at(LineNumber number, std::size_t column) const {
    const std::string line = code(number);
    column = std::min(column, line.size());
    Words before;
    int open_parentheses = 0;
    for (const std::string& token : words_of(tokens_in(line.substr(0, column)))) {
        if (open_parentheses == 0 && !before.empty() && is_one_of(before.back(), "; { }")) {
            before.clear();
        }
        if (token == "(") ++open_parentheses;
        if (token == ")" && open_parentheses > 0) --open_parentheses;
        before.push_back(token);
    }
    Statement statement;
    statement.before = tokens_in(join(before, " "));
    statement.after = tokens_in(line.substr(column));
    statement.is_in_parentheses = open_parentheses > 0;
    const Words all = words_of(statement.before + statement.after);
    if (!all.empty()) statement.first = all[0];
    if (!before.empty()) statement.previous = before.back();
    if (all.size() > before.size()) statement.current = all[before.size()];
    look_into_brackets(all, statement);
    return statement;
}

std::vector<LineNumber> SourceFile::lines_of_statement(LineNumber number) const {
    // Does the statement go on in the next line? One of them then has an operator at that end.
    const auto goes_on = [&](LineNumber line) {
        const Words before = words_of(tokens(line));
        const Words next = words_of(tokens(line + 1));
        return !before.empty() && !next.empty() &&
               (is_one_of(before.back(), "<< , ( + ? \\") || is_one_of(next[0], "<< , ) + ? :") ||
                (before.back() == "\"" && next[0] == "\""));
    };
    std::vector<LineNumber> numbers = {number};
    while (numbers.size() < 3 && goes_on(numbers[0] - 1)) {
        numbers.insert(numbers.begin(), numbers[0] - 1);
    }
    while (numbers.size() < 5 && goes_on(numbers.back())) numbers.push_back(numbers.back() + 1);
    return numbers;
}

bool SourceFile::has_loop_above(LineNumber number) const {
    // A function starts in the first column.
    for (; number > 0; --number) {
        if (matches(tokens(number), " for | while ")) return true;
        if (is_letter(code(number)[0])) break;
    }
    return false;
}

std::optional<LineNumber> SourceFile::find(std::string_view patterns) const {
    for (LineNumber number = 1; number <= code_lines.size(); ++number) {
        if (matches(tokens(number), patterns)) return number;
    }
    return std::nullopt;
}

}  // namespace barquitos::tester

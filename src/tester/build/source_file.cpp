#include "tester/build/source_file.hpp"

#include "platform/paths.hpp"
#include "tester/findings/patterns.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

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

}  // namespace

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

std::string tokens_in(std::string_view code) {
    std::string tokens = " ";
    for (code = trimmed(code); !code.empty(); code = trimmed(code)) {
        const std::string pair = ' ' + std::string(code.substr(0, 2)) + ' ';
        std::string_view token = take_while(code, is_in_name);
        if (token.empty()) {
            token = code.substr(0, has_part(" << >> <= >= == != && || ++ -- :: ", pair) ? 2 : 1);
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

std::string SourceFile::statement_at(LineNumber number, std::size_t column) const {
    std::string line = code(number);
    line.insert(std::min(column, line.size()), " @ ");
    std::string statement;
    std::string open;  // the brackets, with ? for the parenthesis of a condition
    std::string before;
    std::optional<bool> is_inside;
    for (std::string token : words_of(tokens_in(line))) {
        const bool starts_anew =
            open.empty() && !is_inside && has_part(" ; { } ", ' ' + before + ' ');
        if (token == "@") {
            is_inside = open.find_first_not_of('[') != std::string::npos;
            statement += " @";
            continue;
        }
        if (starts_anew) statement.clear();
        if (token == "," && !open.empty() && open.back() == '[') token = "[,]";
        statement += token == ";" && before == "?" ? " (;)" : ' ' + token;
        if (token == "(" || token == "[") {
            open += has_part(" if for while ", ' ' + before + ' ') ? '?' : token[0];
        }
        before = token;
        if ((token == ")" || token == "]") && !open.empty()) {
            before = open.back();
            open.pop_back();
        }
    }
    return '^' + statement + (is_inside.value_or(false) ? " $ inside" : " $");
}

std::optional<LineNumber> SourceFile::find(std::string_view patterns) const {
    for (LineNumber number = 1; number <= code_lines.size(); ++number) {
        if (matches(tokens_in(code(number)), patterns)) return number;
    }
    return std::nullopt;
}

}  // namespace barquitos

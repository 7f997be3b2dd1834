#include "tester/build/source_file.hpp"

#include "tester/findings/patterns.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// The length of the comment or the quoted text that `text` starts with, or else 0.
std::size_t length_of_non_code(std::string_view text) {
    const auto through = [&](const std::string& end) {
        return std::min(text.find(end, 2), text.size()) + end.size();
    };
    if (starts_with(text, "//")) return through("\n");
    if (starts_with(text, "/*")) return through("*/");
    if (starts_with(text, "R\"(")) return through(")\"");
    if (text[0] != '"' && text[0] != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
}

}  // namespace

std::string code_in(std::string_view text) {
    std::string code;
    while (!text.empty()) {
        const bool is_in_number = text[0] == '\'' && !code.empty() && is_digit(code.back());
        const std::string_view skipped =
            text.substr(0, is_in_number ? 0 : length_of_non_code(text));
        code += text[0] == '/' && !skipped.empty() ? ' ' : text[0];  // an opening quote stays
        for (std::size_t at = 1; at < skipped.size(); ++at) code += text[at] == '\n' ? '\n' : ' ';
        text.remove_prefix(std::max<std::size_t>(skipped.size(), 1));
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
    code_lines = split(code_in(plain), '\n');
}

std::string SourceFile::line(LineNumber number) const {
    return number >= 1 && number <= lines.size() ? lines[number - 1] : "";
}

std::string SourceFile::code(LineNumber number) const {
    return number >= 1 && number <= code_lines.size() ? code_lines[number - 1] : "";
}

std::optional<LineNumber> SourceFile::find(std::string_view patterns) const {
    for (LineNumber number = 1; number <= code_lines.size(); ++number) {
        if (matches(tokens_in(code(number)), patterns)) return number;
    }
    return std::nullopt;
}

}  // namespace barquitos

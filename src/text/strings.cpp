#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <locale>

namespace barquitos {
namespace {

struct Character {
    std::string_view bytes;
    std::optional<char32_t> code;  // nothing for a byte that is not UTF-8
};

Character decode_first(std::string_view text) {
    std::mbstate_t state = {};
    char32_t code = 0;
    const char* read_to = nullptr;
    char32_t* written_to = nullptr;
    std::use_facet<std::codecvt<char32_t, char, std::mbstate_t>>(std::locale::classic())
        .in(state, text.data(), text.data() + text.size(), read_to, &code, &code + 1, written_to);
    if (written_to == &code) return {text.substr(0, 1), std::nullopt};
    return {text.substr(0, read_to - text.data()), code};
}

// Controls, spaces other than the plain one, and marks that have no width or turn the text round.
bool is_invisible(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 12> ranges = {{{0, 0x1F},
                                                                       {0x7F, 0xA0},
                                                                       {0xAD, 0xAD},
                                                                       {0x61C, 0x61C},
                                                                       {0x2000, 0x200F},
                                                                       {0x2028, 0x202F},
                                                                       {0x205F, 0x206F},
                                                                       {0x3000, 0x3000},
                                                                       {0xD800, 0xDFFF},
                                                                       {0xFE00, 0xFE0F},
                                                                       {0xFEFF, 0xFEFF},
                                                                       {0xE0000, 0xE0FFF}}};
    return std::any_of(ranges.begin(), ranges.end(),
                       [code](auto range) { return code >= range.first && code <= range.second; });
}

std::string hexadecimal(const char* format, unsigned number) {
    std::array<char, 16> text = {};
    std::snprintf(text.data(), text.size(), format, number);
    return text.data();
}

// Takes the first character off the text, and returns it in a form that shows.
std::string take_visible(std::string_view& text) {
    const auto [bytes, code] = decode_first(text);
    text.remove_prefix(bytes.size());
    if (code && !is_invisible(*code)) return std::string(bytes);
    if (code == '\t') return "\\t";
    if (code == '\r') return "\\r";
    if (bytes.size() > 1) return hexadecimal("<U+%04X>", *code);
    return hexadecimal("\\x%02X", static_cast<unsigned char>(bytes[0]));
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower;
    for (const char character : text) lower += to_lower(character);
    return lower;
}

bool is_one_of(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (take_word(words) == word) return true;
    }
    return false;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    if (from.empty()) return text;
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::optional<std::uint64_t> number_after(std::string_view text, std::string_view words) {
    if (!has_part(text, words)) return std::nullopt;
    text.remove_prefix(text.rfind(words) + words.size());
    return parse_integer<std::uint64_t>(take_while(text, is_digit));
}

std::string_view first_character(std::string_view text) { return decode_first(text).bytes; }

std::string code_name(std::string_view text) {
    return hexadecimal("U+%04X", decode_first(text).code.value_or(0xFFFD));
}

std::string visible(std::string_view text) {
    std::string shown;
    while (!text.empty()) shown += take_visible(text);
    return shown;
}

std::string in_quotes(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < 40) shown += take_visible(text);
    return '\'' + shown + (text.empty() ? "'" : "...'");
}

std::string shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return is_in_name(c) || has_part(".+-/=", std::string(1, c));
    };
    const std::string shown = visible(word);
    return !word.empty() && std::all_of(shown.begin(), shown.end(), is_plain)
               ? shown
               : '\'' + replace_all(shown, "'", "'\\''") + '\'';
}

std::string_view take_word(std::string_view& text) {
    take_while(text, is_space);
    return take_while(text, [](char c) { return !is_space(c); });
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    text.remove_prefix(line.size());
    return line;
}

std::vector<std::string> words_of(std::string_view text, std::string_view separators) {
    std::string spaced(text);
    for (const char mark : separators) std::replace(spaced.begin(), spaced.end(), mark, ' ');
    std::vector<std::string> words;
    for (text = trimmed(spaced); !text.empty();) words.emplace_back(take_word(text));
    return words;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        parts.emplace_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace barquitos

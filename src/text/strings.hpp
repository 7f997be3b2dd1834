// Small string helpers. None of them depends on the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace barquitos {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

// In UTF-8.
constexpr bool continues_a_character(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

// In a name or a number of a program.
constexpr bool is_in_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || !is_ascii(c);
}

std::string to_lower(std::string_view text);

inline bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

// Of the start that the two have in common.
inline std::size_t length_in_common(std::string_view one, std::string_view other) {
    return std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
}

inline std::size_t newlines_in(std::string_view text) {
    return std::count(text.begin(), text.end(), '\n');
}

// `words` has a space between each two.
bool is_one_of(std::string_view word, std::string_view words);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

// Without the white space at either end.
std::string_view trimmed(std::string_view text);

// Nothing unless the whole text is a number. One that the type cannot hold gives `on_overflow`.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text,
                                     std::optional<Integer> on_overflow = {}) {
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (text.empty() || end != text.data() + text.size()) return std::nullopt;
    return error == std::errc() ? number : on_overflow;
}

// For a row, a column or a length: a huge one comes as 9999, which is safe to add to.
inline std::optional<int> parse_small_integer(std::string_view text) {
    return parse_integer<std::int16_t>(text, 9999);
}

// Returns the number that follows the last `words`, so "line " gives 3 in "a.py, line 3, in main".
std::optional<std::uint64_t> number_after(std::string_view text, std::string_view words);

// The bytes of the first UTF-8 character, or else the first byte.
std::string_view first_character(std::string_view text);

// Of the first character, as in U+00A0.
std::string code_name(std::string_view text);

// Safe for a terminal: a control or stray byte becomes \x1B, and an invisible character <U+200B>.
std::string visible(std::string_view text);

// For messages: visible, cut to about 40 characters, and between quotes.
std::string in_quotes(std::string_view text);

// For a command that a message shows: a shell takes it for one word, and never for a command.
std::string shell_word(const std::string& word);

// Takes off the front of the text the characters that pass the test, and returns them.
template <typename Test>
std::string_view take_while(std::string_view& text, Test test) {
    const std::string_view taken =
        text.substr(0, std::find_if_not(text.begin(), text.end(), test) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

// Takes the next word off the text. Empty when only white space was left.
std::string_view take_word(std::string_view& text);

// Takes the next line off the text, with its newline if it has one.
std::string_view take_line(std::string_view& text);

// Words end at white space and at any of the separators. None is empty.
std::vector<std::string> words_of(std::string_view text, std::string_view separators = "");

// A separator at the very end starts no further part.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

// "1 ship", "2 ships".
std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace barquitos

#include "text/strings.hpp"

#include <algorithm>

namespace barquitos {
namespace {

// Does the text begin with one of UTF-8's accented Latin letters, or an upside-down ! or ?
bool starts_with_accent(std::string_view text) {
    if (text.size() < 2) return false;
    if (text[0] == '\xC2') return text[1] == '\xA1' || text[1] == '\xBF';
    return text[0] == '\xC3' && (static_cast<unsigned char>(text[1]) & 0xC0U) == 0x80;
}

// Takes the first character off the text, and returns it in a form that shows.
std::string take_visible(std::string_view& text) {
    const std::string_view character = text.substr(0, starts_with_accent(text) ? 2 : 1);
    text.remove_prefix(character.size());
    const auto byte = static_cast<unsigned char>(character[0]);
    if (character.size() == 2 || (byte >= ' ' && byte <= '~')) return std::string(character);
    if (byte == '\t') return "\\t";
    if (byte == '\r') return "\\r";
    constexpr std::string_view hexadecimal = "0123456789ABCDEF";
    return {'\\', 'x', hexadecimal[byte / 16], hexadecimal[byte % 16]};
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lower;
    for (const char character : text) lower += to_lower(character);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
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

#include "console/keys.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace barquitos {
namespace {

// Just past the first byte, from `start` on, that is not between a space and `last`.
std::size_t past_final_byte(std::string_view bytes, std::size_t start, char last) {
    while (start < bytes.size() && bytes[start] >= ' ' && bytes[start] <= last) ++start;
    return start + 1;
}

// Of the escape sequence that the bytes start with, by ECMA-48. More than they have if it goes on.
std::size_t sequence_length(std::string_view bytes) {
    if (bytes.size() < 2) return 2;
    if (bytes[1] == escape_key) return 1;
    if (bytes.substr(1, 2) == "[M") return 6;  // a click, from a terminal without SGR reports
    if (bytes.substr(1, 2) == "[[") return 4;  // a function key of Linux's console
    if (bytes[1] == '[' || bytes[1] == 'O') return past_final_byte(bytes, 2, '?');
    if (!has_part("]PX^_", bytes.substr(1, 1))) return past_final_byte(bytes, 1, '/');
    // A string, ended by BEL or by ESC and a backslash.
    const std::size_t end = std::min(bytes.find_first_of("\a\x1B", 2), bytes.size());
    return end + (bytes.substr(end, 1) == "\a" ? 1 : 2);
}

// From "BUTTON;COLUMN;LINE". The wheel moves as the arrows do.
Key mouse_key(std::string_view report) {
    std::vector<int> numbers;
    for (const std::string& part : split(report, ';')) {
        numbers.push_back(parse_small_integer(part).value_or(-1));
    }
    if (numbers.size() != 3 || numbers[1] < 1 || numbers[2] < 1) return {};
    const Cell place = {numbers[2] - 1, numbers[1] - 1};
    switch (numbers[0]) {
        case 0: return {Key::Kind::left_click, 0, place};
        case 2: return {Key::Kind::right_click, 0, place};
        case 64: return {Key::Kind::arrow, 0, {-1, 0}};
        case 65: return {Key::Kind::arrow, 0, {1, 0}};
        default: return {};
    }
}

// From what follows the ESC.
Key sequence_key(std::string_view code) {
    if (code == "[A" || code == "OA") return {Key::Kind::arrow, 0, {-1, 0}};
    if (code == "[B" || code == "OB") return {Key::Kind::arrow, 0, {1, 0}};
    if (code == "[C" || code == "OC") return {Key::Kind::arrow, 0, {0, 1}};
    if (code == "[D" || code == "OD") return {Key::Kind::arrow, 0, {0, -1}};
    const bool is_press = code.substr(0, 2) == "[<" && code.back() == 'M';
    return is_press ? mouse_key(code.substr(2, code.size() - 3)) : Key{};
}

}  // namespace

std::optional<Key> take_key(std::string_view& bytes) {
    const std::size_t length =
        !bytes.empty() && bytes[0] == escape_key ? sequence_length(bytes) : 1;
    if (length > bytes.size()) return std::nullopt;
    const Key key = length == 1 ? Key{Key::Kind::character, bytes[0]}
                                : sequence_key(bytes.substr(1, length - 1));
    bytes.remove_prefix(length);
    return key;
}

}  // namespace barquitos

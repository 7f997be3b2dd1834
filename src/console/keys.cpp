#include "console/keys.hpp"

#include <utility>

#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::string_view paste_start = "\x1B[200~";
constexpr std::string_view paste_end = "\x1B[201~";
constexpr std::string_view string_starts = "]PX^_";  // after ESC, each starts a run of text
constexpr int jump = 5;
constexpr int to_the_edge = 1000;

// Just past the first byte, from `start` on, that is not between a space and `last`. An ESC is
// left to start the next sequence.
std::size_t past_final_byte(std::string_view bytes, std::size_t start, unsigned char last) {
    std::string_view rest = bytes.substr(start);
    start += take_while(rest, [last](unsigned char c) { return c >= ' ' && c <= last; }).size();
    return !rest.empty() && rest[0] == escape_key ? start : start + 1;
}

// Of the escape sequence that the bytes start with, by ECMA-48. More than they have if it goes on.
std::size_t sequence_length(std::string_view bytes) {
    if (bytes.size() < 2) return 2;
    if (starts_with(bytes, paste_start)) {
        return std::min(bytes.find(paste_end), bytes.size()) + paste_end.size();
    }
    // A click from a terminal without SGR reports, and a function key of Linux's console.
    if (bytes.substr(1, 2) == "[M") return std::min<std::size_t>(bytes.find(escape_key, 1), 6);
    if (bytes.substr(1, 2) == "[[") return past_final_byte(bytes, 3, '?');
    if (bytes[1] == '[' || bytes[1] == 'O') return past_final_byte(bytes, 2, '?');
    if (has_part(string_starts, bytes.substr(1, 1))) return past_final_byte(bytes, 2, 0xFF);
    return past_final_byte(bytes, 1, '/');
}

// From "BUTTON;COLUMN;LINE". Ctrl adds 16 to the button. The wheel moves as the arrows do.
Key mouse_key(std::string_view report) {
    std::vector<int> numbers;
    for (const std::string& part : split(report, ';')) {
        numbers.push_back(parse_small_integer(part).value_or(-1));
    }
    if (numbers.size() != 3 || numbers[1] < 1 || numbers[2] < 1) return {};
    const Cell place = {numbers[2] - 1, numbers[1] - 1};
    switch (numbers[0]) {
        case 0: return {Key::Kind::left_click, 0, place};
        case 1: return {Key::Kind::middle_click, 0, place};
        case 2:
        case 16:
        case 18: return {Key::Kind::right_click, 0, place};
        case 64: return {Key::Kind::move, 0, {-1, 0}};
        case 65: return {Key::Kind::move, 0, {1, 0}};
        default: return {};
    }
}

// From the letter that ends the sequence of an arrow, Home or End.
Key move_key(char letter, int cells) {
    switch (letter) {
        case 'A': return {Key::Kind::move, 0, {-cells, 0}};
        case 'B': return {Key::Kind::move, 0, {cells, 0}};
        case 'C': return {Key::Kind::move, 0, {0, cells}};
        case 'D': return {Key::Kind::move, 0, {0, -cells}};
        case 'F': return {Key::Kind::move, 0, {0, to_the_edge}};
        case 'H': return {Key::Kind::move, 0, {0, -to_the_edge}};
        default: return {};
    }
}

// From what follows the ESC.
Key sequence_key(std::string_view code) {
    if (code == "OM") return {Key::Kind::character, '\r'};  // the keypad's Enter
    if (code == "[1~" || code == "[7~") return move_key('H', 1);
    if (code == "[4~" || code == "[8~") return move_key('F', 1);
    if (code == "[5~") return {Key::Kind::page, 0, {-1, 0}};
    if (code == "[6~") return {Key::Kind::page, 0, {1, 0}};
    const std::string_view start = code.substr(0, code.size() - 1);
    if (start == "[" || start == "O") return move_key(code.back(), 1);
    const bool has_shift_or_ctrl = start == "[1;2" || start == "[1;5" || start == "[1;6";
    if (has_shift_or_ctrl) return move_key(code.back(), jump);
    const bool is_press = starts_with(start, "[<") && code.back() == 'M';
    return is_press ? mouse_key(start.substr(2)) : Key{};
}

Key key_from(std::string_view bytes) {
    if (bytes.size() == 1) return {Key::Kind::character, bytes[0]};
    if (!starts_with(bytes, paste_start)) return sequence_key(bytes.substr(1));
    bytes.remove_prefix(paste_start.size());
    bytes.remove_suffix(paste_end.size());
    return {Key::Kind::paste, 0, {}, std::string(bytes)};
}

// Some terminals do not mark a paste. Nobody types so much at once, and no game uses these vowels.
// Shorter text is played as keys.
bool is_unmarked_paste(std::string_view bytes) {
    const std::string_view text = bytes.substr(0, bytes.find(escape_key));
    return text.size() >= 256 && text.find_first_of("eioEIO") != std::string_view::npos;
}

}  // namespace

void KeyReader::add(std::string_view bytes) {
    if (bytes.empty()) return;
    const bool goes_on =
        bytes[0] == '[' || bytes[0] == 'O' || has_part(string_starts, bytes.substr(0, 1));
    if (std::exchange(is_escape_taken_, false) && !goes_on) unread_.clear();
    unread_ += bytes;
    has_paused_ = false;
}

std::optional<Key> KeyReader::take() {
    if (unread_.empty()) return std::nullopt;
    if (is_unmarked_paste(unread_)) {
        if (!has_paused_) return std::nullopt;
        return Key{Key::Kind::paste, 0, {}, std::exchange(unread_, "")};
    }
    // A lone ESC is the Esc key after a pause, which is 0.2 seconds. It is kept in case the rest of
    // a sequence is only late, so an arrow counts as one key however slowly its bytes arrive.
    if (unread_ == "\x1B" && has_paused_ && !std::exchange(is_escape_taken_, true)) {
        return key_from(unread_);
    }
    const std::size_t length = unread_[0] == escape_key ? sequence_length(unread_) : 1;
    if (length > unread_.size()) return std::nullopt;
    const Key key = key_from(std::string_view(unread_).substr(0, length));
    unread_.erase(0, length);
    return key;
}

}  // namespace barquitos

// Turns what a terminal sends into keys, clicks and pastes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "barquitos/board.hpp"

namespace barquitos {

constexpr char escape_key = '\x1B';

struct Key {
    enum class Kind {
        unknown,
        character,
        move,
        page,
        left_click,
        middle_click,
        right_click,
        paste
    };
    Kind kind = Kind::unknown;
    char character = 0;
    Cell place = {};  // a step in cells or in pages, or a click's line and column from 0
    std::string pasted = {};
};

// An escape sequence stays one key however slowly it comes, so its letters are never commands.
class KeyReader {
public:
    void add(std::string_view bytes);
    // Tells it that no byte has come for a moment.
    void pause() { has_paused_ = true; }
    // Nothing if the next key has yet to arrive whole.
    std::optional<Key> take();

private:
    std::string unread_;
    bool has_paused_ = false;
    bool is_escape_taken_ = false;  // the ESC that starts `unread_` was given as the Esc key
};

}  // namespace barquitos

// Turns what a terminal sends into keys and clicks.
#pragma once

#include <optional>
#include <string_view>

#include "barquitos/board.hpp"

namespace barquitos {

constexpr char escape_key = '\x1B';

struct Key {
    enum class Kind { unknown, character, arrow, left_click, right_click };
    Kind kind = Kind::unknown;
    char character = 0;
    Cell place = {};  // an arrow's step, or a click's line and column from 0
};

// Takes a key off the bytes. Nothing, and no byte taken, if the rest of it has yet to arrive.
std::optional<Key> take_key(std::string_view& bytes);

}  // namespace barquitos

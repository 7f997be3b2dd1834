// Understands a typed ship or shot. Whether it is allowed is for the rules to say.
#pragma once

#include <optional>

#include "barquitos/ship.hpp"
#include "console/typed_line.hpp"

namespace barquitos {

inline bool is_undo(const TypedLine& line) { return line.is({"undo", "deshacer", "desfer"}); }

inline bool is_auto(const TypedLine& line) { return line.is({"auto"}); }

// "c4" or "3 4".
std::optional<Cell> typed_shot(const TypedLine& line);

struct TypedShip {
    enum class Fault { none, not_a_ship, no_orientation, diagonal };
    Fault fault;
    Ship ship = {};
};

// "3 2 2 h", "3 b2 h" or "b2 3 h", with a ship's name in place of its length if need be.
TypedShip typed_ship(const TypedLine& line);

}  // namespace barquitos

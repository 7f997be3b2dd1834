// The grammar of an X12847 input. Each function throws InputError at what has no answer.
#pragma once

#include <optional>

#include "common/fleet.hpp"
#include "judge/scanner.hpp"

namespace barquitos {

bool is_row(Token token);

// `role` names the cell in messages: "a shot", "ship 3".
Cell read_cell(Scanner& scanner, const std::string& role);

// After a cell: is what follows meant as the rest of a ship, even if it is spoilt?
bool ship_goes_on(Scanner& scanner);

// The length and the orientation that follow a ship's cell.
Ship read_rest_of_ship(Scanner& scanner, Cell start, const std::string& role);

Fleet read_fleet(Scanner& scanner);

// Nothing at the end of the input.
std::optional<Cell> read_shot(Scanner& scanner);

// The cause of a fault: a shot, or the end, came after too few ships.
std::string too_few_ships(std::size_t count, std::optional<Cell> shot);

}  // namespace barquitos

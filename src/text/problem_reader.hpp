// The grammar of an X12847 input. Each function throws InputError at what has no answer.
#pragma once

#include <optional>
#include <vector>

#include "barquitos/ship.hpp"
#include "text/scanner.hpp"

namespace barquitos {

bool is_row(Token token);

// `role` names the cell in messages: "a shot", "ship 3".
Cell read_cell(Scanner& scanner, std::string_view role);

// The length and the orientation that follow a ship's cell.
Ship read_rest_of_ship(Scanner& scanner, Cell start, const std::string& role);

std::vector<Ship> read_fleet(Scanner& scanner);

// Nothing at the end of the input.
std::optional<Cell> read_shot(Scanner& scanner);

// The causes of the two faults in the number of ships. A shot or the end came after too few.
std::string too_few_ships(std::size_t count, std::optional<Cell> shot);
std::string too_many_ships();

// A ship as an input gives it: "b2 5 h".
std::string ship_text(const Ship& ship);

// A whole input: a line a ship, an empty line, a line a shot.
std::string input_text(const std::vector<Ship>& fleet, const std::vector<Cell>& shots);

}  // namespace barquitos

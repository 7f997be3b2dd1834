// An input of X12847, held in memory.
#pragma once

#include <array>
#include <string>

#include "barquitos/judge.hpp"
#include "common/fleet.hpp"

namespace barquitos {

constexpr Size statement_size = {board_size, board_size};
constexpr std::array<int, fleet_size> statement_lengths = {5, 4, 4, 3, 3, 3, 2, 2, 2, 2};

using Shots = std::vector<Cell>;

struct Problem {
    Fleet fleet;
    Shots shots;
};

// The ship cells at the smallest distance from the shot.
std::vector<Cell> nearest_ship_cells(const Tablero& board, Cell shot);

// A line a ship, an empty line, a line a shot.
std::string input_text(const Problem& problem);

std::string right_output(const Problem& problem, const Phrases& phrases);

// The output's header, rows and empty line come before its first answer.
constexpr std::size_t lines_before_answers = board_size + 2;

}  // namespace barquitos

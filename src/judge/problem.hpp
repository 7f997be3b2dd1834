// An input of X12847, held in memory.
#pragma once

#include <array>
#include <string>

#include "barquitos/judge.hpp"
#include "common/free_water.hpp"

namespace barquitos {

constexpr Size statement_size = {board_size, board_size};
constexpr std::array<int, fleet_size> statement_lengths = {5, 4, 4, 3, 3, 3, 2, 2, 2, 2};

struct Problem {
    Fleet fleet;
    std::vector<Cell> shots;
};

Tablero board_of(const Fleet& fleet);

// The ship cells than which none is nearer to the shot.
std::vector<Cell> nearest_ship_cells(const Tablero& board, Cell shot);

std::string right_output(const Problem& problem, const Phrases& phrases);

// The output's header, rows and empty line come before its first answer.
constexpr std::size_t lines_before_answers = board_size + 2;

}  // namespace barquitos

// An input of X12847, held in memory.
#pragma once

#include <array>
#include <string>

#include "barquitos/judge.hpp"
#include "common/fleet.hpp"
#include "common/language.hpp"
#include "text/stream.hpp"

namespace barquitos::tester {

inline constexpr Size statement_size = {board_size, board_size};
inline constexpr std::array<int, fleet_size> statement_lengths = {5, 4, 4, 3, 3, 3, 2, 2, 2, 2};

using Shots = std::vector<Cell>;

struct Problem {
    Fleet fleet;
    Shots shots;
};

// The ship cells at the smallest distance from the shot.
std::vector<Cell> nearest_ship_cells(const Tablero& board, Cell shot);

// Throws InputError.
Problem read_problem(Source& source, const std::string& name);

// A line a ship, an empty line, a line a shot.
std::string input_text(const Problem& problem);

// No edition's output is longer. Reserving it keeps a growing text from being held twice.
inline std::size_t max_output_size(const Problem& problem) {
    return 256 + longest_answer() * problem.shots.size();
}

std::string right_output(const Problem& problem, Language language);

// The output's header, rows and empty line come before its first answer.
constexpr std::size_t lines_before_answers = board_size + 2;

}  // namespace barquitos::tester

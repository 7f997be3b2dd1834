// A Sample is one run of a failing program: its lines, and the ships and distances that they show.
#pragma once

#include "tester/mistakes/alignment.hpp"

namespace barquitos::tester {

struct Sample : Printout {
    int right_distance(std::size_t shot) const {
        return right[problem.shots[shot].row][problem.shots[shot].column];
    }
    std::optional<std::size_t> first_wrong_answer() const;
    // Returns the first miss that is answered as a miss, but with another distance.
    std::optional<Cell> first_wrong_distance() const;
    // Was a whole board printed, with ships that differ from the input's?
    bool has_wrong_ships() const { return board && board != board_of(problem.fleet); }

    Pairs pairs;
    std::vector<PrintedRow> rows;  // all that it printed
    std::optional<Tablero> board;  // if those are ten rows of ten cells
    std::vector<Answer> answers;   // one for each shot; it is blank if none can be read
    DistanceMap right;
    Words extra;  // the text that was proved extra before it was aligned
};

using Samples = std::vector<Sample>;

Sample sample_of(const Printout& printout, Language edition, const Words& extra);

// This first uses all the printouts to find the extra text, and then aligns each one.
Samples samples_of(const std::vector<Printout>& printouts, Language edition);

// Are there at least two rows, all of the same length, with only X and dots in them?
bool are_even(const std::vector<PrintedRow>& rows);

}  // namespace barquitos::tester

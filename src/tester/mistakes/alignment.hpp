// Aligns the lines of an output with the right ones, as diff does. All that a report says of the
// text comes from this comparison, and nothing changes it afterwards.
#pragma once

#include "tester/mistakes/printed_line.hpp"
#include "tester/run/edition.hpp"

namespace barquitos {

// What a program printed for one input. Of a huge input or output, only the start is kept.
struct Printout {
    Printout(Problem its_problem, std::string_view output, bool has_ended_well = true);

    Problem problem;
    std::string text;
    std::size_t line_count = 0;
    bool is_whole;  // the program neither hung nor crashed, and all of its output is here
};

// Each text has its line break, if it has one.
struct RightLine {
    Part part;
    std::string text;
    std::optional<Cell> shot = {};
};

struct PrintedLine {
    std::string text;  // without any extra text, which is a line of its own
    Look look;
    std::optional<Cell> shot = {};  // the one that it seems to answer
};

enum class Match {
    equal,
    wrong_value,  // only its ships, or its distance, or whether it is a hit
    wrong_text,
    broken,      // the rest of the answer is on the next line
    unfinished,  // it has only the first words of the answer, as "g5 agua!" has
    displaced,   // other text stands where the line, or the rest of it, should be
    // A right line alone:
    missing,
    cut_short,  // the program stopped before it
    // A printed line alone:
    extra,  // taking it out leaves right lines
    stray,  // it may be meant as a right line
};

// A right line and the printed line that is meant as it, or either of them alone.
struct Pair {
    bool has_both() const { return right && printed; }
    bool is(Part part) const { return right && right->part == part; }
    bool looks_like(Look look) const { return printed && printed->look == look; }
    bool has_answer() const { return printed && has_an_answer(printed->text); }

    Match match;
    std::optional<RightLine> right;
    std::optional<PrintedLine> printed;
    std::size_t offset;  // in the output, where the line is or should be
};

using Pairs = std::vector<Pair>;

// `extra` is the text that is proved to be extra. The cost is right lines times printed lines.
Pairs align(const Printout& printout, Language edition, const Words& extra);

// A line is extra if it stands between right lines. A piece of a line is extra if taking it out
// makes one part of the output right, on every board.
Words extra_text_in(const std::vector<Printout>& printouts, Language edition);

// Returns the length of the piece that the text starts with, or else 0. A copy of a piece may have
// other numbers, so "d = 12" is a copy of "d = 3".
std::size_t length_of_piece(const Words& pieces, std::string_view text);

struct Reading {
    bool is_whole_line;
    std::size_t length;  // how many bytes of the text were read, whether or not the line was there
};

// Reads `line` from the start of `text`, which may have copies of the pieces inside it.
Reading read_with_pieces(std::string_view line, const Words& pieces, std::string_view text);

}  // namespace barquitos

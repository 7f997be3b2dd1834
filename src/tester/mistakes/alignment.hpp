// This file aligns the lines of an output with the right ones, as diff does. All that a report says
// about the text comes from this alignment, which is never changed afterwards.
#pragma once

#include "tester/mistakes/printed_line.hpp"
#include "tester/run/edition.hpp"

namespace barquitos::tester {

// A Printout is a program's output for one input. A huge input or output keeps only its start.
struct Printout {
    Printout(Problem its_problem, std::string_view output, bool has_ended_well = true);

    Problem problem;
    std::string text;
    std::size_t line_count = 0;
    bool is_whole;  // the program neither hung nor crashed, and all of its output is here
};

// In both structs below, `text` includes the line break, if the line has one.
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
    wrong_value,  // the text is well formed, but its ships, distance or hit or miss are wrong
    wrong_text,
    broken,      // the rest of the answer is on the next line
    unfinished,  // it has only the first words of the answer, as "g5 agua!" has
    displaced,   // other text stands where the line, or the rest of it, should be
    // These apply to a right line that has no printed partner:
    missing,
    cut_short,  // the program stopped before it
    // These apply to a printed line that has no right partner:
    extra,  // taking it out leaves right lines
    stray,  // it may be meant as a right line
};

// A Pair holds a right line and the printed line that is meant to be it. Either may be absent.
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

// This matches `line` against the start of `text`, skipping any copies of `pieces` in the text.
Reading read_with_pieces(std::string_view line, const Words& pieces, std::string_view text);

}  // namespace barquitos::tester

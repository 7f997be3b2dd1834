// Aligns the lines of an output with the right ones, as diff does. All that a report says of the
// text comes from this comparison, and nothing changes it afterwards.
#pragma once

#include "tester/mistakes/printed_line.hpp"

namespace barquitos {

// What a program printed for one input. Of a huge input or output, only the start is kept.
struct Printout {
    Printout(Problem its_problem, std::string_view output, bool has_ended_well = true);

    Problem problem;
    std::string text;
    std::size_t line_count = 0;
    bool is_whole;  // the program neither hung nor crashed, and all of its output is here
};

enum class Match {
    equal,
    changed,
    missing,  // nothing stands in its place
    extra,    // taking it out leaves right lines
    unclear,  // text that may be meant as a right line, or the right line whose place it takes
};

struct Line {
    bool is_pair() const { return match == Match::equal || match == Match::changed; }

    Match match;
    std::optional<Part> part;  // nothing if it has no right line
    std::string right;         // each has its line break, if it has one
    std::string printed;       // without any extra text, which is a Line of its own
    std::size_t offset;        // in the output
    Look look;                 // of what was printed
    std::optional<Cell> shot = {};
};

using Lines = std::vector<Line>;

// `extra` is the text that is proved to be extra. The cost is right lines times printed lines.
Lines align(const Printout& printout, Language edition, const Words& extra);

// A line is extra if it stands between right lines. A piece of a line is extra if taking it out
// makes one part of the output right, on every board.
Words extra_text_in(const std::vector<Printout>& printouts, Language edition);

// Of the piece that the text starts with, which may have other numbers. 0 if there is none.
std::size_t length_of_piece(const Words& pieces, std::string_view text);

struct Reading {
    bool is_whole_line;
    std::size_t length;  // how many bytes of the text were read, whether or not the line was there
};

// Reads `line` from the start of `text`, which may have copies of the pieces inside it.
Reading read_with_pieces(std::string_view line, const Words& pieces, std::string_view text);

}  // namespace barquitos

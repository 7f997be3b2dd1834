// Reads a solution's output, and gives it Jutge.org's verdict.
#pragma once

#include "tester/run/edition.hpp"
#include "tester/run/judgement.hpp"
#include "text/decoder.hpp"

namespace barquitos::tester {

// How far an output is read past the right answer's length.
constexpr std::size_t max_excess_output = 1U << 20U;

// An output as Jutge.org reads it: CRLF and a lone CR are LF.
struct SolutionOutput {
    // Reads on, as far as an output that should have `expected_size` bytes is worth reading.
    void read(Source& source, std::size_t expected_size);

    std::string text;
    bool has_ended = false;
    bool had_cr = false;
    char last_byte = 0;
    Encoding encoding = Encoding::plain;  // the one that a Decoder has undone
};

// Holds the output's line that starts at the byte `start` against the expected line.
Difference difference_from(std::size_t start, std::string_view expected, std::string_view output);

// Gives AC, IC, PE or WA.
Judgement judge_output(std::string_view expected, const SolutionOutput& output);

}  // namespace barquitos::tester

// Reads a solution's output, and gives it Jutge.org's verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/language.hpp"
#include "text/stream.hpp"

namespace barquitos {

enum class Verdict {
    accepted,
    invalid_character,
    presentation_error,
    wrong_answer,
    execution_error,
    time_limit_exceeded,
    compilation_error
};

constexpr bool is_valid_output(char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; }

// One of the first four verdicts.
Verdict compare_output(std::string_view expected, std::string_view found);

// Have they the same words, whatever the letter case and the white space between them?
bool differ_only_in_looks(std::string_view one, std::string_view other);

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
};

// The language of the text's first hit or miss word.
std::optional<Language> language_of(std::string_view text);

inline Language judged_language(std::optional<Language> asked, std::optional<Language> seen) {
    return asked.value_or(seen.value_or(Language::es));
}

}  // namespace barquitos

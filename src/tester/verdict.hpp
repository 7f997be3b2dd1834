// Reads a solution's output, and gives it Jutge.org's verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/language.hpp"
#include "text/decoder.hpp"

namespace barquitos {

enum class Verdict {
    accepted,
    invalid_character,
    presentation_error,
    wrong_answer,
    execution_error,
    time_limit_exceeded
};

// "WA (wrong answer)".
std::string verdict_name(Verdict verdict);

// One of the first four verdicts.
Verdict compare_output(std::string_view expected, std::string_view found);

// Are they the same but for white space and letter case?
bool differ_only_in_looks(std::string_view one, std::string_view other);

std::string without_spaces(std::string_view text);

// How far an output is read past the right answer's length.
constexpr std::size_t max_excess_output = 1U << 20U;

class SolutionOutput {
public:
    // Reads the first max_excess_output bytes, in which to look for the language.
    explicit SolutionOutput(Source& source);

    // Reads the rest, as far as an output that should be `expected` is worth reading.
    void read_to_match(const std::string& expected);

    const std::string& text() const { return text_; }
    // What was undone, and whether the output was cut: a line each.
    std::string notes() const;

private:
    void read_up_to(std::size_t limit);

    Decoder decoder_;
    std::string text_;
    bool ended_ = false;
    bool had_crlf_ = false;
};

// The language of the text's first hit or miss word.
std::optional<Language> language_of(std::string_view text);

inline Language judged_language(std::optional<Language> asked, std::optional<Language> seen) {
    return asked.value_or(seen.value_or(Language::es));
}

}  // namespace barquitos

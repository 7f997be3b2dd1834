// Jutge.org's verdicts.
#pragma once

#include <string>
#include <string_view>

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

}  // namespace barquitos

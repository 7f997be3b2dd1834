#include "tester/verdict.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace barquitos {

std::string verdict_name(Verdict verdict) {
    constexpr std::array names = {"AC (accepted)",           "IC (invalid character)",
                                  "PE (presentation error)", "WA (wrong answer)",
                                  "EE (execution error)",    "TLE (time limit exceeded)"};
    return names[static_cast<std::size_t>(verdict)];
}

Verdict compare_output(std::string_view expected, std::string_view found) {
    if (found == expected) return Verdict::accepted;
    if (!std::all_of(found.begin(), found.end(), is_ascii)) return Verdict::invalid_character;
    return differ_only_in_looks(expected, found) ? Verdict::presentation_error
                                                 : Verdict::wrong_answer;
}

bool differ_only_in_looks(std::string_view one, std::string_view other) {
    return to_lower(without_spaces(one)) == to_lower(without_spaces(other));
}

std::string without_spaces(std::string_view text) {
    std::string rest(text);
    rest.erase(std::remove_if(rest.begin(), rest.end(), is_space), rest.end());
    return rest;
}

}  // namespace barquitos

#include "tester/verdict.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace barquitos {
namespace {

// "agua" of "agua! barco mas cercano a distancia".
std::string_view first_word_of(std::string_view phrase) {
    return phrase.substr(0, phrase.find('!'));
}

}  // namespace

Verdict compare_output(std::string_view expected, std::string_view found) {
    if (found == expected) return Verdict::accepted;
    if (!std::all_of(found.begin(), found.end(), is_valid_output)) {
        return Verdict::invalid_character;
    }
    return differ_only_in_looks(expected, found) ? Verdict::presentation_error
                                                 : Verdict::wrong_answer;
}

bool differ_only_in_looks(std::string_view one, std::string_view other) {
    while (!one.empty() || !other.empty()) {
        if (to_lower(take_word(one)) != to_lower(take_word(other))) return false;
    }
    return true;
}

void SolutionOutput::read(Source& source, std::size_t expected_size) {
    const std::size_t limit = expected_size + max_excess_output;
    std::array<char, block_size> block;
    while (!has_ended && text.size() < limit) {
        const std::size_t count =
            source.read(block.data(), std::min(block.size(), limit - text.size()));
        has_ended = count == 0;
        for (const char byte : std::string_view(block.data(), count)) {
            if (byte != '\n' || last_byte != '\r') text += byte == '\r' ? '\n' : byte;
            had_cr = had_cr || byte == '\r';
            last_byte = byte;
        }
    }
}

std::optional<Language> language_of(std::string_view text) {
    std::string word;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        if (index < text.size() && is_letter(text[index])) {
            word += to_lower(text[index]);
            continue;
        }
        for (const Edition& edition : editions) {
            if (word == first_word_of(edition.phrases.hit) ||
                word == first_word_of(edition.phrases.miss)) {
                return edition.language;
            }
        }
        word.clear();
    }
    return std::nullopt;
}

}  // namespace barquitos

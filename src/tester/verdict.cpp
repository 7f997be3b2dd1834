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

SolutionOutput::SolutionOutput(Source& source) : decoder_(source) { read_up_to(max_excess_output); }

void SolutionOutput::read_to_match(const std::string& expected) {
    read_up_to(expected.size() + max_excess_output);
}

void SolutionOutput::read_up_to(std::size_t limit) {
    std::string block(block_size, ' ');
    while (!ended_ && text_.size() < limit) {
        const std::size_t count =
            decoder_.read(block.data(), std::min(block.size(), limit - text_.size()));
        ended_ = count == 0;
        for (const char byte : std::string_view(block.data(), count)) {
            if (byte == '\n' && !text_.empty() && text_.back() == '\r') {
                text_.pop_back();
                had_crlf_ = true;
            }
            text_ += byte;
        }
    }
}

std::string SolutionOutput::notes() const {
    std::vector<std::string> undone;
    if (decoder_.encoding() != Encoding::plain) {
        undone.emplace_back(encoding_name(decoder_.encoding()));
    }
    if (had_crlf_) undone.emplace_back("CRLF line ends");
    std::string notes;
    if (!undone.empty()) {
        notes += "Note: ignored " + join(undone, " and ") + ", which Windows adds.\n";
    }
    if (!ended_) notes += "Note: the output was cut 1 MiB past the right answer's length.\n";
    return notes;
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

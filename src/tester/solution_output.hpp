// What a solution printed, less what Windows added: a byte-order mark, UTF-16 and CRLF.
#pragma once

#include <optional>
#include <string>

#include "common/language.hpp"
#include "text/decoder.hpp"

namespace barquitos {

// How far an output is read past the right answer's length.
constexpr std::size_t most_excess_output = 1U << 20U;

class SolutionOutput {
public:
    // Reads the first most_excess_output bytes, in which to look for the language.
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

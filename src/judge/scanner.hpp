// Cuts an X12847 input into letters and numbers.
//
// A word is what stands between spaces, commas and semicolons. It holds single letters and
// numbers in any mix ("a10", "3h"), as `cin >> letter >> number` would read them; any other word
// is malformed as a whole. The scanner never looks past the end of a word until it is asked to.
#pragma once

#include <string>

#include "text/text_reader.hpp"

namespace barquitos {

struct Token {
    enum class Kind { letter, number, malformed, end };
    Kind kind;
    int value;  // a lower-case letter, or a number
};

class Scanner {
public:
    explicit Scanner(TextReader& text) : text_(text) {}

    Token peek();
    void take() { position_ = token_end_; }

    // The word of the last token seen, and its line.
    const std::string& word() const { return word_; }
    LineNumber line() const { return line_; }
    bool at_word_start() const { return position_ == 0; }
    bool token_ends_word() const { return token_end_ == word_.size(); }
    bool between_words() const { return position_ == word_.size(); }

    // A fault at the next token, which should be that `part` of a ship or a shot.
    InputError unexpected(const std::string& part, const std::string& role);
    InputError error(LineNumber line, const std::string& cause) const;

private:
    bool read_word();
    bool is_separator(char character) const;

    TextReader& text_;
    std::string word_;
    LineNumber line_ = 1;
    bool is_malformed_ = false;
    std::size_t position_ = 0;
    std::size_t token_end_ = 0;
};

}  // namespace barquitos

#include "judge/scanner.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::size_t max_word_length = 64;

bool is_malformed(std::string_view word) {
    bool after_letter = false;
    for (const char character : word) {
        if (is_letter(character) ? after_letter : !is_digit(character)) return true;
        after_letter = is_letter(character);
    }
    return word.size() > max_word_length;
}

}  // namespace

Token Scanner::peek() {
    if (between_words() && !read_word()) return {Token::Kind::end, 0};
    if (is_malformed_) {
        token_end_ = word_.size();
        return {Token::Kind::malformed, 0};
    }
    if (is_letter(word_[position_])) {
        token_end_ = position_ + 1;
        return {Token::Kind::letter, to_lower(word_[position_])};
    }
    token_end_ = std::min(word_.find_first_not_of("0123456789", position_), word_.size());
    return {Token::Kind::number,
            *parse_small_integer(word_.substr(position_, token_end_ - position_))};
}

InputError Scanner::unexpected(const std::string& expected) {
    std::string found = "the end of the input";
    if (peek().kind != Token::Kind::end) found = in_quotes(word_);
    if (word_.size() > max_word_length) {
        found = "a token of over " + count_of(max_word_length, "character") + ", " + found;
    }
    return error(line_, "expected " + expected + ", found " + found);
}

InputError Scanner::error(LineNumber line, const std::string& cause) const {
    return InputError(text_.name(), line, cause);
}

bool Scanner::read_word() {
    word_.clear();
    position_ = token_end_ = 0;
    std::optional<char> character = text_.next();
    while (character && is_separator(*character)) character = text_.next();
    if (!character) return false;

    line_ = text_.line();
    for (; character && !is_separator(*character); character = text_.next()) {
        word_ += *character;
        if (word_.size() > max_word_length) break;
    }
    is_malformed_ = is_malformed(word_);
    if (!is_malformed_ && to_lower(word_) != word_) text_.forgive("a capital letter", line_);
    return true;
}

bool Scanner::is_separator(char character) const {
    if (character != ',' && character != ';') return is_space(character);
    text_.forgive(character == ',' ? "a comma" : "a semicolon", text_.line());
    return true;
}

}  // namespace barquitos

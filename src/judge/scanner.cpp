#include "judge/scanner.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::size_t max_word_length = 64;

// How much of the word is single letters and numbers.
std::size_t well_formed_length(std::string_view word) {
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool follows_letter = at > 0 && is_letter(word[at - 1]);
        if (is_letter(word[at]) ? follows_letter : !is_digit(word[at])) return at;
    }
    return word.size();
}

// Names what spoils a word such as "b-2" or "g5ok". Empty for one like "Ships", wrong as a whole.
std::string stray_part(std::string_view word) {
    const std::size_t at = well_formed_length(word);
    if (at == word.size() || (at == 1 && is_letter(word[at]))) return "";
    if (word[at] == '\0') return "a NUL byte (UTF-16 needs its byte-order mark)";
    const std::string character = visible(first_character(word.substr(at)));
    if (starts_with(character, "<U+")) {
        return "an invisible character, " + code_name(word.substr(at)) + ',';
    }
    return "a stray " + in_quotes(is_letter(word[at]) ? word.substr(at - 1) : character);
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

InputError Scanner::unexpected(const std::string& part, const std::string& role) {
    std::string found = peek().kind == Token::Kind::end ? "the end of the input" : in_quotes(word_);
    const std::string stray = stray_part(word_);
    if (word_.size() > max_word_length) {
        found = "a token of over " + count_of(max_word_length, "character") + ", " + found;
    } else if (!stray.empty()) {
        return error(line_, "expected " + role + ", found " + stray + " in " + found);
    }
    return error(line_, "expected " + part + " for " + role + ", found " + found);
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
    is_malformed_ = word_.size() > max_word_length || well_formed_length(word_) < word_.size();
    if (!is_malformed_ && to_lower(word_) != word_) text_.forgive("a capital letter", line_);
    return true;
}

bool Scanner::is_separator(char character) const {
    if (character != ',' && character != ';') return is_space(character);
    text_.forgive(character == ',' ? "a comma" : "a semicolon", text_.line());
    return true;
}

}  // namespace barquitos

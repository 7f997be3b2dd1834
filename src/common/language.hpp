// The three languages: the problem's editions, and the sentences that are said in each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "barquitos/phrases.hpp"
#include "common/ranges.hpp"

namespace barquitos {

enum class Language { es, en, ca };

struct Edition {
    Language language;
    std::string_view code;
    Phrases phrases;
    std::string_view board_name;  // of the typedef that its statement demands
};

// In the order of Language.
inline constexpr std::array<Edition, 3> editions = {{
    {Language::es, "es", spanish, "Tablero"},
    {Language::en, "en", english, "Board"},
    {Language::ca, "ca", catalan, "Tauler"},
}};

inline const Edition& edition_of(Language language) {
    return editions[static_cast<std::size_t>(language)];
}

inline std::optional<Language> language_named(std::string_view code) {
    for (const Edition& edition : editions) {
        if (edition.code == code) return edition.language;
    }
    return std::nullopt;
}

// In bytes, with its newline.
constexpr std::size_t longest_answer() {
    std::size_t phrase = 0;
    for (const Edition& edition : editions) {
        phrase = std::max({phrase, std::string_view(edition.phrases.hit).size(),
                           std::string_view(edition.phrases.miss).size()});
    }
    return phrase + std::string_view("j10  9\n").size();
}

// A sentence in the three languages. Each {} stands for a value.
class Message {
public:
    // A constexpr Message with a language missing, or with a {} missing, does not compile.
    constexpr Message(std::string_view es, std::string_view en, std::string_view ca)
        : texts_{es, en, ca} {
        for (const std::string_view text : texts_) {
            if (gaps_in(text) != gaps_in(en)) throw std::logic_error("translations differ");
        }
    }

    bool operator==(const Message& other) const { return texts_ == other.texts_; }

    std::string in(Language language, const std::vector<std::string>& values = {}) const {
        std::string_view rest = texts_[static_cast<std::size_t>(language)];
        std::string text;
        for (const std::string& value : values) {
            const std::size_t gap = rest.find("{}");
            if (gap == std::string_view::npos) break;
            text.append(rest.substr(0, gap)).append(value);
            rest.remove_prefix(gap + 2);
        }
        return text.append(rest);
    }

private:
    static constexpr int gaps_in(std::string_view text) {
        int gaps = 0;
        for (const char character : text) gaps += character == '{' ? 1 : 0;
        return gaps;
    }

    std::array<std::string_view, editions.size()> texts_;
};

struct Noun {
    Message one;
    Message many;
};

constexpr Noun row_noun = {{"fila", "row", "fila"}, {"filas", "rows", "files"}};
constexpr Noun column_noun = {{"columna", "column", "columna"},
                              {"columnas", "columns", "columnes"}};

// Words messages in one language.
class Translator {
public:
    explicit Translator(Language language) : language_(language) {}

    Language language() const { return language_; }

    // Each value is a string, or a number that is not negative.
    template <typename... Values>
    std::string text(const Message& message, const Values&... values) const {
        return message.in(language_, {as_text(values)...});
    }

    template <typename... Values>
    std::string line(const Message& message, const Values&... values) const {
        return text(message, values...) + '\n';
    }

    // "1 shot", "3 shots". The values are for a noun that has a {}.
    template <typename... Values>
    std::string count(std::uint64_t number, const Noun& noun, const Values&... values) const {
        return std::to_string(number) + ' ' + text(number == 1 ? noun.one : noun.many, values...);
    }

private:
    static std::string as_text(std::string_view text) { return std::string(text); }
    static std::string as_text(std::uint64_t number) { return std::to_string(number); }

    Language language_;
};

}  // namespace barquitos

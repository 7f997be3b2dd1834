// The three languages: the problem's editions, and the sentences that are said in each.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "barquitos/phrases.hpp"

namespace barquitos {

enum class Language { es, en, ca };

struct Edition {
    Language language;
    std::string_view code;
    std::string_view name;
    Phrases phrases;
};

// In the order of Language.
constexpr std::array<Edition, 3> editions = {{
    {Language::es, "es", "Spanish", spanish},
    {Language::en, "en", "English", english},
    {Language::ca, "ca", "Catalan", catalan},
}};

inline const Edition& edition_of(Language language) {
    return editions[static_cast<std::size_t>(language)];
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

}  // namespace barquitos

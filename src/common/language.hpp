// The three languages of the problem and of the games.
#pragma once

#include <array>
#include <string_view>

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

}  // namespace barquitos

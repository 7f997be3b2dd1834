#include "console/typed_line.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace barquitos {
namespace {

// Typographic quotes come with text copied from a statement. The only accent that a player may
// have to type is that of the Catalan submarine.
std::string plain_form(std::string text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> replacements = {
        {{"‘", " "},
         {"’", " "},
         {"“", " "},
         {"”", " "},
         {"«", " "},
         {"»", " "},
         {"í", "i"},
         {"Í", "i"},
         {"\xCC\x81", ""}}};
    for (const auto& [fancy, plain] : replacements) text = replace_all(text, fancy, plain);
    return to_lower(text);
}

bool separates_words(char character) {
    return is_space(character) ||
           std::string_view(",;'\"`()[]{}<>").find(character) != std::string_view::npos;
}

}  // namespace

TypedLine::TypedLine(std::string typed) : text(std::move(typed)) {
    char previous = ' ';
    for (const char character : plain_form(text)) {
        const bool starts_word = separates_words(previous) ||
                                 (is_letter(previous) && is_digit(character)) ||
                                 (is_digit(previous) && is_letter(character));
        previous = character;
        if (separates_words(character)) continue;
        if (starts_word) words.emplace_back();
        words.back() += character;
    }
}

bool TypedLine::starts_with(std::initializer_list<std::string_view> commands) const {
    return !words.empty() &&
           std::find(commands.begin(), commands.end(), words[0]) != commands.end();
}

bool TypedLine::is(std::initializer_list<std::string_view> commands) const {
    return words.size() == 1 && starts_with(commands);
}

}  // namespace barquitos

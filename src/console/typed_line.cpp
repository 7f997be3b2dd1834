#include "console/typed_line.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace barquitos {
namespace {

// Typographic quotes come with text copied from a statement. The accents are those in the names of
// ships and levels.
std::string plain_form(std::string text) {
    for (const char* quote : {"‘", "’", "“", "”", "«", "»"}) text = replace_all(text, quote, " ");
    for (const char* letter : {"á", "Á", "à", "À"}) text = replace_all(text, letter, "a");
    for (const char* letter : {"í", "Í"}) text = replace_all(text, letter, "i");
    for (const char* accent : {"\xCC\x80", "\xCC\x81"}) text = replace_all(text, accent, "");
    return to_lower(text);
}

// "b2h" and "b-2h" become "b 2 h".
std::string with_numbers_apart(std::string_view text) {
    std::string spaced;
    char previous = ' ';
    for (const char next : text) {
        if (previous == '-' && is_digit(next) && spaced.size() > 1 && is_letter(spaced.end()[-2])) {
            spaced.back() = ' ';
        }
        if (is_letter(previous) && is_digit(next)) spaced += ' ';
        if (is_digit(previous) && is_letter(next)) spaced += ' ';
        spaced += next;
        previous = next;
    }
    return spaced;
}

}  // namespace

TypedLine::TypedLine(std::string typed)
    : text(std::move(typed)),
      words(words_of(with_numbers_apart(plain_form(text)), ",;'\"`()[]{}<>")) {}

bool TypedLine::starts_with(std::initializer_list<std::string_view> commands) const {
    return !words.empty() && contains(commands, words[0]);
}

bool TypedLine::is(std::initializer_list<std::string_view> commands) const {
    return words.size() == 1 && starts_with(commands);
}

bool TypedLine::is_name(const Message& name) const {
    return any_of(editions, [&](const Edition& edition) {
        return is({plain_form(name.in(edition.language))});
    });
}

std::optional<std::size_t> chosen_level(const Arguments& arguments, const LevelNames& names) {
    const TypedLine given(arguments.value("--level").value_or(""));
    std::vector<std::string> in_english;
    for (const Message& name : names) {
        if (given.is_name(name)) return in_english.size();
        in_english.push_back(name.in(Language::en));
    }
    return arguments.choice("--level", in_english);
}

}  // namespace barquitos

// Tells which edition of the statement an output follows.
#pragma once

#include "tester/findings/finding.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

// "agua" of "agua! barco mas cercano a distancia".
inline std::string_view first_word_of(std::string_view phrase) {
    return phrase.substr(0, phrase.find('!'));
}

// The language of the text's first hit or miss word.
std::optional<Language> language_of(std::string_view text);

// "Has tocado 3 barcos" is no answer.
inline bool has_an_answer(std::string_view text) {
    return has_part(text, "!") && language_of(text);
}

// The names of the editions that have a word or a phrase in the start of the output.
std::vector<Value> editions_in(std::string_view output);

inline Language judged_language(std::optional<Language> asked, std::optional<Language> seen) {
    return asked.value_or(seen.value_or(Language::es));
}

// Which edition the answers are held to, and what chose it.
Finding edition_finding(std::optional<Language> asked, std::optional<Language> seen);

}  // namespace barquitos::tester

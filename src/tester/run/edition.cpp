#include "tester/run/edition.hpp"

#include "tester/findings/output_kinds.hpp"

namespace barquitos::tester {
namespace {

Message name_of(Language edition) {
    return kinds::edition_names[static_cast<std::size_t>(edition)];
}

}  // namespace

std::vector<Value> editions_in(std::string_view output) {
    const std::string text = to_lower(output.substr(0, block_size));
    std::vector<Value> names;
    for (const Edition& edition : editions) {
        const std::string_view miss = edition.phrases.miss;
        if (has_part(text, first_word_of(edition.phrases.hit)) ||
            has_part(text, first_word_of(miss)) || has_part(text, miss.substr(miss.find(' ')))) {
            names.emplace_back(name_of(edition.language));
        }
    }
    return names;
}

std::optional<Language> language_of(std::string_view text) {
    while (!text.empty()) {
        const std::string_view gap = take_while(text, [](char c) { return !is_letter(c); });
        if (has_part(gap, "\x1B[") && starts_with(text, "m")) text.remove_prefix(1);  // a colour
        const std::string word = to_lower(take_while(text, is_letter));
        for (const Edition& edition : editions) {
            if (word == first_word_of(edition.phrases.hit) ||
                word == first_word_of(edition.phrases.miss)) {
                return edition.language;
            }
        }
    }
    return std::nullopt;
}

Finding edition_finding(std::optional<Language> asked, std::optional<Language> seen) {
    const Message name = name_of(judged_language(asked, seen));
    if (asked) return Finding(kinds::edition_asked, {name});
    return Finding(seen ? kinds::edition_seen : kinds::edition_assumed, {name});
}

}  // namespace barquitos::tester

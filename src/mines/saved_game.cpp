#include "mines/saved_game.hpp"

#include "common/failure_reasons.hpp"
#include "mines/messages.hpp"
#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

std::string_view unquoted(std::string_view name) {
    constexpr std::array<std::array<std::string_view, 2>, 5> pairs = {
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}}};
    for (const auto& [opening, closing] : pairs) {
        const std::size_t quotes = opening.size() + closing.size();
        if (name.size() >= quotes && starts_with(name, opening) &&
            name.substr(name.size() - closing.size()) == closing) {
            return name.substr(opening.size(), name.size() - quotes);
        }
    }
    return name;
}

// "as" in "save as game.txt". Only Catalan has "a", which may start a name in any other language.
std::string_view without_preposition(std::string_view rest, bool is_catalan) {
    for (const std::string_view word : {"as", "to", "como", "en", "com a", "com", "a"}) {
        const bool is_there = starts_with(to_lower(rest) + ' ', std::string(word) + ' ');
        if (is_there && (word != "a" || is_catalan)) return trimmed(rest.substr(word.size()));
    }
    return rest;
}

bool is_usable(std::string_view name) {
    const auto is_control = [](char character) { return is_ascii(character) && character < ' '; };
    return !trimmed(name).empty() && !any_of(name, is_control);
}

// A damaged saved game, or one of a later version, may hold something that is worth keeping.
bool may_replace(const std::string& path) try {
    const PathKind kind = kind_of_path(path);
    if (kind != PathKind::regular_file) return kind != PathKind::other;
    File file(path, File::Mode::read);
    return load_game(file, path).is_saved_game;
} catch (const InputError&) {
    return false;
}

}  // namespace

std::string saved_text(const Minefield& field) {
    std::string text = std::string(format_name) + ' ' + std::string(format_version) + '\n';
    for (const Cell cell : field.size().cells()) {
        text +=
            (field.has_mine(cell) ? mine_symbols
                                  : safe_symbols)[static_cast<std::size_t>(field.covers()[cell])];
        if (cell.column == field.size().columns - 1) text += '\n';
    }
    return text;
}

// A pair of quotes around it is dropped, and ~/ is the home folder.
std::string file_name_in(std::string_view line) {
    line = trimmed(line);
    const bool is_catalan = starts_with(to_lower(line), "desar");
    // A word in quotes or brackets ends at a space.
    if (take_while(line, is_letter).empty()) take_word(line);
    if (line.find_first_of(",;") == 0) line.remove_prefix(1);
    const std::string name(unquoted(without_preposition(trimmed(line), is_catalan)));
    const std::string home = environment_variable(home_variable);
    return starts_with(name + '/', "~/") && !home.empty() ? home + name.substr(1) : name;
}

bool has_same_mines(const std::string& path, const Minefield& field) {
    File file(path, File::Mode::read);
    const Minefield saved = load_game(file, path).field;
    const Area cells = field.size().cells();
    return saved.size().cells().last == cells.last &&
           all_of(cells, [&](Cell cell) { return saved.has_mine(cell) == field.has_mine(cell); });
}

std::optional<std::string> refusal_to_save(const Translator& words, const std::string& path) try {
    if (!is_usable(path)) return words.line(messages::needs_a_file);
    if (!may_replace(path)) return words.line(messages::will_not_replace, visible(path));
    return std::nullopt;
} catch (const std::runtime_error& error) {
    return failed_save(words, path, error);
}

std::string failed_save(const Translator& words, const std::string& path,
                        const std::runtime_error& error) {
    return words.line(messages::save_failed, words.text(messages::cannot_write, visible(path),
                                                        words.text(reason_of(error))));
}

}  // namespace barquitos::mines

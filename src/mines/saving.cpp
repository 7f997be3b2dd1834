#include "mines/saving.hpp"

#include "mines/messages.hpp"
#include "mines/saved_game.hpp"
#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

std::string_view unquoted(std::string_view name) {
    constexpr std::array<std::array<std::string_view, 2>, 5> pairs = {
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}}};
    for (const auto& [opening, closing] : pairs) {
        const std::size_t quotes = opening.size() + closing.size();
        if (name.size() >= quotes && name.substr(0, opening.size()) == opening &&
            name.substr(name.size() - closing.size()) == closing) {
            return name.substr(opening.size(), name.size() - quotes);
        }
    }
    return name;
}

// The rest of the line as it was typed, less a pair of quotes around it.
std::string file_name_in(std::string_view line) {
    line = trimmed(line);
    // A command that begins with a quote or a bracket ends with one, and so at a space.
    const bool is_bare = is_letter(line[0]);
    while (!line.empty() && !is_letter(line[0])) line.remove_prefix(1);
    while (!line.empty() && (is_bare ? is_letter(line[0]) : !is_space(line[0]))) {
        line.remove_prefix(1);
    }
    if (line.substr(0, 1) == ",") line.remove_prefix(1);
    return std::string(unquoted(trimmed(line)));
}

bool is_usable(std::string_view name) {
    const auto is_control = [](char character) { return is_ascii(character) && character < ' '; };
    return !trimmed(name).empty() && std::none_of(name.begin(), name.end(), is_control);
}

// A damaged saved game, or one of a later version, may hold something that is worth keeping.
bool may_replace(const std::string& path) try {
    const PathKind kind = kind_of_path(path);
    if (kind != PathKind::regular_file) return kind == PathKind::nothing;
    File file(path, File::Mode::read);
    return load_game(file, path).is_saved_game;
} catch (const InputError&) {
    return false;
}

}  // namespace

void save_game(const Console& console, const Minefield& field, const TypedLine& line) try {
    const std::string path = file_name_in(line.text);
    if (!field.is_laid()) return console.say(mines_text::nothing_to_save);
    if (!is_usable(path)) return console.say(mines_text::needs_a_file);
    if (!may_replace(path)) return console.say(mines_text::will_not_replace, path);
    replace_file(path, saved_text(field));
    console.say(mines_text::saved, path);
} catch (const std::runtime_error& error) {
    console.say(mines_text::save_failed, std::string(error.what()));
}

}  // namespace barquitos

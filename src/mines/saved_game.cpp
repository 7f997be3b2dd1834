#include "mines/saved_game.hpp"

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

// What follows the command's word, less a pair of quotes around it. ~/ is the home folder.
std::string file_name_in(std::string_view line) {
    line = trimmed(line);
    // A word in quotes or brackets ends at a space.
    if (take_while(line, is_letter).empty()) take_word(line);
    if (line.find_first_of(",;") == 0) line.remove_prefix(1);
    const std::string name(unquoted(trimmed(line)));
    const std::string home = environment_variable(home_variable);
    return starts_with(name + '/', "~/") && !home.empty() ? home + name.substr(1) : name;
}

bool is_usable(std::string_view name) {
    const auto is_control = [](char character) { return is_ascii(character) && character < ' '; };
    return !trimmed(name).empty() && std::none_of(name.begin(), name.end(), is_control);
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

SaveResult save_game(const Console& console, const Minefield& field, const TypedLine& line) try {
    const std::string path = file_name_in(line.text);
    if (!field.is_laid()) return {console.line(messages::nothing_to_save)};
    if (!is_usable(path)) return {console.line(messages::needs_a_file)};
    if (!may_replace(path)) return {console.line(messages::will_not_replace, visible(path))};
    replace_file(path, saved_text(field));
    return {console.line(messages::saved, visible(path)), true};
} catch (const std::runtime_error& error) {
    return {console.line(messages::save_failed, error.what())};
}

}  // namespace barquitos::mines

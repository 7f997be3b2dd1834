#include "cli/mines/saving.hpp"

#include "cli/mines/messages.hpp"
#include "cli/mines/saved_game.hpp"
#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// The rest of the line as it was typed, less a pair of quotes around it.
std::string file_name_in(const TypedLine& line) {
    const std::string& command = line.words[0];
    std::string_view name = line.text;
    name.remove_prefix(std::min(to_lower(name).find(command), name.size() - command.size()) +
                       command.size());
    name = trimmed(name.substr(name.substr(0, 1) == "," ? 1 : 0));
    const bool is_quoted =
        name.size() >= 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
    return std::string(is_quoted ? name.substr(1, name.size() - 2) : name);
}

// A damaged saved game, or one of a later version, may hold something that is worth keeping.
bool may_replace(const std::string& path) try {
    if (kind_of_path(path) != PathKind::regular_file) {
        return kind_of_path(path) == PathKind::nothing;
    }
    File file(path, File::Mode::read);
    return load_game(file, path).is_saved_game;
} catch (const InputError&) {
    return false;
}

}  // namespace

void save_game(const Console& console, const Minefield& field, const TypedLine& line) try {
    const std::string path = file_name_in(line);
    if (!field.is_laid()) return console.say(mines_text::nothing_to_save);
    if (path.empty() || path.find('\0') != std::string::npos) {
        return console.say(mines_text::needs_a_file);
    }
    if (!may_replace(path)) return console.say(mines_text::will_not_replace, path);
    replace_file(path, saved_text(field));
    console.say(mines_text::saved, path);
} catch (const std::runtime_error& error) {
    console.say(mines_text::save_failed, std::string(error.what()));
}

}  // namespace barquitos

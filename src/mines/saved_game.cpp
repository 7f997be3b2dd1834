#include "mines/saved_game.hpp"

#include "mines/messages.hpp"
#include "platform/file.hpp"
#include "platform/paths.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace barquitos::mines {
namespace {

constexpr std::string_view format_name = "barquitos-mines";
constexpr std::string_view format_version = "1";

// By Cover: a safe cell, and then a mine. A mine is never open.
constexpr std::string_view safe_symbols = ".?o";
constexpr std::string_view mine_symbols = "*F";

class Loader {
public:
    Loader(Source& source, const std::string& name) : text_(source, name) {}

    LoadedGame load() {
        read_words();
        const bool is_saved_game = !words_.empty() && words_[0] == format_name;
        if (is_saved_game) {
            read_version();
        } else if (!words_.empty() && is_digit(words_[0][0])) {
            read_size();
        }
        for (; !words_.empty(); read_words()) add_row(join(words_, ""), is_saved_game);
        return {field(), is_saved_game};
    }

private:
    [[noreturn]] void refuse(const std::string& expected, const std::string& found) const {
        throw InputError(text_.name(), line_, "expected " + expected + ", found " + found);
    }

    // The next line that is not blank; no words at the end. One longer than any row comes cut.
    void read_words() {
        words_.clear();
        bool in_word = false;
        for (int length = 0; length <= max_field_side;) {
            const std::optional<char> character = text_.next();
            if (!character || (character == '\n' && !words_.empty())) return;
            const bool starts_word = !in_word;
            in_word = !is_space(*character);
            if (!in_word) continue;
            if (starts_word) words_.emplace_back();
            words_.back() += *character;
            line_ = text_.line();
            ++length;
        }
    }

    void read_version() {
        if (words_.size() < 2) refuse("a version after " + std::string(format_name), "none");
        words_.erase(words_.begin());
        if (const std::string version = join(words_, " "); version != format_version) {
            refuse("format version 1", "version " + visible(version.substr(0, 40)) +
                                           ", which this release cannot read");
        }
        read_words();
    }

    void read_size() {
        const auto side = [&](const std::string& word) {
            const std::uint64_t number = parse_integer<std::uint64_t>(word).value_or(0);
            if (words_.size() != 2 || number < 1 || number > max_field_side) {
                refuse("two numbers, rows and columns, from 1 to 99", in_quotes(join(words_, " ")));
            }
            return static_cast<std::size_t>(number);
        };
        stated_rows_ = side(words_.front());
        columns_ = side(words_.back());
        read_words();
    }

    void add_row(const std::string& row, bool is_saved_game) {
        const std::size_t stray = row.find_first_not_of(is_saved_game ? ".*oF?" : ".*");
        if (stray != std::string::npos) {
            refuse((is_saved_game ? "one of . * o F ? in column " : ". or * in column ") +
                       std::to_string(stray + 1),
                   in_quotes(row.substr(stray)));
        }
        if (row.size() > max_field_side) refuse("at most 99 columns", "more");
        if (columns_ == 0) columns_ = row.size();
        if (row.size() != columns_) {
            refuse(as_stated(columns_, "column"), std::to_string(row.size()));
        }
        if (rows_.size() == stated_rows_) refuse(as_stated(*stated_rows_, "row"), "more");
        if (rows_.size() == max_field_side) refuse("at most 99 rows", "more");
        rows_.push_back(row);
    }

    std::string as_stated(std::size_t count, std::string_view noun) const {
        return count_of(count, noun) +
               (stated_rows_ ? ", as the size line says" : ", as in the first row");
    }

    Minefield field() const {
        if (stated_rows_ && rows_.size() != stated_rows_) {
            refuse(as_stated(*stated_rows_, "row"), std::to_string(rows_.size()));
        }
        if (rows_.empty()) refuse("the rows of a board", "the end of the input");
        const Size size = {static_cast<int>(rows_.size()), static_cast<int>(columns_)};
        Layout mines(size);
        Grid<Cover> covers(size);
        for (const Cell cell : size.cells()) {
            const char symbol = rows_[cell.row][cell.column];
            mines[cell] = mine_symbols.find(symbol) != std::string_view::npos;
            covers[cell] =
                static_cast<Cover>((mines[cell] ? mine_symbols : safe_symbols).find(symbol));
        }
        if (mines.count(size.cells(), true) == 0) refuse("at least one mine", "none");
        if (mines.count(size.cells(), false) == 0) refuse("at least one safe cell", "none");
        return {mines, covers};
    }

    TextReader text_;
    std::vector<std::string> words_;
    LineNumber line_ = 1;
    std::optional<std::size_t> stated_rows_;
    std::size_t columns_ = 0;
    std::vector<std::string> rows_;
};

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

// What follows the command's word, less a pair of quotes around it.
std::string file_name_in(std::string_view line) {
    line = trimmed(line);
    // A word in quotes or brackets ends at a space.
    const bool is_bare = is_letter(line[0]);
    while (!line.empty() && (is_bare ? is_letter(line[0]) : !is_space(line[0]))) {
        line.remove_prefix(1);
    }
    if (line.find_first_of(",;") == 0) line.remove_prefix(1);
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

LoadedGame load_game(Source& source, const std::string& name) {
    return Loader(source, name).load();
}

std::string save_game(const Console& console, const Minefield& field, const TypedLine& line) try {
    const std::string path = file_name_in(line.text);
    if (!field.is_laid()) return console.line(messages::nothing_to_save);
    if (!is_usable(path)) return console.line(messages::needs_a_file);
    if (!may_replace(path)) return console.line(messages::will_not_replace, visible(path));
    replace_file(path, saved_text(field));
    return console.line(messages::saved, visible(path));
} catch (const std::runtime_error& error) {
    return console.line(messages::save_failed, error.what());
}

}  // namespace barquitos::mines

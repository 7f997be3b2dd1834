// Plays a game on one screen, with the arrow keys and the mouse.
#include <chrono>

#include "console/game.hpp"
#include "console/grid_drawing.hpp"
#include "console/terminal.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr Message confirm_quit = {"¿Salir y dejar esta partida? (s/n)", "Quit this game? (y/n)",
                                  "Vols sortir i deixar aquesta partida? (s/n)"};
constexpr Message confirm_new = {"¿Dejar esta partida y empezar otra? (s/n)",
                                 "Leave this game for a new one? (y/n)",
                                 "Vols deixar aquesta partida i començar-ne una altra? (s/n)"};
constexpr Message ask_name = {"Guardar en (Esc cancela): {}_", "Save as (Esc cancels): {}_",
                              "Desa a (Esc cancel·la): {}_"};
constexpr Message keys_at_end = {"n nueva partida, q salir", "n new game, q quit",
                                 "n nova partida, q sortir"};
constexpr Message undo_at_end = {"u deshacer, ", "u undo, ", "u desfer, "};
constexpr Message any_key = {"Pulsa una tecla para volver.", "Press any key to go back.",
                             "Prem una tecla per tornar."};
constexpr Message too_small = {
    "La ventana es demasiado pequeña: necesita {} columnas y {} filas. q sale.",
    "The window is too small: it needs {} columns and {} rows. q quits.",
    "La finestra és massa petita: calen {} columnes i {} files. q surt."};

// Below the board. In a narrow window its lines wrap.
int rows_for_text(int columns) { return columns >= 80 ? 6 : 9; }

// Moves a range of `length` from `first` just enough to take in `low` to `high`, or else `focus`.
int scrolled(int first, int length, int low, int high, int focus, int total) {
    first = std::min(std::max(first, high - length + 1), low);
    return std::clamp(std::clamp(first, focus - length + 1, focus), 0, total - length);
}

class CursorMode {
public:
    CursorMode(Console& console, const NewGame& new_game)
        : console_(console), new_game_(new_game), terminal_(console.streams()) {}

    void run(const Reply& first_game) {
        start(first_game);
        for (std::optional<Key> key = next_key(); key; key = next_key()) {
            const char letter = to_lower(key->character);
            if (letter == 'q') {
                if (confirms(confirm_quit, "ysq")) return;
            } else if (letter == 'n') {
                if (confirms(confirm_new, "ys")) start(new_game_());
            } else if (letter == '?') {
                is_help_shown_ = true;
                next_key(console_.text(any_key));
                is_help_shown_ = false;
            } else if (fits_) {
                play(*key);
            }
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    void start(const Reply& game) {
        cursor_ = {0, 0};
        played_ = {};
        take(game);
    }

    void take(const Reply& reply) {
        if (reply.next_phase) game_ = reply.next_phase;
        cursor_ = reply.hinted.value_or(cursor_);
        news_ = reply.news;
    }

    bool is_in_progress() const { return game_->has_begun() && !game_->is_over(); }

    void play(const Key& key) {
        is_pointing_ = key.kind == Key::Kind::left_click || key.kind == Key::Kind::right_click;
        if (key.kind == Key::Kind::move || key.kind == Key::Kind::page) {
            const int rows =
                key.kind == Key::Kind::page ? visible_.last.row - visible_.first.row + 1 : 1;
            const Cell last = game_->size().cells().last;
            cursor_ = {std::clamp(cursor_.row + rows * key.place.row, 0, last.row),
                       std::clamp(cursor_.column + key.place.column, 0, last.column)};
        } else if (!is_pointing_) {
            press(key.character == '\r' || key.character == '\n' ? ' ' : to_lower(key.character));
        } else if (const std::optional<Cell> cell = cell_at(key.place)) {
            cursor_ = *cell;
            press(key.kind == Key::Kind::left_click ? ' ' : Game::right_click);
        }
    }

    void press(char key) {
        std::string line = game_->line_for(key, cursor_);
        if (!line.empty() && line.back() == ' ') {
            const std::string name = ask_for_name();
            line = name.empty() ? "" : line + name;
        }
        if (!line.empty()) take(game_->handle(TypedLine(line)));
    }

    // A bar between two cells is neither.
    std::optional<Cell> cell_at(Cell place) const {
        const Cell offset = {place.row - origin_.row, place.column - origin_.column};
        const Cell cell = {visible_.first.row + offset.row,
                           visible_.first.column + offset.column / 2};
        if (offset.column % 2 != 0 || !visible_.contains(cell)) return std::nullopt;
        return cell;
    }

    bool confirms(const Message& question, std::string_view yes) {
        if (!is_in_progress()) return true;
        std::optional<Key> key = next_key(console_.text(question));
        while (key && key->kind == Key::Kind::paste) key = next_key(console_.text(question));
        return !key || yes.find(to_lower(key->character)) != std::string_view::npos;
    }

    // Empty if it is cancelled.
    std::string ask_for_name() {
        std::string name;
        while (const std::optional<Key> key = next_key(console_.text(ask_name, visible(name)))) {
            const char byte = key->character;
            if (byte == '\r' || byte == '\n') return name;
            if (byte == escape_key) break;
            const std::string_view pasted = trimmed(key->pasted);
            name += pasted.substr(0, pasted.find_first_of("\r\n"));
            if (byte == '\b' || byte == '\x7F') {
                while (!name.empty() && continues_a_character(name.back())) name.pop_back();
                if (!name.empty()) name.pop_back();
            } else if (static_cast<unsigned char>(byte) >= ' ') {
                name += byte;
            }
        }
        return "";
    }

    // Keeps the screen and the clock up to date until a known key comes. A `question` takes the
    // place of the line of keys.
    std::optional<Key> next_key(const std::string& question = "") {
        while (true) {
            draw(question.empty() ? key_line() : question);
            const Clock::time_point before = Clock::now();
            const std::optional<Key> key = terminal_.next_key();
            const Clock::duration waited = Clock::now() - before;
            const bool was_suspended = waited > std::chrono::seconds(1);
            if (is_in_progress() && !was_suspended) played_ += waited;
            if (!key || key->kind != Key::Kind::unknown) return key;
        }
    }

    std::string key_line() {
        if (!game_->is_over()) return console_.text(game_->guide().key_line);
        return (game_->line_for('u', cursor_).empty() ? "" : console_.text(undo_at_end)) +
               console_.text(keys_at_end);
    }

    // Shows the cursor's surroundings too, but moves nothing from under the mouse.
    void scroll(WindowSize window) {
        const Size size = game_->size();
        const int rows = std::clamp(window.rows - rows_for_text(window.columns) - 2, 1, size.rows);
        const int columns = std::clamp((window.columns - 4) / 2, 1, size.columns);
        const Area near = size.around(cursor_, is_pointing_ ? 0 : 2);
        const Cell first = {scrolled(visible_.first.row, rows, near.first.row, near.last.row,
                                     cursor_.row, size.rows),
                            scrolled(visible_.first.column, columns, near.first.column,
                                     near.last.column, cursor_.column, size.columns)};
        visible_ = game_->can_scroll()
                       ? Area{first, {first.row + rows - 1, first.column + columns - 1}}
                       : size.cells();
    }

    void draw(const std::string& last_line) {
        const WindowSize window = terminal_.size();
        scroll(window);
        const View view = {visible_, cursor_, static_cast<int>(played_ / std::chrono::seconds(1))};
        auto [lines, origin] = game_->picture(view);
        origin_ = origin;
        const int height = static_cast<int>(lines.size());
        const int width = widest(lines);
        fits_ = window.columns >= width && window.rows >= height + rows_for_text(window.columns);

        const std::vector<std::string> footer = wrapped(last_line, window.columns);
        const int room = std::max(window.rows - static_cast<int>(footer.size()), 1);
        if (is_help_shown_) {
            lines = wrapped(console_.text(game_->guide().key_help), window.columns);
        } else if (!fits_) {
            lines = wrapped(console_.text(too_small, width, height + rows_for_text(width)),
                            window.columns);
        } else {
            const std::vector<std::string> text = caption(view, {room - height, window.columns});
            lines.insert(lines.end(), text.begin(), text.end());
        }
        lines.resize(room);
        lines.insert(lines.end(), footer.begin(), footer.end());
        terminal_.draw(lines, {origin_.row + cursor_.row - visible_.first.row,
                               origin_.column + 2 * (cursor_.column - visible_.first.column)});
    }

    // Too much news loses its middle: the first line tells of the player's own move.
    std::vector<std::string> caption(const View& view, WindowSize room) const {
        for (std::vector<std::string> news = split(news_, '\n');; news.erase(news.begin() + 1)) {
            const std::string text =
                game_->caption(news.empty() ? "" : join(news, "\n") + '\n', view);
            std::vector<std::string> lines = wrapped(text, room.columns);
            if (static_cast<int>(lines.size()) <= room.rows || news.size() < 2) return lines;
        }
    }

    Console& console_;
    const NewGame& new_game_;
    Terminal terminal_;
    std::shared_ptr<Game> game_;
    std::string news_;
    Cell cursor_ = {};
    Area visible_ = {};
    Cell origin_ = {};
    Clock::duration played_ = {};
    bool is_pointing_ = false;
    bool is_help_shown_ = false;
    bool fits_ = false;
};

}  // namespace

void play_by_cursor(Console& console, const Reply& first_game, const NewGame& new_game) {
    CursorMode(console, new_game).run(first_game);
}

}  // namespace barquitos

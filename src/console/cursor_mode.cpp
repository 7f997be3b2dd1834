// Plays a game on one screen, with the arrow keys and the mouse.
#include <chrono>

#include "console/grid_drawing.hpp"
#include "console/layout.hpp"
#include "console/session.hpp"
#include "console/terminal.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr Message ask_name = {"Guardar en (Esc cancela): {}_", "Save as (Esc cancels): {}_",
                              "Desa a (Esc cancel·la): {}_"};
constexpr Message ask_other_name = {"Guardar en (Intro usa {}, Esc cancela): {}_",
                                    "Save as (Enter takes {}, Esc cancels): {}_",
                                    "Desa a (Retorn usa {}, Esc cancel·la): {}_"};
constexpr Message any_key = {"Pulsa una tecla para seguir.", "Press any key to go on.",
                             "Prem una tecla per continuar."};
constexpr Message moving_help = {
    "Las flechas mueven el cursor; con Ctrl o Mayús, saltan cinco casillas.\n"
    "Inicio y Fin van a los extremos de la fila; RePág y AvPág mueven una pantalla.\n"
    "h: pista; n: nueva partida; q: salir; Ctrl-L: redibujar.",
    "The arrows move the cursor; with Ctrl or Shift, they jump five cells.\n"
    "Home and End go to the ends of the row; PageUp and PageDown move by a screen.\n"
    "h: hint; n: new game; q: quit; Ctrl-L: redraw.",
    "Les fletxes mouen el cursor; amb Ctrl o Maj, salten cinc caselles.\n"
    "Inici i Fi van als extrems de la fila; RePàg i AvPàg mouen una pantalla.\n"
    "h: pista; n: nova partida; q: sortir; Ctrl-L: redibuixar."};

constexpr char ctrl_d = '\x04';

bool is_enter(const Key& key) { return key.character == '\r' || key.character == '\n'; }

bool is_click(const Key& key) {
    return key.kind == Key::Kind::left_click || key.kind == Key::Kind::middle_click ||
           key.kind == Key::Kind::right_click;
}

class CursorMode {
public:
    CursorMode(Console& console, Session& session)
        : console_(console), session_(session), terminal_(console.streams()), layout_(console) {}

    void run(const Reply& first_game) {
        latest_ = first_game;
        while (!session_.has_ended() && has_keys_) {
            if (session_.expects_yes_or_no()) {
                answer();
            } else if (const std::optional<Key> key = next_key()) {
                obey(*key);
            }
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    const Game& game() const { return session_.game(); }

    // A question takes a whole line, as in typed play, so that no letter of a word is taken for a
    // key.
    void answer() {
        const std::string question =
            session_.question().empty() ? game().key_line() : session_.question();
        const std::optional<std::string> line =
            read_line([&](const std::string& typed) { return question + ' ' + typed + '_'; });
        const TypedLine answer(line.value_or("no"));
        if (answer.asks_for_help()) return show_help();
        if (has_keys_) take(answer);
    }

    void obey(Key key) {
        key.character = to_lower(key.character);
        if (key.kind == Key::Kind::paste) return;
        if (key.character == 'q' || key.character == ctrl_d) return take(TypedLine("quit"));
        if (key.character == 'n') return take(TypedLine("new"));
        if (key.character == '?') return show_help();
        if (layout_.fits()) play(key);
    }

    void take(const TypedLine& line) {
        const Reply reply = session_.take(line);
        if (!reply.news.empty() || reply.next_phase) latest_ = reply;
        if (reply.next_phase) is_pointing_ = false;
        if (reply.is_new_game) {
            ui_ = {};
            played_ = {};
        }
        ui_.cursor = reply.hinted.value_or(ui_.cursor);
        if (reply.usual_file) save_as(*reply.usual_file);
    }

    void play(Key key) {
        is_pointing_ = is_click(key);
        if (key.kind == Key::Kind::move) return move(key.place);
        if (key.kind == Key::Kind::page) return move({key.place.row * layout_.visible_rows(), 0});
        if (is_click(key)) {
            const std::optional<Cell> cell = layout_.cell_at(key.place);
            if (!cell) return;
            ui_.cursor = *cell;
        }
        if (is_enter(key) || key.kind == Key::Kind::left_click) key = {Key::Kind::character, ' '};
        if (const std::optional<TypedLine> line = game().interpret(key, ui_)) take(*line);
    }

    void move(Cell step) {
        const Cell last = game().size().cells().last;
        ui_.cursor = {std::clamp(ui_.cursor.row + step.row, 0, last.row),
                      std::clamp(ui_.cursor.column + step.column, 0, last.column)};
    }

    // In as many pages as the window needs.
    void show_help() {
        const WindowSize window = terminal_.size();
        const std::vector<std::string> bottom = wrapped(console_.text(any_key), window.columns);
        std::vector<std::string> rest = wrapped(
            console_.line(game().guide().key_help) + console_.line(moving_help), window.columns);
        const int page_rows = std::max(window.rows - static_cast<int>(bottom.size()), 1);
        while (!rest.empty()) {
            terminal_.draw(stacked(rest, bottom, window.rows), {0, 0});
            const std::optional<Key> key = timed_key();
            if (!key) return;
            if (key->kind == Key::Kind::unknown || key->kind == Key::Kind::paste) continue;
            rest.erase(rest.begin(),
                       rest.begin() + std::min(page_rows, static_cast<int>(rest.size())));
        }
    }

    // Enter alone takes the `usual` name, if there is one.
    void save_as(const std::string& usual) {
        const std::optional<std::string> name = read_line([&](const std::string& typed) {
            return usual.empty() ? console_.text(ask_name, typed)
                                 : console_.text(ask_other_name, visible(usual), typed);
        });
        if (name && !(*name + usual).empty()) take(TypedLine("save as " + *name));
    }

    // Returns nothing if it is cancelled. A pasted text gives its first line.
    std::optional<std::string> read_line(
        const std::function<std::string(const std::string&)>& prompt) {
        std::string line;
        while (const std::optional<Key> key = next_key(prompt(visible(line)))) {
            const char byte = key->character;
            if (is_enter(*key)) return line;
            if (byte == escape_key || byte == ctrl_d) break;
            const std::string_view pasted = trimmed(key->pasted);
            line += pasted.substr(0, pasted.find_first_of("\r\n"));
            if (byte == '\b' || byte == '\x7F') {
                while (!line.empty() && continues_a_character(line.back())) line.pop_back();
                if (!line.empty()) line.pop_back();
            } else if (static_cast<unsigned char>(byte) >= ' ') {
                line += byte;
            }
        }
        return std::nullopt;
    }

    // Keeps the screen and the clock up to date until a known key comes. A `question` takes the
    // place of the line of keys.
    std::optional<Key> next_key(const std::string& question = "") {
        while (true) {
            const int seconds = static_cast<int>(played_ / std::chrono::seconds(1));
            const std::vector<std::string> lines = layout_.arrange(
                {game(), latest_, ui_, seconds, question, is_pointing_}, terminal_.size());
            terminal_.draw(lines, layout_.place_of(ui_.cursor));
            std::optional<Key> key = timed_key();
            if (!key || key->kind != Key::Kind::unknown) return key;
        }
    }

    // Adds the wait to the time played.
    std::optional<Key> timed_key() {
        const Clock::time_point before = Clock::now();
        std::optional<Key> key = terminal_.next_key();
        has_keys_ = key.has_value();
        const Clock::duration waited = Clock::now() - before;
        const bool was_suspended = waited > std::chrono::seconds(1);
        if (game().is_in_progress() && !was_suspended) played_ += waited;
        return key;
    }

    Console& console_;
    Session& session_;
    Terminal terminal_;
    ScreenLayout layout_;
    Reply latest_;
    Ui ui_;
    bool has_keys_ = true;  // until the terminal goes away
    Clock::duration played_ = {};
    bool is_pointing_ = false;
};

}  // namespace

void play_by_cursor(Console& console, Session& session, const Reply& first_game) {
    CursorMode(console, session).run(first_game);
}

}  // namespace barquitos

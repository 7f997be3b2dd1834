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
constexpr std::chrono::milliseconds wait_before_leaving(400);
constexpr std::chrono::seconds longest_pause_in_a_word(2);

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
        while (!session_.has_ended()) {
            std::optional<Key> key = next_key(session_.question());
            if (!key) return;
            key->character = to_lower(key->character);
            if (key->character == ctrl_d) key->character = 'q';
            if (key->kind != Key::Kind::paste && !ends_answer(*key) && !answers(*key)) obey(*key);
        }
        // The rest of a "yes" would reach the shell.
        while (!answer_.empty() && Clock::now() - answered_at_ < wait_before_leaving) {
            const std::optional<Key> key = terminal_.next_key();
            if (!key || (key->kind != Key::Kind::unknown && !ends_answer(*key))) return;
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    const Game& game() const { return session_.game(); }

    bool has_a_use(const Key& key) const {
        Ui ui = ui_;
        const bool is_a_move = !std::holds_alternative<std::monostate>(game().interpret(key, ui));
        return is_a_move || ui.orientation != ui_.orientation || ui.cursor != ui_.cursor ||
               has_part("qn?", {&key.character, 1});
    }

    // The first letter answers a question, but people go on to type a word or two, and Enter. Only
    // straight after a whole answer does a key have its usual use.
    bool ends_answer(const Key& key) {
        if (answer_.empty()) return false;
        const bool is_whole = is_one_of(answer_, "y n s yes no si sí");
        const bool is_text = is_whole
                                 ? !has_a_use(key) || (key.character == ' ' && answer_.size() > 1)
                                 : Clock::now() - answered_at_ < longest_pause_in_a_word;
        const bool goes_on = is_text && key.kind == Key::Kind::character && !is_enter(key);
        answer_ = goes_on ? answer_ + key.character : "";
        answered_at_ = Clock::now();
        return goes_on || is_enter(key);
    }

    // At a question, Space, Enter and a click are a no, since they could open a mine. Any other key
    // is a no too, and then does what it always does.
    bool answers(const Key& key) {
        if (!session_.expects_yes_or_no()) return false;
        const TypedLine letter({key.character});
        const bool is_answer = console_.is_yes(letter) || letter.is_no();
        if (!is_answer && session_.question().empty()) return false;
        if (is_answer || (is_letter(key.character) && !has_a_use(key))) answer_ = letter.text;
        answered_at_ = Clock::now();
        take(is_answer ? letter : TypedLine("no"));
        return is_answer || key.character == ' ' || is_enter(key) || is_click(key);
    }

    void obey(const Key& key) {
        if (key.character == 'q') return take(TypedLine("quit"));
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
        const Intent intent = game().interpret(key, ui_);
        if (const TypedLine* const line = std::get_if<TypedLine>(&intent)) {
            take(*line);
        } else if (const auto* const file = std::get_if<AskFileName>(&intent)) {
            if (const std::optional<std::string> name = ask_for_name(file->usual)) {
                take(TypedLine("save as " + *name));
            }
        }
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

    // Nothing if it is cancelled. A pasted text gives its first line.
    std::optional<std::string> ask_for_name(const std::string& usual) {
        std::string name;
        const auto question = [&] {
            return usual.empty() ? console_.text(ask_name, visible(name))
                                 : console_.text(ask_other_name, visible(usual), visible(name));
        };
        while (const std::optional<Key> key = next_key(question())) {
            const char byte = key->character;
            if (is_enter(*key) && !(name + usual).empty()) return name;
            if (is_enter(*key) || byte == escape_key) break;
            const std::string_view pasted = trimmed(key->pasted);
            name += pasted.substr(0, pasted.find_first_of("\r\n"));
            if (byte == '\b' || byte == '\x7F') {
                while (!name.empty() && continues_a_character(name.back())) name.pop_back();
                if (!name.empty()) name.pop_back();
            } else if (static_cast<unsigned char>(byte) >= ' ') {
                name += byte;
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
    std::string answer_;  // the letters of one that may not have ended
    Clock::time_point answered_at_;
    Clock::duration played_ = {};
    bool is_pointing_ = false;
};

}  // namespace

void play_by_cursor(Console& console, Session& session, const Reply& first_game) {
    CursorMode(console, session).run(first_game);
}

}  // namespace barquitos

// Plays a game with typed lines, drawing the board again after each move.
#include "console/grid_drawing.hpp"
#include "console/session.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr Message too_narrow = {"Aviso: el tablero necesita {} columnas.",
                                "Warning: the board needs {} columns.",
                                "Avís: el tauler necessita {} columnes."};

// Returns the board and its caption, as typed lines show them.
std::string screen_of(const Console& console, const Game& game, const std::string& news) {
    const View view = {game.size().cells()};
    const std::vector<std::string> lines = game.picture(view).lines;
    const int columns = console.streams().out.window_size().columns;
    const bool is_cut = columns > 0 && columns < widest(lines);
    const bool offers_more = game.is_over() && console.has_person() && !console.has_cursor();
    return '\n' + join(lines, "\n") + '\n' +
           (is_cut ? console.line(too_narrow, widest(lines)) : "") + game.caption(news, view) +
           (offers_more ? game.what_next() : "");
}

void play_by_lines(Console& console, Session& session) {
    console.write(screen_of(console, session.game(), ""));
    while (console.has_person() || !session.game().is_over()) {
        const std::string question = session.question().empty() ? "" : session.question() + '\n';
        console.write(question);
        const std::optional<TypedLine> line =
            console.ask(console.line(session.game().guide().typed_help) + question);
        const Reply reply = line ? session.take(*line) : Reply();
        if (!line || session.has_ended()) return console.say_goodbye();
        console.write(reply.changes_board ? screen_of(console, session.game(), reply.news)
                                          : reply.news);
    }
}

}  // namespace

void play(Console& console, const Reply& first_game, const NewGame& new_game) {
    Session session(console, first_game, new_game);
    if (!console.has_cursor()) return play_by_lines(console, session);
    play_by_cursor(console, session, first_game);
    // The terminal has taken its old screen back.
    if (session.game().is_over()) {
        console.write(screen_of(console, session.game(), "") + session.welcome());
    }
}

}  // namespace barquitos

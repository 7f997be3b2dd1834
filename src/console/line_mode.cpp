// Plays a game with typed lines, drawing the board again after each move.
#include "console/game.hpp"
#include "console/grid_drawing.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr Message too_narrow = {"Aviso: el tablero necesita {} columnas.",
                                "Warning: the board needs {} columns.",
                                "Avís: el tauler necessita {} columnes."};

std::string screen_of(const Console& console, const Game& game, const std::string& news) {
    const View view = {game.size().cells()};
    const std::vector<std::string> lines = game.picture(view).lines;
    const int columns = console.streams().out.window_size().columns;
    const bool is_cut = columns > 0 && columns < widest(lines);
    return '\n' + join(lines, "\n") + '\n' +
           (is_cut ? console.line(too_narrow, widest(lines)) : "") + game.caption(news, view);
}

// Nothing if the player quits.
std::optional<Reply> next_reply(Console& console, Game& game, const NewGame& new_game) {
    const Reply board_again = {"", true};
    const std::optional<TypedLine> line = console.ask(console.line(game.guide().typed_help));
    if (!line) return std::nullopt;
    if (trimmed(line->text).empty()) return board_again;
    if (!line->is({"new", "n", "nueva", "nuevo", "nova", "nou"})) return game.handle(*line);
    if (!game.asks_before_leaving()) return new_game();
    console.say(confirm_new);
    const std::optional<TypedLine> answer = console.ask(console.line(confirm_new));
    if (!answer) return std::nullopt;
    return answer->is({"y", "yes", "s", "si"}) ? new_game() : board_again;
}

}  // namespace

void play(Console& console, const Reply& first_game, const NewGame& new_game) {
    if (console.has_cursor()) return play_by_cursor(console, first_game, new_game);
    std::shared_ptr<Game> game = first_game.next_phase;
    console.write(screen_of(console, *game, ""));
    while (!game->is_over()) {
        const std::optional<Reply> reply = next_reply(console, *game, new_game);
        if (!reply) return;
        if (reply->next_phase) game = reply->next_phase;
        console.write(reply->changes_board ? screen_of(console, *game, reply->news) : reply->news);
    }
}

}  // namespace barquitos

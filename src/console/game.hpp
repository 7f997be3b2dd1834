// A game as its two front ends see it. Keys and clicks become typed lines, so a move is made in one
// place.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "barquitos/ship.hpp"
#include "common/grid.hpp"
#include "console/console.hpp"
#include "console/keys.hpp"

namespace barquitos {

constexpr Message keys_at_end = {"n nueva partida, q salir", "n new game, q quit",
                                 "n nova partida, q sortir"};
constexpr Message confirm_new = {"¿Dejar esta partida y empezar otra? (s/n)",
                                 "Leave this game for a new one? (y/n)",
                                 "Vols deixar aquesta partida i començar-ne una altra? (s/n)"};

// What keys change under --cursor that is no part of the game.
struct Ui {
    Cell cursor = {};
    Orientation orientation = Orientation::horizontal;  // of the next ship
    bool shows_mines = false;                           // after a loss
};

// What a key asks for: nothing, a move, or a name to type after `save`.
struct AskFileName {};
using Intent = std::variant<std::monostate, TypedLine, AskFileName>;

struct View {
    Area visible;
    std::optional<Ui> ui = {};  // nothing when lines are typed
    int seconds_played = 0;

    std::optional<Cell> cursor() const { return ui ? std::optional(ui->cursor) : std::nullopt; }
};

struct Picture {
    std::vector<std::string> lines;
    Cell origin;         // the line and column of the first visible cell that the cursor can be on
    int cell_width = 2;  // with its bar
};

class Game;

struct Reply {
    std::string news;
    bool changes_board = false;
    std::optional<Cell> hinted = {};
    std::shared_ptr<Game> next_phase = {};  // takes this game's place
    std::string summary = {};  // the news in short, for a window that cannot hold it all
};

class Game {
public:
    struct Guide {
        Message typed_help;
        Message key_help;
    };

    Game(Console& console, Size size, const Guide& guide)
        : console_(console), size_(size), guide_(guide) {}
    virtual ~Game() = default;

    virtual Reply handle(const TypedLine& line) = 0;
    // Letters come in lower case, and Enter and a left click come as Space.
    virtual Intent interpret(const Key& key, Ui& ui) const = 0;
    virtual std::string key_line() const = 0;

    virtual Picture picture(const View& view) const = 0;
    // The lines below the picture, with the news among them.
    virtual std::string caption(const std::string& news, const View& view) const = 0;
    virtual bool can_scroll() const { return false; }
    virtual bool has_begun() const = 0;
    virtual bool is_over() const = 0;
    virtual bool is_saved() const { return false; }

    bool is_in_progress() const { return has_begun() && !is_over(); }
    bool asks_before_leaving() const { return is_in_progress() && !is_saved(); }
    Size size() const { return size_; }
    const Guide& guide() const { return guide_; }

protected:
    Console& console_;

private:
    Size size_;
    Guide guide_;
};

// Gives a line of welcome and, as its next phase, a game.
using NewGame = std::function<Reply()>;

// With typed lines, until the game is over, or under --cursor, until the player quits.
void play(Console& console, const Reply& first_game, const NewGame& new_game);
void play_by_cursor(Console& console, const Reply& first_game, const NewGame& new_game);

}  // namespace barquitos

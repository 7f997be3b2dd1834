// A game as its two front ends see it. Keys and clicks become typed lines, so a move is made in one
// place.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "barquitos/ship.hpp"
#include "common/grid.hpp"
#include "console/console.hpp"
#include "console/keys.hpp"

namespace barquitos {

constexpr Message keys_at_end = {"n nueva partida, q salir", "n new game, q quit",
                                 "n nova partida, q sortir"};
constexpr Message lines_at_end = {"Escribe nueva para jugar otra partida, o salir.",
                                  "Type new for another game, or quit.",
                                  "Escriu nova per jugar una altra partida, o sortir."};

// What keys change under --cursor that is no part of the game.
struct Ui {
    Cell cursor = {};
    Orientation orientation = Orientation::horizontal;  // of the next ship
};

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
struct Reply;

struct Question {
    std::string text;
    std::function<Reply()> on_yes;
};

struct Reply {
    std::string news;
    bool changes_board = false;
    std::optional<Cell> hinted = {};
    std::shared_ptr<Game> next_phase = {};  // takes this game's place
    std::string summary = {};  // the news in short, for a window that cannot hold it all
    bool is_new_game = false;  // then the news is its welcome
    Question question = {};
    bool is_understood = true;  // the line was a command, even if it was refused
    // If it is set, --cursor asks for a file to save in. Enter alone takes this one, unless empty.
    std::optional<std::string> usual_file = {};
};

inline Reply not_understood(std::string advice) {
    Reply reply = {std::move(advice)};
    reply.is_understood = false;
    return reply;
}

inline Reply asking(std::string question, std::function<Reply()> on_yes) {
    Reply reply;
    reply.question = {std::move(question), std::move(on_yes)};
    return reply;
}

inline Reply welcoming(std::string welcome, std::shared_ptr<Game> game) {
    return {std::move(welcome), true, std::nullopt, std::move(game), "", true};
}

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
    virtual std::optional<TypedLine> interpret(const Key& key, Ui& ui) const = 0;
    virtual std::string key_line() const = 0;

    virtual Picture picture(const View& view) const = 0;
    // The lines below the picture, with the news among them.
    virtual std::string caption(const std::string& news, const View& view) const = 0;
    virtual bool can_scroll() const { return false; }
    virtual bool has_begun() const = 0;
    virtual bool is_over() const = 0;
    virtual bool is_saved() const { return false; }
    // Stands before a question that would lose the game, if the game can be saved.
    virtual std::string unsaved_note() const { return ""; }
    virtual bool is_asking() const { return false; }  // then `handle` takes a yes or a no
    // What can be typed once it is over.
    virtual std::string what_next() const { return console_.line(lines_at_end); }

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

}  // namespace barquitos

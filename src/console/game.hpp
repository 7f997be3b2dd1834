// A game as its two front ends see it. Keys and clicks become typed lines, so a move is made in one
// place.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/grid.hpp"
#include "console/console.hpp"

namespace barquitos {

struct View {
    Area visible;
    std::optional<Cell> cursor = {};  // nothing when lines are typed
    int seconds_played = 0;
};

struct Picture {
    std::vector<std::string> lines;
    Cell origin;  // the line and column of the first visible cell that the cursor can be on
};

class Game;

struct Reply {
    std::string news;
    bool changes_board = false;
    std::optional<Cell> hinted = {};
    std::shared_ptr<Game> next_phase = {};  // takes this game's place
};

class Game {
public:
    struct Guide {
        Message typed_help;
        Message key_line;
        Message key_help;
    };

    Game(Console& console, Size size, const Guide& guide)
        : console_(console), size_(size), guide_(guide) {}
    virtual ~Game() = default;

    virtual Reply handle(const TypedLine& line) = 0;
    // The line that a key stands for: Space is also Enter and a left click, and `right_click` the
    // other. Empty if there is none; a space at its end asks for a file's name.
    virtual std::string line_for(char key, Cell cursor) = 0;
    static constexpr char right_click = '\n';  // no key's own code, as Enter comes as Space

    virtual Picture picture(const View& view) const = 0;
    // The lines below the picture, with the news among them.
    virtual std::string caption(const std::string& news, const View& view) const = 0;
    virtual bool can_scroll() const { return false; }
    virtual bool has_begun() const = 0;
    virtual bool is_over() const = 0;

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

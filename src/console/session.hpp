// One player's games, one after another. Typed lines and keys both come here, so that both ask
// before anything is lost.
#pragma once

#include "console/game.hpp"

namespace barquitos {

class Session {
public:
    Session(Console& console, const Reply& first_game, NewGame new_game);

    // Returns what to show.
    Reply take(const TypedLine& line);

    const Game& game() const { return *game_; }
    const std::string& welcome() const { return welcome_; }  // of this game, with its seed
    // The question that awaits its answer, if any.
    const std::string& question() const { return asked_.text; }
    // To that question, or to one of the game's own.
    bool expects_yes_or_no() const { return !asked_.text.empty() || game_->is_asking(); }
    bool has_ended() const { return has_ended_; }

private:
    Reply reply_to(const TypedLine& line);
    Reply after_asking(const Message& question, const std::function<Reply()>& leave) const;

    Console& console_;
    NewGame new_game_;
    std::shared_ptr<Game> game_;
    std::string welcome_;
    Question asked_;
    bool has_ended_ = false;
};

// With typed lines or under --cursor, until the player quits. A script's game ends with its result.
void play(Console& console, const Reply& first_game, const NewGame& new_game);
void play_by_cursor(Console& console, Session& session, const Reply& first_game);

}  // namespace barquitos

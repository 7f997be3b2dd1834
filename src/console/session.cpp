#include "console/session.hpp"

#include <utility>

#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr Message confirm_new = {"¿Dejar esta partida y empezar otra? (s/n)",
                                 "Leave this game for a new one? (y/n)",
                                 "Vols deixar aquesta partida i començar-ne una altra? (s/n)"};
constexpr Message confirm_quit = {"¿Salir y dejar esta partida? (s/n)", "Quit this game? (y/n)",
                                  "Vols sortir i deixar aquesta partida? (s/n)"};

Reply board_again() { return {"", true}; }

}  // namespace

Session::Session(Console& console, const Reply& first_game, NewGame new_game)
    : console_(console),
      new_game_(std::move(new_game)),
      game_(first_game.next_phase),
      welcome_(first_game.news) {}

Reply Session::take(const TypedLine& line) {
    Reply reply = reply_to(line);
    const bool is_no_answer = !reply.is_understood || trimmed(line.text).empty();
    if (is_no_answer && !asked_.text.empty() && console_.has_person()) {
        return asking(asked_.text, asked_.on_yes);
    }
    asked_ = reply.question;
    if (reply.next_phase) game_ = reply.next_phase;
    if (reply.is_new_game) welcome_ = reply.news;
    return reply;
}

Reply Session::reply_to(const TypedLine& line) {
    if (trimmed(line.text).empty()) return board_again();
    if (!asked_.text.empty()) {
        if (console_.is_yes(line)) return asked_.on_yes();
        // A person's command is carried out, in place of an answer. A script's is a no.
        if (line.is_no() || (!console_.has_person() && !line.asks_to_quit())) return board_again();
    }
    if (game_->is_asking() && (console_.is_yes(line) || line.is_no())) return game_->handle(line);
    if (line.is({"new", "n", "nueva", "nuevo", "nova", "nou"})) {
        return after_asking(confirm_new, new_game_);
    }
    if (!line.asks_to_quit()) return game_->handle(line);
    const auto quit = [this] {
        has_ended_ = true;
        return Reply();
    };
    return console_.has_person() ? after_asking(confirm_quit, quit) : quit();
}

Reply Session::after_asking(const Message& question, const std::function<Reply()>& leave) const {
    if (!game_->asks_before_leaving()) return leave();
    return asking((console_.has_person() ? game_->unsaved_note() : "") + console_.text(question),
                  leave);
}

}  // namespace barquitos

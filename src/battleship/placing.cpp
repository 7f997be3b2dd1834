#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/shipyard.hpp"
#include "battleship/screen.hpp"

namespace barquitos::battleship {
namespace {

class Placing {
public:
    Placing(Console& console, const BattleSettings& settings, const Sea& machine)
        : console_(console),
          machine_(machine),
          seed_(settings.seed),
          yard_(settings.size, settings.lengths) {}

    std::optional<Fleet> run() {
        console_.write(screen(""));
        while (!yard_.waiting().empty()) {
            const std::optional<TypedLine> line =
                console_.ask([this] { return screen(""); }, console_.text(messages::placing_help));
            if (!line) return std::nullopt;
            handle(*line);
        }
        return yard_.placed();
    }

private:
    void handle(const TypedLine& line) {
        if (line.asks_for_hint()) return console_.write(status());
        if (is_undo(line)) return undo();
        if (is_auto(line)) return place_the_rest();
        const TypedShip typed = typed_ship(line);
        switch (typed.fault) {
            case TypedShip::Fault::none: return place(typed.ship);
            case TypedShip::Fault::not_a_ship:
                return console_.write(console_.text(messages::not_a_ship) + '\n' + status());
            case TypedShip::Fault::no_orientation: return console_.say(messages::needs_orientation);
            case TypedShip::Fault::diagonal: return console_.say(messages::no_diagonals);
        }
    }

    void place(const Ship& ship) {
        const Placement placement = yard_.place(ship);
        switch (placement.result) {
            case Placement::Result::placed:
                // After the last ship it is the battle that draws the boards.
                if (!yard_.waiting().empty()) console_.write(screen(about(messages::placed, ship)));
                return;
            case Placement::Result::none_left:
                return console_.write(console_.text(messages::none_left) + '\n' + ships_left());
            case Placement::Result::off_the_board:
                return console_.say(messages::ship_off_the_board,
                                    cell_label(yard_.size().cells().last));
            case Placement::Result::overlaps:
                return console_.write(about(messages::overlaps, placement.in_the_way));
            case Placement::Result::touches:
                return console_.write(about(messages::touches, placement.in_the_way));
        }
    }

    void undo() {
        const std::optional<Ship> ship = yard_.lift_last();
        if (!ship) return console_.say(messages::nothing_to_undo);
        console_.write(screen(about(messages::lifted, *ship)));
    }

    void place_the_rest() {
        if (!yard_.place_the_rest(random_for(RandomStream::player_fleet, seed_))) {
            console_.say(messages::no_longer_fit);
        }
    }

    std::string screen(const std::string& news) const {
        return draw_seas(console_, Sea(yard_.size(), yard_.placed()), machine_) + news +
               ships_left() + status();
    }

    std::string ships_left() const {
        return console_.text(messages::left_to_place, ship_list(console_, yard_.waiting(), true)) +
               '\n';
    }

    std::string about(const Message& message, const Ship& ship) const {
        return console_.text(message, one_ship(console_, ship.length), ship_label(ship)) + '\n';
    }

    // Its example is a line that would be accepted now.
    std::string status() const {
        const int length = yard_.waiting().front();
        const std::vector<Ship> positions = yard_.free_water().positions(length);
        if (positions.empty()) return console_.text(messages::no_longer_fit) + '\n';
        return console_.text(messages::placing_status,
                             ship_text(positions[0], /*length_first=*/true)) +
               '\n';
    }

    Console& console_;
    const Sea& machine_;
    Seed seed_;
    Shipyard yard_;
};

}  // namespace

std::optional<Fleet> place_fleet(Console& console, const BattleSettings& settings,
                                 const Sea& machine) {
    return Placing(console, settings, machine).run();
}

}  // namespace barquitos::battleship

#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/shipyard.hpp"

namespace barquitos::battleship {
namespace {

class Placing : public Game {
public:
    Placing(Console& console, const BattleSettings& settings, Sea machine)
        : Game(console, settings.size,
               {messages::placing_help, messages::placing_keys, messages::key_help}),
          settings_(settings),
          machine_(std::move(machine)),
          yard_(settings.size, settings.lengths) {}

    Reply handle(const TypedLine& line) override {
        if (line.asks_for_hint()) return hint();
        if (line.asks_for_undo()) return undo();
        if (is_auto(line)) return place_the_rest();
        const TypedShip typed = typed_ship(line);
        switch (typed.fault) {
            case TypedShip::Fault::not_a_ship:
                return {console_.line(messages::not_a_ship) + status()};
            case TypedShip::Fault::no_orientation:
                return {console_.line(messages::needs_orientation)};
            case TypedShip::Fault::diagonal: return {console_.line(messages::no_diagonals)};
            default: return place(typed.ship);
        }
    }

    std::string line_for(char key, Cell cursor) override {
        switch (key) {
            case ' ': return ship_text(next_ship(cursor));
            case 'a': return "auto";
            case 'h': return "hint";
            case 'u': return "undo";
            case 'r':
            case right_click: is_vertical_ = !is_vertical_; return "";
            default: return "";
        }
    }

    Picture picture(const View& view) const override {
        Overlay overlay = {Side::player, view.cursor};
        if (view.cursor) {
            overlay.next_ship = next_ship(*view.cursor);
            overlay.next_ship_fits = yard_.free_water().has_room_for(*overlay.next_ship);
        }
        return draw_seas(console_, Sea(size(), yard_.placed()), machine_, overlay);
    }

    std::string caption(const std::string& news, const View& view) const override {
        if (!view.cursor || !example()) {
            return (news == status() ? "" : news) + ships_left() + status();
        }
        const Ship ship = next_ship(*view.cursor);
        const Message& verdict =
            yard_.free_water().has_room_for(ship) ? messages::fits : messages::does_not_fit;
        return news + ships_left() +
               console_.line(verdict, one_ship(console_, ship.length), cell_label(ship.start));
    }

    bool has_begun() const override { return !yard_.placed().empty(); }
    bool is_over() const override { return false; }

private:
    Ship next_ship(Cell start) const {
        return {start, yard_.waiting().front(),
                is_vertical_ ? Orientation::vertical : Orientation::horizontal};
    }

    Reply place(const Ship& ship) {
        using Result = Placement::Result;
        const Placement placement = yard_.place(ship);
        switch (placement.result) {
            case Result::none_left: return {console_.line(messages::none_left) + ships_left()};
            case Result::off_the_board:
                return {
                    console_.line(messages::ship_off_the_board, cell_label(size().cells().last))};
            case Result::overlaps: return {about(messages::overlaps, placement.in_the_way)};
            case Result::touches: return {about(messages::touches, placement.in_the_way)};
            default:
                return yard_.waiting().empty() ? begin_battle()
                                               : Reply{about(messages::placed, ship), true};
        }
    }

    Reply undo() {
        const std::optional<Ship> ship = yard_.lift_last();
        if (!ship) return {console_.line(messages::nothing_to_undo)};
        return {about(messages::lifted, *ship), true};
    }

    Reply place_the_rest() {
        if (yard_.place_the_rest(random_for(RandomStream::player_fleet, settings_.seed))) {
            return begin_battle();
        }
        return {no_room()};
    }

    Reply begin_battle() const {
        return {console_.line(messages::fleet_ready), true, std::nullopt,
                start_fighting(console_, settings_, Battle(Sea(size(), yard_.placed()), machine_))};
    }

    Reply hint() {
        const std::optional<Ship> ship = example();
        if (!ship || !console_.has_cursor()) return {status()};
        is_vertical_ = ship->orientation == Orientation::vertical;
        return {console_.line(messages::hint, ship_label(*ship)), false, ship->start};
    }

    // A place for the next ship.
    std::optional<Ship> example() const {
        const std::vector<Ship> positions = yard_.free_water().positions(yard_.waiting().front());
        return positions.empty() ? std::nullopt : std::optional(positions[0]);
    }

    std::string status() const {
        const std::optional<Ship> ship = example();
        if (!ship) return no_room();
        return console_.line(messages::placing_status, ship_text(*ship, /*length_first=*/true));
    }

    std::string no_room() const {
        const Message& undo = console_.has_cursor() ? messages::press_undo : messages::type_undo;
        return console_.line(messages::no_longer_fit, console_.text(undo));
    }

    std::string ships_left() const {
        return console_.line(messages::left_to_place, ship_list(console_, yard_.waiting(), true));
    }

    std::string about(const Message& message, const Ship& ship) const {
        return console_.line(message, one_ship(console_, ship.length), ship_label(ship));
    }

    BattleSettings settings_;
    Sea machine_;
    Shipyard yard_;
    bool is_vertical_ = false;
};

}  // namespace

std::shared_ptr<Game> start_placing(Console& console, const BattleSettings& settings, Sea machine) {
    return std::make_shared<Placing>(console, settings, std::move(machine));
}

}  // namespace barquitos::battleship

#include "battleship/messages.hpp"
#include "battleship/notation.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/shipyard.hpp"

namespace barquitos::battleship {
namespace {

class Placing : public Game {
public:
    Placing(Console& console, const BattleSettings& settings, Sea machine)
        : Game(console, settings.size, {messages::placing_help, messages::key_help}),
          settings_(settings),
          machine_(std::move(machine)),
          yard_(settings.size, settings.lengths) {}

    Reply handle(const TypedLine& line) override {
        if (line.asks_for_hint()) {
            return line.words.size() == 1 ? hint() : Reply{console_.line(messages::hint_alone)};
        }
        if (line.asks_for_undo() || (offer_ && line.is_no())) return undo();
        if (is_auto(line) || (offer_ && console_.is_yes(line))) return place_the_rest();
        if (is_shuffle(line)) return shuffle();
        const TypedShip typed = typed_ship(line, yard_.waiting().front());
        if (const Ship* const ship = std::get_if<Ship>(&typed)) return place(*ship);
        const auto& fault = std::get<Message>(typed);
        return fault == messages::not_a_ship ? not_understood(console_.line(fault) + status())
                                             : Reply{console_.line(fault)};
    }

    std::optional<TypedLine> interpret(const Key& key, Ui& ui) const override {
        if (key.character == 'r' || key.kind == Key::Kind::right_click) {
            const bool is_vertical = ui.orientation == Orientation::vertical;
            ui.orientation = is_vertical ? Orientation::horizontal : Orientation::vertical;
        }
        switch (key.character) {
            case ' ': return TypedLine(ship_text(next_ship(ui)));
            case 'a': return TypedLine("auto");
            case 'd': return TypedLine("shuffle");
            case 'h':
                ui.orientation = example().value_or(next_ship(ui)).orientation;
                return TypedLine("hint");
            case 'u': return TypedLine("undo");
            default: return {};
        }
    }

    std::string key_line() const override {
        return console_.text(offer_ ? messages::offer_keys : messages::placing_keys);
    }

    Picture picture(const View& view) const override {
        if (offer_) return draw_seas(console_, Sea(size(), *offer_), machine_, {Side::player});
        Overlay overlay = {Side::player, view.cursor()};
        if (view.ui) {
            overlay.next_ship = next_ship(*view.ui);
            overlay.next_ship_fits = yard_.free_water().has_room_for(*overlay.next_ship);
        }
        return draw_seas(console_, Sea(size(), yard_.placed()), machine_, overlay);
    }

    std::string caption(const std::string& news, const View& view) const override {
        if (offer_) return news + (view.ui ? "" : status());
        if (!view.ui || !example()) return (news == status() ? "" : news) + ships_left() + status();
        const Ship ship = next_ship(*view.ui);
        const Message& verdict =
            yard_.free_water().has_room_for(ship) ? messages::fits : messages::does_not_fit;
        return news + ships_left() +
               console_.line(verdict, one_ship(console_, ship.length), cell_label(ship.start));
    }

    bool has_begun() const override { return !yard_.placed().empty(); }
    bool is_over() const override { return false; }
    bool is_asking() const override { return offer_.has_value(); }

private:
    Ship next_ship(const Ui& ui) const {
        return {ui.cursor, yard_.waiting().front(), ui.orientation};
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
                offer_.reset();
                return yard_.waiting().empty() ? begin_battle(yard_.placed())
                                               : Reply{about(messages::placed, ship), true};
        }
    }

    Reply undo() {
        if (std::exchange(offer_, std::nullopt)) {
            return {console_.line(messages::offer_dropped), true};
        }
        const std::optional<Ship> ship = yard_.lift_last();
        if (!ship) return {console_.line(messages::nothing_to_undo)};
        return {about(messages::lifted, *ship), true};
    }

    Reply place_the_rest() const {
        const std::optional<Fleet> fleet = offer_ ? offer_ : yard_.completed(settings_.seed);
        return fleet ? begin_battle(*fleet) : Reply{no_room()};
    }

    // The search for a tight fleet may fail with one seed, and then the last offer stands.
    Reply shuffle() {
        const Seed seed = settings_.seed + shuffles_++;
        if (const std::optional<Fleet> fleet = yard_.completed(seed)) offer_ = fleet;
        return offer_ ? Reply{console_.line(messages::offer), true} : Reply{no_room()};
    }

    Reply begin_battle(const Fleet& fleet) const {
        return {console_.line(messages::fleet_ready), true, std::nullopt,
                start_fighting(console_, settings_, Battle(Sea(size(), fleet), machine_))};
    }

    Reply hint() const {
        const std::optional<Ship> ship = example();
        if (offer_ || !ship || !console_.has_cursor()) return {status()};
        return {console_.line(messages::hint, ship_label(*ship)), false, ship->start};
    }

    // A place for the next ship.
    std::optional<Ship> example() const {
        const std::vector<Ship> positions = yard_.free_water().positions(yard_.waiting().front());
        return positions.empty() ? std::nullopt : std::optional(positions[0]);
    }

    std::string status() const {
        if (offer_) return console_.line(messages::offer_status);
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
    std::optional<Fleet> offer_;  // a whole fleet to look at, until it is accepted or dropped
    Seed shuffles_ = 0;
};

}  // namespace

std::shared_ptr<Game> start_placing(Console& console, const BattleSettings& settings, Sea machine) {
    return std::make_shared<Placing>(console, settings, std::move(machine));
}

}  // namespace barquitos::battleship

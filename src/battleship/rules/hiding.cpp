#include "battleship/rules/hiding.hpp"

namespace barquitos {
namespace {

// About one border layout in 200 covers this little, ships and surroundings together.
constexpr int most_cells_packed = 42;

bool is_default_game(const BattleSettings& settings) {
    const BattleSettings usual;
    return settings.size.rows == usual.size.rows && settings.size.columns == usual.size.columns &&
           settings.lengths == usual.lengths;
}

// Sinking long ships that huddle on the border rules out little water, which leaves the most
// room for the submarines, and those can only be found by luck.
Fleet packed_fleet(const BattleSettings& settings, Random& random) {
    Choices long_ships;
    Lengths submarines;
    for (const int length : settings.lengths) {
        if (length > 1) long_ships.push_back(border_positions(settings.size, length));
        if (length == 1) submarines.push_back(length);
    }
    while (true) {
        FreeWater water(settings.size);
        std::optional<Fleet> fleet = drop_fleet(water, long_ships, random, 1000);
        if (!fleet) continue;
        for (const Ship& ship : *fleet) water.place(ship);
        if (settings.size.cell_count() - static_cast<int>(water.positions(1).size()) >
            most_cells_packed) {
            continue;
        }
        const Fleet rest = lay_fleet(water, submarines, random).value();
        fleet->insert(fleet->end(), rest.begin(), rest.end());
        return *fleet;
    }
}

}  // namespace

std::optional<Fleet> machine_fleet(const BattleSettings& settings) {
    Random random = random_for(Chance::machine_fleet, settings.seed);
    // Only half the time, so that the player can count on neither kind.
    if (settings.level == Level::hard && is_default_game(settings) && random.below(2) == 0) {
        return packed_fleet(settings, random);
    }
    return lay_fleet(FreeWater(settings.size), settings.lengths, random);
}

std::vector<Ship> border_positions(Size size, int length) {
    std::vector<Ship> found;
    for (const Ship& ship : FreeWater(size).positions(length)) {
        const Area area = cells_of(ship);
        if (area.last.row == 0 || area.first.row == size.rows - 1 || area.last.column == 0 ||
            area.first.column == size.columns - 1) {
            found.push_back(ship);
        }
    }
    return found;
}

}  // namespace barquitos

#include "battleship/rules/fleet_laying.hpp"

namespace barquitos::battleship {
namespace {

// One drop in 3,905 of the default fleet is legal, so this many never run out for it.
constexpr int max_drops = 200'000;
// The search looks at every cell in each step. This much takes about a tenth of a second.
constexpr int max_cells_searched = 8'000'000;

// Gibbs sampling: moves each ship in turn to anywhere it fits, so that a packing cannot be guessed.
Fleet shuffled_fleet(Fleet fleet, const FreeWater& water, Random& random) {
    for (int round = 0; round < 20; ++round) {
        for (Ship& lifted : fleet) {
            FreeWater rest = water;
            for (const Ship& ship : fleet) {
                if (&ship != &lifted) rest.place(ship);
            }
            lifted = random.pick(rest.positions(lifted.length));
        }
    }
    return fleet;
}

// About one border layout in 200 covers this little, ships and surroundings together.
constexpr int max_cells_packed = 42;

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
            max_cells_packed) {
            continue;
        }
        const Fleet rest = lay_fleet(water, submarines, random).value();
        fleet->insert(fleet->end(), rest.begin(), rest.end());
        return *fleet;
    }
}

}  // namespace

std::optional<Fleet> drop_fleet(const FreeWater& water, const Choices& choices, Random& random,
                                int tries) {
    Fleet fleet;
    while (tries-- > 0) {
        fleet.clear();
        FreeWater rest = water;
        for (const std::vector<Ship>& positions : choices) {
            if (positions.empty()) return std::nullopt;
            const Ship ship = random.pick(positions);
            if (!rest.has_room_for(ship)) break;
            rest.place(ship);
            fleet.push_back(ship);
        }
        if (fleet.size() == choices.size()) return fleet;
    }
    return std::nullopt;
}

std::optional<Fleet> lay_fleet(const FreeWater& water, const Lengths& lengths, Random& random) {
    Choices choices;
    for (const int length : lengths) choices.push_back(water.positions(length));
    if (std::optional<Fleet> fleet = drop_fleet(water, choices, random, max_drops)) return fleet;

    const int steps = max_cells_searched / std::max(water.size().cell_count(), 100);
    if (std::optional<Fleet> fleet = search_fleet(water, lengths, random, steps)) return fleet;

    const std::optional<Fleet> packed = pack_fleet(water, lengths);
    if (!packed) return std::nullopt;
    return shuffled_fleet(*packed, water, random);
}

std::optional<Fleet> machine_fleet(const BattleSettings& settings) {
    Random random = random_for(RandomStream::machine_fleet, settings.seed);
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

}  // namespace barquitos::battleship

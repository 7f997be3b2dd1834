#include "battleship/rules/fleet_laying.hpp"

#include "battleship/rules/packing.hpp"

namespace barquitos {
namespace {

// One drop in 3,905 of the default fleet is legal, so this many never run out for it.
constexpr int most_drops = 200'000;
// The search looks at every cell in each step. This much takes about a tenth of a second.
constexpr int most_cells_searched = 8'000'000;

// Lifts each ship in turn and puts it down anywhere it fits, so that a packing cannot be guessed.
Fleet shaken(Fleet fleet, const FreeWater& water, Random& random) {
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
    if (std::optional<Fleet> fleet = drop_fleet(water, choices, random, most_drops)) return fleet;

    const int steps = most_cells_searched / std::max(water.size().cell_count(), 100);
    if (std::optional<Fleet> fleet = search_fleet(water, lengths, random, steps)) return fleet;

    const std::optional<Fleet> packed = pack_fleet(water, lengths);
    if (!packed) return std::nullopt;
    return shaken(*packed, water, random);
}

}  // namespace barquitos

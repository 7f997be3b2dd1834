#include "rules/battleship/fleet_laying.hpp"

#include <tuple>

namespace barquitos {
namespace {

// One drop in 3,905 of the default fleet is legal, so this many never run out for it.
constexpr int most_drops = 200'000;
// The search looks at every cell in each step. This much takes about a tenth of a second.
constexpr int most_cells_searched = 8'000'000;

// Puts each ship at the first place in reading order. A person may prefer either orientation,
// `always` or only where both start at the same cell.
std::optional<Fleet> pack_fleet(FreeWater water, const Lengths& lengths, Orientation preferred,
                                bool always) {
    const auto rank = [=](const Ship& ship) {
        const bool is_other = ship.orientation != preferred;
        return std::tuple(always && is_other, ship.start.row, ship.start.column, is_other);
    };
    Fleet fleet;
    for (const int length : lengths) {
        const std::vector<Ship> positions = water.positions(length);
        if (positions.empty()) return std::nullopt;
        fleet.push_back(
            *std::min_element(positions.begin(), positions.end(),
                              [&](const Ship& a, const Ship& b) { return rank(a) < rank(b); }));
        water.place(fleet.back());
    }
    return fleet;
}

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

    for (const bool always : {false, true}) {
        for (const Orientation preferred : {Orientation::horizontal, Orientation::vertical}) {
            const std::optional<Fleet> fleet = pack_fleet(water, lengths, preferred, always);
            if (fleet) return shaken(*fleet, water, random);
        }
    }
    return std::nullopt;
}

bool is_too_large(Size size, const Lengths& lengths) {
    // A ship owns the water to its right and below it, on a board one row and column larger.
    int area = (size.rows + 1) * (size.columns + 1);
    // No two ships share a block of 2 x 2 cells.
    int blocks = ((size.rows + 1) / 2) * ((size.columns + 1) / 2);
    for (const int length : lengths) {
        area -= 2 * (length + 1);
        blocks -= (length + 1) / 2;
    }
    return area < 0 || blocks < 0;
}

}  // namespace barquitos

#include "battleship/rules/fleet_laying.hpp"

#include <functional>

namespace barquitos::battleship {
namespace {

// One drop in 3,905 of the default fleet is legal, so this many never run out for it.
constexpr int max_drops = 200'000;
// The search looks at every cell in each step. This much takes about a tenth of a second.
constexpr int max_cells_searched = 8'000'000;
// The most water that the default fleet's long ships were found to leave for its submarines.
constexpr std::size_t cells_left_free = 60;
// Gunners try the border first, so at least this many of those ships' cells stay off it.
constexpr int min_cells_inland = 6;
// After this many tries to meet both conditions, the last one is used as it is.
constexpr int max_packings = 500;

FreeWater water_around(const Fleet& fleet, FreeWater water, const Ship* lifted = nullptr) {
    for (const Ship& ship : fleet) {
        if (&ship != lifted) water.place(ship);
    }
    return water;
}

// Lifts each ship in turn, and puts it down in any of the positions that `choose` gives it.
Fleet moved_fleet(Fleet fleet, const FreeWater& water, Random& random, int rounds,
                  const std::function<std::vector<Ship>(const FreeWater&, int)>& choose) {
    for (int round = 0; round < rounds; ++round) {
        for (Ship& lifted : fleet) {
            lifted = random.pick(choose(water_around(fleet, water, &lifted), lifted.length));
        }
    }
    return fleet;
}

bool is_default_game(const BattleSettings& settings) {
    const BattleSettings usual;
    return settings.size.rows == usual.size.rows && settings.size.columns == usual.size.columns &&
           settings.lengths == usual.lengths;
}

// The positions where a ship and its surroundings would take up the least free water.
std::vector<Ship> tightest_positions(const FreeWater& water, int length) {
    std::vector<Ship> tightest;
    int least = water.size().cell_count();
    for (const Ship& ship : water.positions(length)) {
        int taken = 0;
        for (const Cell cell : water.size().around(cells_of(ship))) {
            taken += water.has_room_for({cell, 1, Orientation::horizontal}) ? 1 : 0;
        }
        if (taken < least) tightest.clear();
        least = std::min(least, taken);
        if (taken == least) tightest.push_back(ship);
    }
    return tightest;
}

int cells_off_the_border(const Fleet& fleet, Size size) {
    const Area inland = {{1, 1}, {size.rows - 2, size.columns - 2}};
    int count = 0;
    for (const Ship& ship : fleet) {
        for (const Cell cell : cells_of(ship)) count += inland.contains(cell) ? 1 : 0;
    }
    return count;
}

// Sinking long ships that are packed together rules out little water, which leaves the most room
// for the submarines. Those are laid uniformly, because any habit would give them away.
Fleet packed_fleet(const BattleSettings& settings, Random& random) {
    const auto first_submarine = std::find(settings.lengths.begin(), settings.lengths.end(), 1);
    const FreeWater empty(settings.size);
    Fleet fleet;
    // Hill climbing with random restarts.
    for (int tries = 0; tries < max_packings; ++tries) {
        fleet = lay_fleet(empty, {settings.lengths.begin(), first_submarine}, random).value();
        fleet = moved_fleet(fleet, empty, random, 6, tightest_positions);
        if (water_around(fleet, empty).positions(1).size() >= cells_left_free &&
            cells_off_the_border(fleet, settings.size) >= min_cells_inland) {
            break;
        }
    }
    const Lengths submarines(first_submarine, settings.lengths.end());
    const Fleet rest = lay_fleet(water_around(fleet, empty), submarines, random).value();
    fleet.insert(fleet.end(), rest.begin(), rest.end());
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
    if (std::optional<Fleet> fleet = drop_fleet(water, choices, random, max_drops)) return fleet;

    const int steps = max_cells_searched / std::max(water.size().cell_count(), 100);
    if (std::optional<Fleet> fleet = search_fleet(water, lengths, random, steps)) return fleet;

    const std::optional<Fleet> packed = pack_fleet(water, lengths);
    if (!packed) return std::nullopt;
    // Gibbs sampling: each ship moves to anywhere it fits, so that the packing cannot be guessed.
    return moved_fleet(*packed, water, random, 20, &FreeWater::positions);
}

std::optional<Fleet> machine_fleet(const BattleSettings& settings) {
    Random random = random_for(RandomStream::machine_fleet, settings.seed);
    if (settings.level == Level::hard && is_default_game(settings)) {
        return packed_fleet(settings, random);
    }
    return lay_fleet(FreeWater(settings.size), settings.lengths, random);
}

}  // namespace barquitos::battleship

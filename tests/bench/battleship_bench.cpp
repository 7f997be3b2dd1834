// How well the machine shoots and hides, and how long it thinks.
#include <cstdio>
#include <iterator>
#include <sstream>

#include "battleship/informed_gunner.hpp"
#include "battleship/rules/battle.hpp"
#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/gunner.hpp"
#include "measure.hpp"
#include "parts.hpp"

namespace barquitos::bench {
namespace {

using namespace battleship;

Fleet hidden_by(Level level, Seed seed) {
    BattleSettings settings;
    settings.level = level;
    settings.seed = seed;
    return machine_fleet(settings).value();
}

Fleet uniform_fleet(Seed seed) { return hidden_by(Level::normal, seed); }

// Laying one takes longer than sinking it, so each is laid once.
Fleet hard_fleet(Seed seed) {
    static std::vector<Fleet> fleets;
    while (fleets.size() <= seed) fleets.push_back(hidden_by(Level::hard, fleets.size()));
    return fleets[seed];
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

// Uniform among the fleets whose long ships lie on the border.
Fleet border_fleet(Seed seed) {
    const BattleSettings usual;
    const FreeWater water(usual.size);
    Choices choices;
    for (const int length : usual.lengths) {
        choices.push_back(length > 1 ? border_positions(usual.size, length) : water.positions(1));
    }
    Random random(seed);
    return drop_fleet(water, choices, random, 10'000'000).value();
}

int misses_of(Level level, const Fleet& fleet, Seed seed,
              RandomStream stream = RandomStream::machine_shots) {
    const Size size = BattleSettings().size;
    Sea sea(size, fleet);
    Gunner gunner(level, size, random_for(stream, seed));
    while (!sea.is_defeated()) sea.take_shot(gunner.aim(sea.chart()));
    return sea.shots_taken() - sea.hits_taken();
}

// What `hint` misses against hard's fleet in each game. The player's own fleet does not change it.
std::vector<int> misses_of_hints() {
    std::vector<int> misses(games);
    for (Seed seed = 0; seed < games; ++seed) {
        misses[seed] = misses_of(Level::hard, hard_fleet(seed), seed, RandomStream::hints);
    }
    return misses;
}

// A player always lays `fleet` and follows `hint`. The player starts, and so wins a tie in misses.
void print_rote(const std::string& name, const Fleet& fleet, const std::vector<int>& hints) {
    std::vector<int> misses(games);
    for (Seed seed = 0; seed < games; ++seed) misses[seed] = misses_of(Level::hard, fleet, seed);
    print_mean(("misses of hard against " + name).c_str(), [&](Seed seed) { return misses[seed]; });
    print_mean("  % of games that it wins with the hints",
               [&](Seed seed) { return hints[seed] <= misses[seed] ? 100 : 0; });
    for (const Ship& ship : fleet) std::printf("  %s", ship_text(ship).c_str());
    std::printf("\n");
}

void print_misses(const char* what, Level level, Fleet (*fleet)(Seed)) {
    print_mean(what, [=](Seed seed) { return misses_of(level, fleet(seed), seed); });
}

Fleet with_a_ship_moved(Fleet fleet, Random& random) {
    Ship& moved = fleet[random.below(fleet.size())];
    FreeWater water(BattleSettings().size);
    for (const Ship& ship : fleet) {
        if (&ship != &moved) water.place(ship);
    }
    moved = random.pick(water.positions(moved.length));
    return fleet;
}

// A sequential test on fresh seeds: most moves are plainly worse, and cost only a few games.
bool costs_more(const Fleet& challenger, const Fleet& holder, Random& random) {
    int lead = 0;
    for (int game = 0; game < 600 && lead > -70; ++game) {
        const Seed seed = games + random.below(1'000'000'000);
        lead += misses_of(Level::hard, challenger, seed) - misses_of(Level::hard, holder, seed);
    }
    return lead > 0;
}

// Hill climbing from `fleet`, for the one that costs the hard gunner most.
Fleet worst_fleet(Fleet fleet, Seed search_seed) {
    Random random(search_seed);
    for (int step = 0; step < 1000; ++step) {
        const Fleet moved = with_a_ship_moved(fleet, random);
        if (costs_more(moved, fleet, random)) fleet = moved;
    }
    return fleet;
}

Fleet fleet_from(const char* text) {
    std::istringstream in(text);
    return {std::istream_iterator<Ship>(in), {}};
}

void print_rote_players() {
    const std::vector<int> hints = misses_of_hints();
    print_mean("misses of the hints against hard's fleets", [&](Seed seed) { return hints[seed]; });
    // Long ships packed together, and submarines in open water.
    const Fleet rows =
        fleet_from("a1 4 h a6 2 h a9 2 h c1 3 h c5 3 h c9 2 h g4 1 h g6 1 h i4 1 h i6 1 h");
    const Fleet corner =
        fleet_from("a1 4 v a3 3 v e3 3 v f1 2 v i1 2 v i3 2 v d6 1 h d8 1 h g6 1 h g8 1 h");
    const Fleet spread =
        fleet_from("j5 4 h a8 3 h j1 3 h i10 2 v c5 2 v h1 2 h g7 1 h e7 1 h c7 1 h f5 1 h");
    print_rote("a fleet in two rows", rows, hints);
    print_rote("a spread fleet", spread, hints);
    print_rote("a search from a uniform fleet", worst_fleet(uniform_fleet(0), 0), hints);
    print_rote("a search from a fleet of hard's", worst_fleet(hard_fleet(1), 3), hints);
    print_rote("a search from the two rows", worst_fleet(rows, 1), hints);
    print_rote("a search from a corner fleet", worst_fleet(corner, 2), hints);
}

double hard_beats_normal(Seed seed) {
    const Size size = BattleSettings().size;
    Battle battle(Sea(size, uniform_fleet(seed + games)), Sea(size, hard_fleet(seed)),
                  seed % 2 == 0 ? Side::player : Side::machine);
    Gunner hard(Level::hard, size, random_for(RandomStream::machine_shots, seed));
    Gunner normal(Level::normal, size, random_for(RandomStream::hints, seed));
    while (!battle.is_over()) {
        Gunner& gunner = battle.turn() == Side::machine ? hard : normal;
        battle.fire(gunner.aim(battle.target_of(battle.turn()).chart()));
    }
    return battle.turn() == Side::machine ? 100 : 0;
}

void print_move_time(const char* what, BattleSettings settings) {
    std::vector<double> times;
    for (settings.seed = 0; settings.seed < 20; ++settings.seed) {
        Sea sea(settings.size, machine_fleet(settings).value());
        Gunner gunner(Level::hard, settings.size, Random(settings.seed));
        while (!sea.is_defeated()) {
            const Stopwatch stopwatch;
            sea.take_shot(gunner.aim(sea.chart()));
            times.push_back(stopwatch.seconds() * 1000);
        }
    }
    std::printf("%-52s median %.3f ms, slowest %.3f ms\n", what, quantile(times, 0.5),
                quantile(times, 1));
}

}  // namespace

void bench_battleship() {
    std::printf("\nBattleship: means of %d games, with their standard errors\n", games);
    print_misses("misses of easy against uniform fleets", Level::easy, uniform_fleet);
    print_misses("misses of normal against uniform fleets", Level::normal, uniform_fleet);
    print_misses("misses of hard against uniform fleets", Level::hard, uniform_fleet);
    print_misses("misses of hard against long ships on the border", Level::hard, border_fleet);
    print_misses("misses of normal against hard's fleets", Level::normal, hard_fleet);
    const InformedGunner informed(games, 5000);  // it studies other seeds than it plays
    std::printf("layouts of the long ships in 5000 of hard's fleets: %zu\n",
                informed.layouts_seen());
    print_mean("misses of the informed gunner against hard's fleets",
               [&](Seed seed) { return informed.misses_against(hard_fleet(seed)); });
    print_mean("% of games that hard wins against normal", hard_beats_normal);
    print_rote_players();
    print_move_time("a hard move, by default", {});
    print_move_time("a hard move on 26 x 26, with lengths 1 to 13",
                    {{26, 26}, {13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}});
}

}  // namespace barquitos::bench

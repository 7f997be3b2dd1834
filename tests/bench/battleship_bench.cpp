// How well the machine shoots and hides, and how long it thinks.
#include <cstdio>
#include <iterator>
#include <sstream>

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

Fleet hard_fleet(Seed seed) { return hidden_by(Level::hard, seed); }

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

int misses_of(Level level, const Fleet& fleet, Seed seed) {
    const Size size = BattleSettings().size;
    Sea sea(size, fleet);
    Gunner gunner(level, size, random_for(RandomStream::machine_shots, seed));
    while (!sea.is_defeated()) sea.take_shot(gunner.aim(sea.chart()));
    return sea.shots_taken() - sea.hits_taken();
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
void print_worst_fleet(const char* start, Fleet fleet, Seed search_seed) {
    Random random(search_seed);
    for (int step = 0; step < 1500; ++step) {
        const Fleet moved = with_a_ship_moved(fleet, random);
        if (costs_more(moved, fleet, random)) fleet = moved;
    }
    print_mean(("misses of hard after a search from " + std::string(start)).c_str(),
               [&](Seed seed) { return misses_of(Level::hard, fleet, seed); });
    for (const Ship& ship : fleet) std::printf("  %s", ship_text(ship).c_str());
    std::printf("\n");
}

// Long ships packed in one corner, and submarines in open water.
Fleet rote_fleet() {
    std::istringstream in("a1 4 v a3 3 v e3 3 v f1 2 v i1 2 v i3 2 v d6 1 h d8 1 h g6 1 h g8 1 h");
    return {std::istream_iterator<Ship>(in), {}};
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
    print_mean("% of games that hard wins against normal", hard_beats_normal);
    print_worst_fleet("a uniform fleet", uniform_fleet(0), 0);
    print_worst_fleet("a fleet of hard's", hard_fleet(1), 3);
    print_worst_fleet("a border fleet", border_fleet(0), 1);
    print_worst_fleet("a corner fleet", rote_fleet(), 2);
    print_move_time("a hard move, by default", {});
    print_move_time("a hard move on 26 x 26, with lengths 1 to 13",
                    {{26, 26}, {13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}});
}

}  // namespace barquitos::bench

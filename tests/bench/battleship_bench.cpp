// How well the machine shoots and hides, and how long it thinks.
#include <cstdio>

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

void print_misses(const char* what, Level gunner, Fleet (*fleet)(Seed)) {
    print_mean(what, [=](Seed seed) {
        Sea sea(BattleSettings().size, fleet(seed));
        Random random = random_for(RandomStream::machine_shots, seed);
        while (!sea.is_defeated()) sea.take_shot(choose_shot(gunner, sea.chart(), random));
        return sea.shots_taken() - sea.hits_taken();
    });
}

double hard_beats_normal(Seed seed) {
    const Size size = BattleSettings().size;
    Battle battle(Sea(size, uniform_fleet(seed + games)), Sea(size, hard_fleet(seed)),
                  seed % 2 == 0 ? Side::player : Side::machine);
    Random random = random_for(RandomStream::machine_shots, seed);
    while (!battle.is_over()) {
        const Level level = battle.turn() == Side::machine ? Level::hard : Level::normal;
        battle.fire(choose_shot(level, battle.target_of(battle.turn()).chart(), random));
    }
    return battle.turn() == Side::machine ? 100 : 0;
}

void print_move_time(const char* what, BattleSettings settings) {
    std::vector<double> times;
    for (settings.seed = 0; settings.seed < 20; ++settings.seed) {
        Sea sea(settings.size, machine_fleet(settings).value());
        Random random(settings.seed);
        while (!sea.is_defeated()) {
            const Stopwatch stopwatch;
            sea.take_shot(choose_shot(Level::hard, sea.chart(), random));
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
    print_move_time("a hard move, by default", {});
    print_move_time("a hard move on 26 x 26, with lengths 1 to 13",
                    {{26, 26}, {13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}});
}

}  // namespace barquitos::bench

#include <iterator>
#include <map>
#include <set>
#include <sstream>

#include "battleship/informed_gunner.hpp"
#include "battleship/model_sea.hpp"
#include "battleship/rules/battle.hpp"
#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/gunner.hpp"

namespace barquitos::battleship {
namespace {

// Hard's fleets take long to lay, so the games take turns with 200 of them.
Fleet fleet_of(Level hider, Seed game) {
    static std::map<Seed, Fleet> hard_fleets;
    BattleSettings settings;
    settings.level = hider;
    settings.seed = hider == Level::hard ? game % 200 : game;
    if (hider != Level::hard) return *machine_fleet(settings);
    Fleet& fleet = hard_fleets[settings.seed];
    if (fleet.empty()) fleet = *machine_fleet(settings);
    return fleet;
}

double mean_misses(Level level, Level hider, int games, const std::optional<Fleet>& fleet = {}) {
    int misses = 0;
    for (int game = 0; game < games; ++game) {
        const Size size = BattleSettings().size;
        Sea sea(size, fleet ? *fleet : fleet_of(hider, game));
        Gunner gunner(level, size, random_for(RandomStream::machine_shots, game));
        while (!sea.is_defeated()) sea.take_shot(gunner.aim(sea.chart()));
        misses += sea.shots_taken() - sea.hits_taken();
    }
    return static_cast<double>(misses) / games;
}

}  // namespace

TEST_CASE("whole battles on many boards follow a plain model of the rules") {
    Random random(1);
    for (Seed seed = 0; seed < 90; ++seed) {
        const Size size = {2 + random.below(11), 2 + random.below(11)};
        Lengths lengths(1 + size.cell_count() / 20);
        for (int& length : lengths) {
            length = 1 + random.below(std::max(size.rows, size.columns) / 2);
        }
        std::sort(lengths.rbegin(), lengths.rend());
        const std::array fleets = {laid(size, lengths, seed), laid(size, lengths, seed + 1000)};
        std::array targets = {ModelSea(fleets[1]), ModelSea(fleets[0])};
        Battle battle(Sea(size, fleets[0]), Sea(size, fleets[1]));
        std::array gunners = {Gunner(static_cast<Level>(seed % 3), size, Random(seed)),
                              Gunner(static_cast<Level>((seed + 1) % 3), size, Random(seed))};
        int turn = 0;
        while (!targets[0].afloat().empty() && !targets[1].afloat().empty()) {
            REQUIRE(!battle.is_over());
            const Chart& chart = battle.target_of(static_cast<Side>(turn)).chart();
            const Cell cell = gunners[turn].aim(chart);
            REQUIRE(size.contains(cell));
            REQUIRE(targets[turn].state({cell.row, cell.column}) == CellState::unexplored);
            targets[turn].shots.emplace(cell.row, cell.column);
            const Shot shot = battle.fire(cell);
            REQUIRE(shot.result == targets[turn].state({cell.row, cell.column}));
            REQUIRE(targets[turn].agrees_with(chart));
            if (shot.result == CellState::water) turn = 1 - turn;
            REQUIRE(battle.turn() == static_cast<Side>(turn));
        }
        CHECK(battle.is_over());
    }
}

TEST_CASE("each level follows up a hit in its own way") {
    Chart chart({5, 5}, {3});
    chart.record({2, 2}, CellState::hit);
    chart.record({2, 3}, CellState::hit);
    const auto choices = [&](Level level) {
        std::set<std::string> cells;
        for (int draw = 0; draw < 100; ++draw) {
            cells.insert(cell_name(Gunner(level, {5, 5}, Random(draw)).aim(chart)));
        }
        return cells;
    };
    CHECK(choices(Level::easy) == std::set<std::string>{"b3", "b4", "c2", "c5", "d3", "d4"});
    CHECK(choices(Level::normal) == std::set<std::string>{"c2", "c5"});
    CHECK(choices(Level::hard) == std::set<std::string>{"c2", "c5"});
}

TEST_CASE("the density of a lone ship is the share of its positions through each cell") {
    Chart chart({2, 4}, {3});
    chart.record({1, 0}, CellState::water);
    const Grid<double> density = ship_density(chart);  // a1-a3, a2-a4 and b2-b4 are left
    const std::array thirds = {1, 2, 2, 1, 0, 1, 1, 1};
    for (const Cell cell : density.cells()) {
        CHECK(std::abs(density[cell] * 3 - thirds[cell.row * 4 + cell.column]) < 1e-9);
    }
}

TEST_CASE("two ships of a length weigh twice as much as one") {
    const Grid<double> density = ship_density(Chart({6, 6}, {3, 2, 2, 1, 1, 1}));
    double ship_cells = 0;
    for (const Cell cell : density.cells()) ship_cells += density[cell];
    CHECK(std::abs(ship_cells - 10) < 1e-9);
}

// The standard error of these means is about 0.4; the benchmark measures them closely.
TEST_CASE("each level needs about its share of misses") {
    CHECK(std::abs(mean_misses(Level::easy, Level::normal, 400) - 43.1) < 1.3);
    CHECK(std::abs(mean_misses(Level::normal, Level::normal, 400) - 39.7) < 1.3);
    CHECK(std::abs(mean_misses(Level::hard, Level::normal, 400) - 35.7) < 1.3);
    CHECK(mean_misses(Level::normal, Level::hard, 400) > 41.5);
}

TEST_CASE("a fleet laid against a fixed order of shots does not beat the hard gunner") {
    std::istringstream in("a1 4 v a3 3 v e3 3 v f1 2 v i1 2 v i3 2 v d6 1 h d8 1 h g6 1 h g8 1 h");
    const Fleet fleet(std::istream_iterator<Ship>(in), {});
    REQUIRE(fleet.size() == 10);
    CHECK(mean_misses(Level::hard, Level::normal, 1000, fleet) < 46.5);
}

// The standard error is about 3 games in 100.
TEST_CASE("a player who lays a fixed fleet and follows the hints wins at most 72 games in 100") {
    std::istringstream in("a1 4 h a6 2 h a9 2 h c1 3 h c5 3 h c9 2 h g4 1 h g6 1 h i4 1 h i6 1 h");
    const Fleet fleet(std::istream_iterator<Ship>(in), {});
    REQUIRE(fleet.size() == 10);
    const Size size = BattleSettings().size;
    int wins = 0;
    for (Seed seed = 0; seed < 600; ++seed) {
        Battle battle(Sea(size, fleet), Sea(size, fleet_of(Level::hard, seed)));
        Gunner hints(Level::hard, size, random_for(RandomStream::hints, seed));
        Gunner machine(Level::hard, size, random_for(RandomStream::machine_shots, seed));
        while (!battle.is_over()) {
            Gunner& gunner = battle.turn() == Side::player ? hints : machine;
            battle.fire(gunner.aim(battle.target_of(battle.turn()).chart()));
        }
        wins += battle.turn() == Side::player ? 1 : 0;
    }
    CHECK(wins <= 6 * 72);
}

TEST_CASE("knowing how hard hides saves misses, but its fleets still cost more than uniform ones") {
    constexpr int games = 200;
    const InformedGunner informed(games, 200);
    double misses = 0;
    for (Seed seed = 0; seed < games; ++seed) {
        misses += informed.misses_against(fleet_of(Level::hard, seed));
    }
    CHECK(misses / games > 36.0);
    CHECK(misses / games < mean_misses(Level::hard, Level::hard, games) - 2);
}

TEST_CASE("the hard gunner varies its opening") {
    const BattleSettings usual;
    std::set<std::string> openings;
    for (Seed seed = 0; seed < 100; ++seed) {
        openings.insert(cell_name(
            Gunner(Level::hard, usual.size, Random(seed)).aim(Chart(usual.size, usual.lengths))));
    }
    CHECK(openings.size() > 8);
}

}  // namespace barquitos::battleship

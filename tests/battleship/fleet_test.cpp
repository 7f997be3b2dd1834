#include <map>

#include "battleship/model_sea.hpp"
#include "battleship/rules/fleet_laying.hpp"

namespace barquitos::battleship {

TEST_CASE("every legal fleet on a small board is laid about as often as any other") {
    std::map<std::string, int> times;
    for (Seed seed = 0; seed < 6000; ++seed) {
        const Fleet fleet = laid({2, 4}, {2, 1}, seed);
        ++times[cell_name(fleet[0].start) + cell_name(ship_cell(fleet[0], 1)) +
                cell_name(fleet[1].start)];
    }
    // Four ways across at an end and two down leave 2 and 4 cells; two down in the middle, 2.
    CHECK(times.size() == 4 * 2 + 2 * 4 + 2 * 2);
    for (const auto& [fleet, count] : times) CHECK(std::abs(count - 300) < 65);
}

TEST_CASE("crowded fleets are laid") {
    laid({10, 10}, Lengths(25, 1), 1);
    laid({26, 26}, Lengths(169, 1), 1);
    laid({26, 26}, Lengths(13, 26), 1);
    laid({7, 7}, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, 1);
    for (Seed seed = 1; seed <= 2; ++seed) {
        laid({9, 9}, Lengths(16, 2), seed);  // not in reading order
    }
    CHECK(!is_too_large({9, 9}, Lengths(25, 1)));
    CHECK(!is_too_large({9, 9}, Lengths(10, 4)));
    CHECK(is_too_large({10, 10}, Lengths(26, 1)));
    CHECK(is_too_large({7, 7}, Lengths(11, 2)));
}

TEST_CASE("a submarine has one position a cell") {
    CHECK(FreeWater({3, 4}).positions(1).size() == 12);
}

TEST_CASE("a packed fleet differs from seed to seed") {
    const auto ship_cells = [](Seed seed) {
        return ModelSea(laid({16, 16}, Lengths(64, 1), seed)).ships;
    };
    CHECK(ship_cells(1) != ship_cells(2));
}

TEST_CASE("only hard packs its long ships, with six of their cells off the border") {
    const auto is_inland = [](Point point) {
        return point.first % 9 != 0 && point.second % 9 != 0;
    };
    for (const Level level : {Level::easy, Level::normal, Level::hard}) {
        BattleSettings settings;
        settings.level = level;
        std::set<std::set<Point>> layouts;
        for (settings.seed = 0; settings.seed < 100; ++settings.seed) {
            const ModelSea sea(*machine_fleet(settings));
            REQUIRE(sea.is_legal(settings.size));
            REQUIRE(sea.afloat() == settings.lengths);
            std::set<Point> long_ships;
            for (const std::set<Point>& ship : sea.ships) {
                if (ship.size() > 1) long_ships.insert(ship.begin(), ship.end());
            }
            const std::vector<Cell> covered = cells_where(settings.size.cells(), [&](Cell cell) {
                return ModelSea::is_near(long_ships, {cell.row, cell.column});
            });
            const auto inland = std::count_if(long_ships.begin(), long_ships.end(), is_inland);
            CHECK((covered.size() <= 40 && inland >= 6) == (level == Level::hard));
            layouts.insert(long_ships);
        }
        CHECK(layouts.size() > 40);
    }
}

}  // namespace barquitos::battleship

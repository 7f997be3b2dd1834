#pragma once

#include <set>

#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/sea.hpp"
#include "support/catch.hpp"

namespace barquitos::battleship {

using Point = std::pair<int, int>;

// The rules again, as plainly as they can be put: a ship is a set of points.
struct ModelSea {
    explicit ModelSea(const Fleet& fleet) {
        for (const Ship& ship : fleet) {
            ships.emplace_back();
            const int down = ship.orientation == Orientation::vertical ? 1 : 0;
            for (int step = 0; step < ship.length; ++step) {
                ships.back().emplace(ship.start.row + step * down,
                                     ship.start.column + step * (1 - down));
            }
        }
    }

    static bool is_near(const std::set<Point>& ship, Point point) {
        return std::any_of(ship.begin(), ship.end(), [&](Point own) {
            return std::abs(own.first - point.first) <= 1 &&
                   std::abs(own.second - point.second) <= 1;
        });
    }

    bool is_sunk(const std::set<Point>& ship) const {
        return std::includes(shots.begin(), shots.end(), ship.begin(), ship.end());
    }

    CellState state(Point point) const {
        for (const std::set<Point>& ship : ships) {
            if (ship.count(point) > 0 && shots.count(point) > 0) {
                return is_sunk(ship) ? CellState::sunk : CellState::hit;
            }
            if (is_near(ship, point) && is_sunk(ship)) return CellState::water;
        }
        return shots.count(point) > 0 ? CellState::water : CellState::unexplored;
    }

    Lengths afloat() const {
        std::multiset<int> lengths;
        for (const std::set<Point>& ship : ships) {
            if (!is_sunk(ship)) lengths.insert(static_cast<int>(ship.size()));
        }
        return {lengths.rbegin(), lengths.rend()};
    }

    bool is_legal(Size size) const {
        for (const std::set<Point>& ship : ships) {
            for (const auto& [row, column] : ship) {
                const auto is_here = [point = Point(row, column)](const auto& other) {
                    return is_near(other, point);
                };
                if (row < 0 || row >= size.rows || column < 0 || column >= size.columns ||
                    std::count_if(ships.begin(), ships.end(), is_here) > 1) {
                    return false;
                }
            }
        }
        return true;
    }

    bool agrees_with(const Chart& chart) const {
        const auto differs = [&](Cell cell) {
            return chart.states()[cell] != state({cell.row, cell.column});
        };
        return chart.afloat() == afloat() && cells_where(chart.states().cells(), differs).empty();
    }

    std::vector<std::set<Point>> ships;
    std::set<Point> shots;
};

// The machine's fleet, which must be legal and whole.
inline Fleet laid(Size size, const Lengths& lengths, Seed seed) {
    const std::optional<Fleet> fleet = machine_fleet({size, lengths, Level::hard, seed});
    REQUIRE(fleet);
    REQUIRE(ModelSea(*fleet).is_legal(size));
    REQUIRE(ModelSea(*fleet).afloat() == lengths);
    return *fleet;
}

}  // namespace barquitos::battleship

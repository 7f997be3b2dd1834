// Fleets, where a ship may still lie, and a search for room. Ships never touch, even at a corner.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "barquitos/ship.hpp"
#include "common/grid.hpp"
#include "common/random.hpp"

namespace barquitos {

using Fleet = std::vector<Ship>;

// Rows are named by letters.
constexpr int max_sea_side = 26;

// A ship as an input gives it: "b2 5 h". Battleship's exercise puts the length first.
std::string ship_text(const Ship& ship, bool length_first = false);

// On the statement's 10 x 10.
Tablero board_of(const Fleet& fleet);

inline Area cells_of(const Ship& ship) { return {ship.start, ship_cell(ship, ship.length - 1)}; }

// 0 if the ships overlap, 1 if they touch, and so on.
inline int distance_between(const Ship& one, const Ship& other) {
    const Area a = cells_of(one);
    const Area b = cells_of(other);
    return std::max({0, a.first.row - b.last.row, b.first.row - a.last.row,
                     a.first.column - b.last.column, b.first.column - a.last.column});
}

// A bit for each cell, so that a search can copy it at every step.
class FreeWater {
public:
    explicit FreeWater(Size size) : size_(size) {
        assert(size.rows <= max_sea_side && size.columns <= max_sea_side);
    }

    Size size() const { return size_; }

    void close(Area area) {
        for (int row = area.first.row; row <= area.last.row; ++row) closed_[row] |= columns(area);
    }

    void place(const Ship& ship) { close(size_.around(cells_of(ship))); }

    bool has_room_for(const Ship& ship) const {
        const Area area = cells_of(ship);
        if (!size_.contains(area.first) || !size_.contains(area.last)) return false;
        for (int row = area.first.row; row <= area.last.row; ++row) {
            if ((closed_[row] & columns(area)) != 0) return false;
        }
        return true;
    }

    // Every place for a ship of this length, in reading order. One of length 1 is horizontal.
    std::vector<Ship> positions(int length) const {
        std::vector<Ship> found;
        for (const Cell start : size_.cells()) {
            const Ship across = {start, length, Orientation::horizontal};
            const Ship down = {start, length, Orientation::vertical};
            if (has_room_for(across)) found.push_back(across);
            if (length > 1 && has_room_for(down)) found.push_back(down);
        }
        return found;
    }

private:
    static std::uint32_t columns(Area area) {
        return (2U << area.last.column) - (1U << area.first.column);
    }

    Size size_;
    std::array<std::uint32_t, max_sea_side> closed_ = {};
};

// The lengths of a fleet's ships, longest first.
using Lengths = std::vector<int>;

// Quick on crowded boards, but not uniform. Gives up once it has looked for room `steps` times.
std::optional<Fleet> search_fleet(const FreeWater& water, const Lengths& lengths, Random& random,
                                  int steps);

}  // namespace barquitos

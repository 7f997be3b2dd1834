#include "battleship/rules/fleet_laying.hpp"

#include <tuple>

namespace barquitos::battleship {
namespace {

// First-fit decreasing, in reading order. A person may prefer either orientation,
// `always` or only where both start at the same cell.
std::optional<Fleet> pack_in_reading_order(FreeWater water, const Lengths& lengths,
                                           Orientation preferred, bool always) {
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

// A ship with the water to its right and below it is a tile. Ships do not touch just when their
// tiles do not overlap, on a floor one row and one column larger than the board.
Size floor_of(Size size) { return {size.rows + 1, size.columns + 1}; }

int spare_floor(Size size, const Lengths& lengths) {
    int spare = floor_of(size).cell_count();
    for (const int length : lengths) spare -= 2 * (length + 1);
    return spare;
}

// Backtracks over the floor: each cell in turn either starts a tile or is one of the few spare.
class Tiler {
public:
    Tiler(const FreeWater& water, const Lengths& lengths)
        : water_(water), covered_(floor_of(water.size())), ship_count_(lengths.size()) {
        for (const int length : lengths) ++waiting_[length];
    }

    bool tile_from(int index, int spare) {
        for (; fleet.size() < ship_count_; ++index) {
            if (spare < 0 || index == covered_.size().cell_count() || --steps_ < 0) return false;
            const Cell cell = {index / covered_.size().columns, index % covered_.size().columns};
            if (covered_[cell]) continue;
            for (int length = max_sea_side; length > 0; --length) {
                if (waiting_[length] == 0) continue;
                if (tile_with({cell, length, Orientation::horizontal}, index, spare)) return true;
                if (length > 1 && tile_with({cell, length, Orientation::vertical}, index, spare)) {
                    return true;
                }
            }
            --spare;
        }
        return true;
    }

    Fleet fleet;

private:
    bool tile_with(const Ship& ship, int index, int spare) {
        const Cell end = cells_of(ship).last;
        const Area tile = {ship.start, {end.row + 1, end.column + 1}};
        steps_ -= ship.length;
        if (!water_.has_room_for(ship) || covered_.count(tile, true) > 0) return false;
        for (const Cell cell : tile) covered_[cell] = true;
        --waiting_[ship.length];
        fleet.push_back(ship);
        if (tile_from(index + 1, spare)) return true;
        fleet.pop_back();
        ++waiting_[ship.length];
        for (const Cell cell : tile) covered_[cell] = false;
        return false;
    }

    const FreeWater& water_;
    Grid<bool> covered_;
    std::size_t ship_count_;
    std::array<int, max_sea_side + 1> waiting_ = {};  // by length
    int steps_ = 10'000'000;
};

}  // namespace

std::optional<Fleet> pack_fleet(const FreeWater& water, const Lengths& lengths) {
    for (const bool always : {false, true}) {
        for (const Orientation preferred : {Orientation::horizontal, Orientation::vertical}) {
            if (std::optional<Fleet> fleet =
                    pack_in_reading_order(water, lengths, preferred, always)) {
                return fleet;
            }
        }
    }
    Tiler tiler(water, lengths);
    if (!tiler.tile_from(0, spare_floor(water.size(), lengths))) return std::nullopt;
    return tiler.fleet;
}

bool is_too_large(Size size, const Lengths& lengths) {
    // No two ships share a block of 2 x 2 cells.
    int blocks = ((size.rows + 1) / 2) * ((size.columns + 1) / 2);
    for (const int length : lengths) blocks -= (length + 1) / 2;
    return blocks < 0 || spare_floor(size, lengths) < 0;
}

}  // namespace barquitos::battleship

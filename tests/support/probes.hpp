// What an input probes, worked out by brute force from its text alone.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "barquitos/ship.hpp"

namespace barquitos {

struct Probe {
    Cell shot;
    int distance;
    std::vector<Cell> nearest;

    Cell offset() const { return {nearest[0].row - shot.row, nearest[0].column - shot.column}; }
};

inline std::vector<Probe> probes_of(const std::string& input) {
    std::istringstream in(input);
    std::vector<Cell> ship_cells;
    Ship ship = {};
    for (int count = 0; count < 10 && in >> ship; ++count) {
        for (int index = 0; index < ship.length; ++index) {
            ship_cells.push_back(ship_cell(ship, index));
        }
    }
    std::vector<Probe> probes;
    for (Cell shot = {}; in >> shot;) {
        Probe probe = {shot, 99, {}};
        for (const Cell cell : ship_cells) {
            const int distance =
                std::max(std::abs(cell.row - shot.row), std::abs(cell.column - shot.column));
            if (distance < probe.distance) probe = {shot, distance, {}};
            if (distance == probe.distance) probe.nearest.push_back(cell);
        }
        probes.push_back(probe);
    }
    return probes;
}

// How many of the 48 offsets up to distance 3 are some shot's only nearest ship cell.
inline int offsets_probed(const std::vector<Probe>& probes) {
    std::vector<bool> seen(49);
    for (const Probe& probe : probes) {
        if (probe.nearest.size() > 1 || probe.distance < 1 || probe.distance > 3) continue;
        seen[(probe.offset().row + 3) * 7 + probe.offset().column + 3] = true;
    }
    return static_cast<int>(std::count(seen.begin(), seen.end(), true));
}

}  // namespace barquitos

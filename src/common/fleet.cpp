#include "common/fleet.hpp"

namespace barquitos {
namespace {

// Backtracking: lays the next ship at random and then the rest; if they do not fit, tries it
// elsewhere.
bool complete_fleet(Fleet& fleet, const FreeWater& water, const Lengths& lengths, Random& random,
                    int& steps) {
    if (fleet.size() == lengths.size()) return true;
    --steps;
    std::vector<Ship> untried = water.positions(lengths[fleet.size()]);
    while (!untried.empty() && steps >= 0) {
        fleet.push_back(random.take(untried));
        FreeWater rest = water;
        rest.place(fleet.back());
        if (complete_fleet(fleet, rest, lengths, random, steps)) return true;
        fleet.pop_back();
    }
    return false;
}

}  // namespace

std::string ship_text(const Ship& ship, bool length_first) {
    const std::string cell = cell_name(ship.start);
    const std::string length = std::to_string(ship.length);
    return (length_first ? length + ' ' + cell : cell + ' ' + length) +
           (ship.orientation == Orientation::horizontal ? " h" : " v");
}

Tablero board_of(const Fleet& fleet) {
    Tablero board = empty_board();
    for (const Ship& ship : fleet) place(board, ship);
    return board;
}

std::optional<Fleet> search_fleet(const FreeWater& water, const Lengths& lengths, Random& random,
                                  int steps) {
    // Random restarts: a bad first ship dooms all that follows it, so many short searches beat one
    // long one.
    const int steps_a_search = 2 * static_cast<int>(lengths.size()) + 1;
    for (; steps > 0; steps -= steps_a_search) {
        Fleet fleet;
        int steps_left = steps_a_search;
        if (complete_fleet(fleet, water, lengths, random, steps_left)) return fleet;
    }
    return std::nullopt;
}

}  // namespace barquitos

// The mistakes of a program that lays its ships wrongly.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/mistakes/prediction.hpp"

namespace barquitos {
namespace {

// A cell off the board is dropped, or with `wraps` lands in the next row, as in a C array.
Tablero drawn(const Fleet& fleet, bool wraps) {
    Tablero board = empty_board();
    for (const Ship& ship : fleet) {
        for (int index = 0; index < ship.length; ++index) {
            Cell cell = ship_cell(ship, index);
            const int place = cell.row * board_size + cell.column;
            if (wraps) cell = {place / board_size, place % board_size};
            if (contains(board, cell)) board[cell.row][cell.column] = true;
        }
    }
    return board;
}

// Is each printed board that of its fleet, once that is changed so?
bool draws(const Samples& samples, const std::function<Fleet(Fleet)>& change) {
    const auto holds = [&](bool wraps) {
        return std::all_of(samples.begin(), samples.end(), [&](const Sample& sample) {
            return !sample.board || drawn(change(sample.problem.fleet), wraps) == sample.board;
        });
    };
    return holds(false) || holds(true);
}

bool draws_each_ship(const Samples& samples, const std::function<Ship(Ship)>& change) {
    return draws(samples, [&](Fleet fleet) {
        std::transform(fleet.begin(), fleet.end(), fleet.begin(), change);
        return fleet;
    });
}

Ship transposed(Ship ship) {
    return turned({{ship.start.column, ship.start.row}, ship.length, ship.orientation});
}

std::optional<Finding> turned_ships(const Samples& samples) {
    if (draws_each_ship(samples, turned)) return Finding(kinds::board_turned);
    if (draws_each_ship(samples, transposed)) return Finding(kinds::board_transposed);
    return std::nullopt;
}

std::optional<Finding> shifted_ships(const Samples& samples) {
    constexpr Cell e5 = {4, 4};
    for (const Offset step : offsets_within(2)) {
        if (draws_each_ship(samples, [&](Ship ship) {
                return Ship{ship.start + step, ship.length, ship.orientation};
            })) {
            return Finding(kinds::board_shifted, {cell_name(e5 + step)});
        }
    }
    return std::nullopt;
}

// The cell that is gained or lost may be at either end.
std::optional<Finding> wrong_lengths(const Samples& samples) {
    for (const int gained : {1, -1}) {
        for (const int first : {0, -gained}) {
            const auto change = [&](Ship ship) {
                return Ship{ship_cell(ship, first), ship.length + gained, ship.orientation};
            };
            if (draws_each_ship(samples, change))
                return Finding(kinds::ship_length, {std::to_string(3 + gained)});
        }
    }
    return std::nullopt;
}

std::optional<Finding> missing_ship(const Samples& samples) {
    for (int index = 0; index < fleet_size; ++index) {
        const auto without_it = [&](Fleet fleet) {
            fleet.erase(fleet.begin() + index);
            return fleet;
        };
        if (draws(samples, without_it))
            return Finding(kinds::ship_missing, {std::to_string(index + 1)});
    }
    return std::nullopt;
}

}  // namespace

Ship turned(Ship ship) {
    const bool is_vertical = ship.orientation == Orientation::vertical;
    return {ship.start, ship.length, is_vertical ? Orientation::horizontal : Orientation::vertical};
}

Ship lengthened(Ship ship) { return {ship.start, ship.length + 1, ship.orientation}; }

// An empty board is plain to see, so one is enough.
std::optional<Finding> describe_board(const Samples& samples) {
    if (draws(samples, [](const Fleet&) { return Fleet(); })) return Finding(kinds::board_empty);
    if (samples.size() < boards_for_a_description) return std::nullopt;
    return first_found(std::array{turned_ships, shifted_ships, wrong_lengths, missing_ship},
                       samples);
}

}  // namespace barquitos

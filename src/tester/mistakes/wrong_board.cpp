// This file describes the mistakes of a program that places its ships wrongly.
#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// This says what happens to a ship's cell that falls off the board.
enum class Overflow {
    dropped,
    next_row,   // as in a C array
    other_end,  // as with a negative index in Python
};

Tablero drawn(const Fleet& fleet, Overflow overflow) {
    Tablero board = empty_board();
    for (const Ship& ship : fleet) {
        for (int index = 0; index < ship.length; ++index) {
            Cell cell = ship_cell(ship, index);
            const int place = cell.row * board_size + cell.column;
            if (overflow == Overflow::next_row) cell = {place / board_size, place % board_size};
            if (overflow == Overflow::other_end) {
                cell = {(cell.row + board_size) % board_size,
                        (cell.column + board_size) % board_size};
            }
            if (contains(board, cell)) board[cell.row][cell.column] = true;
        }
    }
    return board;
}

bool each_board(const Samples& samples,
                const std::function<bool(const Tablero&, const Fleet&)>& holds) {
    return all_of(samples, [&](const Sample& sample) {
        return !sample.board || holds(*sample.board, sample.problem.fleet);
    });
}

// Does every printed board show its fleet as it would be after `change`?
bool draws(const Samples& samples, const std::function<Fleet(Fleet)>& change) {
    const auto holds = [&](Overflow overflow) {
        return each_board(samples, [&](const Tablero& board, const Fleet& fleet) {
            return drawn(change(fleet), overflow) == board;
        });
    };
    return holds(Overflow::dropped) || holds(Overflow::next_row) || holds(Overflow::other_end);
}

using ShipChange = std::function<Ship(Ship)>;

ShipChange started_at(const Misreading& read) {
    return [read](Ship ship) { return Ship{read(ship.start), ship.length, ship.orientation}; };
}

// Returns a change that moves a ship's start `first` cells along it, and adds `gained` cells.
ShipChange resized(int first, int gained) {
    return [=](Ship ship) {
        return Ship{ship_cell(ship, first), ship.length + gained, ship.orientation};
    };
}

bool draws_each_ship(const Samples& samples, const ShipChange& change) {
    return draws(samples, [&](Fleet fleet) {
        std::transform(fleet.begin(), fleet.end(), fleet.begin(), change);
        return fleet;
    });
}

Ship transposed(Ship ship) { return turned(started_at(swapped)(ship)); }

Tablero inverted(Tablero board) {
    for (std::vector<bool>& row : board) row.flip();
    return board;
}

// Returns the first of the ships that the change moves but leaves on the board, or else a ship in
// the middle of the board.
Ship ship_to_show(const Fleet& ships, const ShipChange& change) {
    const auto found = find_if(ships, [&](const Ship& ship) {
        return fits(empty_board(), change(ship)) && ship_text(change(ship)) != ship_text(ship);
    });
    return found != ships.end() ? *found : Ship{{3, 5}, 3, ships[0].orientation};
}

// These patterns, such as an empty or a full board, are so obvious that one board is enough.
std::optional<Finding> plain_pattern(const Samples& samples) {
    using Pattern = bool (*)(const Tablero& printed, const Fleet& fleet);
    const std::initializer_list<std::pair<const Kind&, Pattern>> patterns = {
        {kinds::board_empty, [](auto& printed, auto&) { return printed == empty_board(); }},
        {kinds::board_full,
         [](auto& printed, auto&) { return inverted(printed) == empty_board(); }},
        {kinds::board_inverted,
         [](auto& printed, auto& fleet) { return inverted(printed) == board_of(fleet); }},
        {kinds::same_rows,
         [](auto& printed, auto&) { return printed == Tablero(board_size, printed[0]); }}};
    for (const auto& [kind, pattern] : patterns) {
        if (each_board(samples, pattern)) return Finding(kind);
    }
    return std::nullopt;
}

std::optional<Finding> every_ship(const Samples& samples) {
    std::vector<std::pair<ShipChange, Finding>> rules = {
        {turned, Finding(kinds::board_turned)},
        {transposed, Finding(kinds::board_transposed)},
        {started_at(ten_as_one), Finding(kinds::column_ten, {kinds::in_ships})},
        {resized(1, -1), Finding(kinds::first_cell_lost)},
        {resized(0, -1), Finding(kinds::ship_length, {"2"})},
        {lengthened, Finding(kinds::ship_length, {"4"})},
        {resized(-1, 1), Finding(kinds::ship_length, {"4"})}};
    for (const Offset step : offsets_within(max_shift)) {
        const ShipChange shifted = started_at([step](Cell cell) { return cell + step; });
        const Ship ship = ship_to_show(samples[0].problem.fleet, shifted);
        rules.emplace_back(shifted, Finding(kinds::board_shifted,
                                            {cell_name(ship.start), cell_name(ship.start + step)}));
    }
    for (const auto& [change, finding] : rules) {
        if (draws_each_ship(samples, change)) return finding;
    }
    return std::nullopt;
}

std::optional<Finding> missing_ship(const Samples& samples) {
    for (int index = 0; index < fleet_size; ++index) {
        const auto without_it = [&](Fleet fleet) {
            fleet.erase(fleet.begin() + index);
            return fleet;
        };
        if (draws(samples, without_it)) {
            return Finding(kinds::ship_missing, {std::to_string(index + 1)});
        }
    }
    return std::nullopt;
}

// Returns what `change` does wrong to the ships of one orientation, with one of them as an example.
Findings laid_as(const ShipChange& change, Orientation orientation, Fleet fleet) {
    erase_where(fleet, [&](const Ship& ship) { return ship.orientation != orientation; });
    fleet.push_back({{3, 5}, 3, orientation});
    const Ship ship = ship_to_show(fleet, change);
    const Ship laid = change(ship);
    const Message which =
        orientation == Orientation::vertical ? kinds::vertical : kinds::horizontal;
    const auto cells_named = [](const Ship& one) {
        Words names;
        for (const Cell cell : cells_of(one)) names.push_back(cell_name(cell));
        return join(names, " ");
    };
    if (laid.length == 0) return {Finding(kinds::direction_missing, {which})};
    if (cells_named(laid) == cells_named(ship)) return {};
    return {Finding(kinds::direction_misplaced,
                    {which, ship_text(ship), cells_named(laid), cells_named(ship)})};
}

// Most programs lay the two directions with two pieces of code, and each may have its own mistake.
Findings by_direction(const Samples& samples) {
    std::vector<ShipChange> changes = {
        resized(0, 0),
        turned,
        transposed,
        [](Ship ship) { return resized(0, -ship.length)(ship); },      // not laid at all
        [](Ship ship) { return resized(0, 1 - ship.length)(ship); },   // only its first cell
        [](Ship ship) { return resized(1 - ship.length, 0)(ship); }};  // laid backwards
    for (const int gained : {-1, 1, 2}) {
        append(changes, {resized(0, gained), resized(-gained, gained)});
    }
    for (const Misreading& read : misreadings()) changes.push_back(started_at(read));
    for (const ShipChange& across : changes) {
        for (const ShipChange& down : changes) {
            const auto change = [&](Ship ship) {
                return ship.orientation == Orientation::vertical ? down(ship) : across(ship);
            };
            if (!draws_each_ship(samples, change)) continue;
            Findings found = laid_as(across, Orientation::horizontal, samples[0].problem.fleet);
            append(found, laid_as(down, Orientation::vertical, samples[0].problem.fleet));
            return found;
        }
    }
    return {};
}

}  // namespace

Ship turned(Ship ship) {
    const bool is_vertical = ship.orientation == Orientation::vertical;
    return {ship.start, ship.length, is_vertical ? Orientation::horizontal : Orientation::vertical};
}

Ship lengthened(Ship ship) { return {ship.start, ship.length + 1, ship.orientation}; }

Findings describe_board(const Samples& samples) {
    if (const std::optional<Finding> pattern = plain_pattern(samples)) return {*pattern};
    const auto boards = std::count_if(samples.begin(), samples.end(),
                                      [](const Sample& sample) { return sample.board; });
    if (static_cast<std::size_t>(boards) < boards_for_a_description) return {};
    const std::optional<Finding> found = first_found(std::array{every_ship, missing_ship}, samples);
    return found ? Findings{*found} : by_direction(samples);
}

}  // namespace barquitos::tester

#include "mines/solver/deducer.hpp"

#include <array>

namespace barquitos::mines {
namespace {

constexpr std::array<Cell, 8> eight_ways = {
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

// The bit of a window for a row and a column. Shifting a window by it moves it down and right.
constexpr int place_of(int row, int column) { return 8 * row + column; }

// The first row, the first column, and all but the centre, of a cell's 3 x 3 window.
constexpr std::uint64_t window_row = 0b111;
constexpr std::uint64_t window_column = 1U | 1U << place_of(1, 0) | 1U << place_of(2, 0);
constexpr std::uint64_t window_ring =
    window_row | window_row << place_of(2, 0) | window_column | window_column << place_of(0, 2);

Cell pop(std::vector<Cell>& cells) {
    const Cell cell = cells.back();
    cells.pop_back();
    return cell;
}

}  // namespace

Deducer::Deducer(Size size, int mine_count)
    : size_(size),
      cells_({size.rows + 2 * margin, size.columns + 2 * margin}),
      unknown_cells_(size.cell_count()),
      unknown_mines_(mine_count) {
    for (const Cell cell : size.cells()) {
        Window neighbours = window_ring;
        if (cell.row == 0) neighbours &= ~window_row;
        if (cell.row == size.rows - 1) neighbours &= ~(window_row << place_of(2, 0));
        if (cell.column == 0) neighbours &= ~window_column;
        if (cell.column == size.columns - 1) neighbours &= ~(window_column << place_of(0, 2));
        at(cell).unknown = neighbours;
        at(cell).unknown_count = static_cast<std::int16_t>(size.around(cell).size() - 1);
    }
}

Deducer::Deducer(const Clues& clues) : Deducer(clues.numbers.size(), clues.mine_count) {
    for (const Cell cell : size_.cells()) {
        if (clues.numbers[cell] != Clues::hidden) open(cell, clues.numbers[cell]);
    }
    while (deduce()) continue;
}

void Deducer::open(Cell cell, int number) {
    if (fact(cell) == Fact::unknown) settle(cell, Fact::open);
    at(cell).fact = Fact::open;
    at(cell).number = static_cast<std::int16_t>(number);
    enqueue(cell);
}

std::optional<Cell> Deducer::next_safe() {
    while (safe_.empty()) {
        if (!deduce()) return std::nullopt;
    }
    return pop(safe_);
}

// Tries the cheapest rule that has something new to look at. False if none has.
bool Deducer::deduce() {
    if (!changed_.empty()) {
        try_alone(pop(changed_));
    } else if (!undecided_.empty()) {
        try_in_pairs(pop(undecided_));
    } else {
        return try_mine_count();
    }
    return true;
}

void Deducer::try_alone(Cell clue) {
    const Fact forced = forced_fact(missing_around(clue), unknown_around(clue));
    if (forced != Fact::unknown) {
        conclude(at(clue).unknown, {clue.row - 1, clue.column - 1}, forced);
    } else {
        undecided_.push_back(clue);
    }
    at(clue).is_queued = false;
}

void Deducer::try_in_pairs(Cell clue) {
    if (!is_clue(clue)) return;
    const Cell bit_0 = {clue.row - 3, clue.column - 3};
    const Window ours = at(clue).unknown << place_of(2, 2);
    for (const Cell other :
         Area{{clue.row - 2, clue.column - 2}, {clue.row + 2, clue.column + 2}}) {
        if (!is_clue(other) || other == clue) continue;
        const Window theirs = at(other).unknown
                              << place_of(other.row - clue.row + 2, other.column - clue.column + 2);
        if ((ours & theirs) == 0 || ours == theirs) continue;
        const int we_miss = missing_around(clue);
        const int they_miss = missing_around(other);
        const bool ours_are_mines = fills_own_cells(we_miss, they_miss, bit_count(ours & ~theirs));
        const bool ours_are_safe = fills_own_cells(they_miss, we_miss, bit_count(theirs & ~ours));
        if (!ours_are_mines && !ours_are_safe) continue;
        conclude(ours & ~theirs, bit_0, ours_are_mines ? Fact::mine : Fact::safe);
        conclude(theirs & ~ours, bit_0, ours_are_mines ? Fact::safe : Fact::mine);
        return enqueue(clue);  // its other pairs are still to be tried
    }
}

bool Deducer::try_mine_count() {
    const Fact of_the_rest = forced_fact(unknown_mines_, unknown_cells_);
    if (unknown_cells_ == 0 || of_the_rest == Fact::unknown) return false;
    for (const Cell cell : size_.cells()) {
        if (fact(cell) == Fact::unknown) settle(cell, of_the_rest);
    }
    return true;
}

void Deducer::conclude(Window cells, Cell bit_0, Fact fact) {
    for (int row = bit_0.row; cells != 0; ++row, cells >>= 8U) {
        int column = bit_0.column;
        for (Window bits = cells & 0xFFU; bits != 0; ++column, bits >>= 1U) {
            if ((bits & 1U) != 0) settle({row, column}, fact);
        }
    }
}

void Deducer::settle(Cell cell, Fact fact) {
    at(cell).fact = fact;
    --unknown_cells_;
    if (fact == Fact::mine) --unknown_mines_;
    if (fact == Fact::safe) safe_.push_back(cell);
    for (const Cell way : eight_ways) {
        const Cell neighbour = {cell.row + way.row, cell.column + way.column};
        CellInfo& info = at(neighbour);
        info.unknown &= ~(Window{1} << place_of(1 - way.row, 1 - way.column));
        --info.unknown_count;
        if (fact == Fact::mine) ++info.known_mines;
        enqueue(neighbour);
    }
}

void Deducer::enqueue(Cell cell) {
    if (!is_clue(cell) || at(cell).is_queued) return;
    at(cell).is_queued = true;
    changed_.push_back(cell);
}

}  // namespace barquitos::mines

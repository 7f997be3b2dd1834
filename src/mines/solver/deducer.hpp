// The cheap deductions: from one number, from two that share cells, and from the mine count.
// Constraint propagation with a worklist: O(cells) for a whole board.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "mines/rules/minefield.hpp"

namespace barquitos::mines {

// Small sets of cells are kept as bits.
inline int bit_count(std::uint64_t bits) { return static_cast<int>(std::bitset<64>(bits).count()); }

// All that the solver may know. Marks are left out, since they may be wrong.
struct Clues {
    static constexpr int hidden = -1;

    Grid<int> numbers;
    int mine_count;
};

inline Clues clues_of(const Minefield& field) {
    Clues clues = {Grid<int>(field.size(), Clues::hidden), field.mine_count()};
    for (const Cell cell : field.covers().find(field.size().cells(), Cover::open)) {
        clues.numbers[cell] = field.mines_around(cell);
    }
    return clues;
}

enum class Fact : std::uint8_t { unknown, safe, mine, open };

// The rule of one number, and of the mine count: what cells must all be if they hold so many mines.
constexpr Fact forced_fact(int mines, int cells) {
    if (mines == 0) return Fact::safe;
    return mines == cells ? Fact::mine : Fact::unknown;
}

// The rule of two numbers. If one misses as many more mines than the other as it has cells of its
// own, then those cells are all mines, and the other's own cells are all safe.
constexpr bool fills_own_cells(int missing, int others_missing, int own_cells) {
    return missing - others_missing == own_cells;
}

class Deducer {
public:
    Deducer(Size size, int mine_count);
    // Takes in the clues, and deduces all that it can from them.
    explicit Deducer(const Clues& clues);

    // A cell is opened, or an open cell's number changes.
    void open(Cell cell, int number);
    // A cell proved safe and not given before. Nothing when the deductions are stuck.
    std::optional<Cell> next_safe();

    Size size() const { return size_; }
    Fact fact(Cell cell) const { return at(cell).fact; }
    int unknown_cells() const { return unknown_cells_; }
    int unknown_mines() const { return unknown_mines_; }
    int unknown_around(Cell cell) const { return at(cell).unknown_count; }
    int known_mines_around(Cell cell) const { return at(cell).known_mines; }
    // Of an open cell: the mines that its unknown neighbours hold.
    int missing_around(Cell cell) const { return at(cell).number - at(cell).known_mines; }
    // Is it a number that still says something?
    bool is_clue(Cell cell) const { return fact(cell) == Fact::open && unknown_around(cell) > 0; }

private:
    // A set of cells near some centre: a bit for each, in rows of 8.
    using Window = std::uint64_t;

    struct CellInfo {
        Window unknown;  // the neighbours, with the cell up and to the left as bit 0
        std::int16_t unknown_count;
        std::int16_t known_mines;
        std::int16_t number;
        Fact fact;
        bool is_queued;
    };

    // A margin around the board spares the neighbours and theirs a test for its edge.
    static constexpr int margin = 2;
    const CellInfo& at(Cell cell) const {
        return cells_[{cell.row + margin, cell.column + margin}];
    }
    CellInfo& at(Cell cell) { return cells_[{cell.row + margin, cell.column + margin}]; }

    bool deduce();
    void try_alone(Cell clue);
    void try_in_pairs(Cell clue);
    bool try_mine_count();
    void conclude(Window cells, Cell bit_0, Fact fact);
    void settle(Cell cell, Fact fact);
    void enqueue(Cell cell);

    Size size_;
    Grid<CellInfo> cells_;
    int unknown_cells_;
    int unknown_mines_;
    std::vector<Cell> changed_;    // clues to try alone
    std::vector<Cell> undecided_;  // clues that said nothing alone
    std::vector<Cell> safe_;
};

}  // namespace barquitos::mines

// A rectangle of cells, and the ways to walk it.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <iterator>
#include <utility>
#include <vector>

#include "barquitos/board.hpp"
#include "common/ranges.hpp"

namespace barquitos {

// The cells from `first` (top left) to `last` (bottom right). They are read row by row.
struct Area {
    Cell first;
    Cell last;

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Cell;
        using difference_type = int;
        using pointer = const Cell*;
        using reference = Cell;

        Cell cell;
        int first_column;
        int last_column;

        Cell operator*() const { return cell; }
        const Cell* operator->() const { return &cell; }
        bool operator==(const Iterator& other) const { return cell == other.cell; }
        bool operator!=(const Iterator& other) const { return !(*this == other); }
        Iterator& operator++() {
            if (cell.column++ == last_column) cell = {cell.row + 1, first_column};
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
    };

    Iterator begin() const { return {first, first.column, last.column}; }
    Iterator end() const { return {{last.row + 1, first.column}, first.column, last.column}; }
    bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }
    int size() const { return (last.row - first.row + 1) * (last.column - first.column + 1); }
};

struct Size {
    int rows;
    int columns;

    int cell_count() const { return rows * columns; }
    Area cells() const { return {{0, 0}, {rows - 1, columns - 1}}; }

    bool contains(Cell cell) const { return cells().contains(cell); }

    // The area and what lies within `reach` of it, less whatever is off the board.
    Area around(Area area, int reach = 1) const {
        return {{std::max(area.first.row - reach, 0), std::max(area.first.column - reach, 0)},
                {std::min(area.last.row + reach, rows - 1),
                 std::min(area.last.column + reach, columns - 1)}};
    }
    Area around(Cell cell, int reach = 1) const { return around(Area{cell, cell}, reach); }
};

// The larger of the row difference and the column difference.
inline int distance_between(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

// The cells of the area for which `is_wanted(cell)` holds, in reading order.
template <typename Predicate>
std::vector<Cell> cells_where(Area area, Predicate is_wanted) {
    std::vector<Cell> cells;
    std::copy_if(area.begin(), area.end(), std::back_inserter(cells), is_wanted);
    return cells;
}

// A value for every cell.
template <typename Value>
class Grid {
public:
    explicit Grid(Size size, Value value = {})
        : size_(size), slots_(size.cell_count(), Slot{value}) {}

    Size size() const { return size_; }
    Area cells() const { return size_.cells(); }
    Value& operator[](Cell cell) { return slots_[index(cell)].value; }
    const Value& operator[](Cell cell) const { return slots_[index(cell)].value; }

    int count(Area area, Value value) const {
        return std::count_if(area.begin(), area.end(),
                             [&](Cell cell) { return (*this)[cell] == value; });
    }

    std::vector<Cell> find(Area area, Value value) const {
        return cells_where(area, [&](Cell cell) { return (*this)[cell] == value; });
    }

private:
    // Wrapped, because a std::vector<bool> has no references to give.
    struct Slot {
        Value value;
    };

    std::size_t index(Cell cell) const {
        assert(size_.contains(cell));
        return cell.row * size_.columns + cell.column;
    }

    Size size_;
    std::vector<Slot> slots_;
};

}  // namespace barquitos

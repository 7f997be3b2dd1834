#include "mines/rules/minefield.hpp"

#include <map>

#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

// The rules again, as plainly as they can be put: rows of '.', 'F' and 'o', and a recursive flood.
struct ModelField {
    std::vector<Cell> neighbours(Cell centre) const {
        std::vector<Cell> found;
        for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
            for (int column = 0; column < static_cast<int>(rows[0].size()); ++column) {
                const int down = row - centre.row;
                const int right = column - centre.column;
                const int square = down * down + right * right;
                if (square == 1 || square == 2) found.push_back({row, column});
            }
        }
        return found;
    }

    char& at(Cell cell) { return rows[cell.row][cell.column]; }

    int number(Cell cell) const {
        int count = 0;
        for (const Cell next : neighbours(cell)) count += mines[next] ? 1 : 0;
        return count;
    }

    void reveal(Cell cell) {
        is_lost = is_lost || mines[cell];
        if (mines[cell] || at(cell) == 'o') return;
        at(cell) = 'o';
        if (number(cell) > 0) return;
        for (const Cell next : neighbours(cell)) reveal(next);
    }

    void play(char move, Cell cell) {
        if (move == 'a' && at(cell) == '.') reveal(cell);
        if (move == 'm' && at(cell) != 'o') at(cell) = at(cell) == 'F' ? '.' : 'F';
        if (move != 'c' || at(cell) != 'o') return;
        int marks = 0;
        for (const Cell next : neighbours(cell)) marks += at(next) == 'F' ? 1 : 0;
        if (marks != number(cell)) return;
        for (const Cell next : neighbours(cell)) play('a', next);
    }

    Layout mines;
    std::vector<std::string> rows;
    bool is_lost = false;
};

std::vector<std::string> cover_rows(const Minefield& field) {
    std::vector<std::string> rows(field.size().rows);
    for (const Cell cell : field.size().cells()) {
        rows[cell.row] += ".Fo"[static_cast<int>(field.covers()[cell])];
    }
    return rows;
}

MoveResult make_move(Minefield& field, char move, Cell cell) {
    if (move == 'a') return field.play(Action::open, cell);
    return field.play(move == 'm' ? Action::mark : Action::chord, cell);
}

}  // namespace

TEST_CASE("random games follow a plain model of the rules") {
    Random random(1);
    int wins = 0;
    for (int game = 0; game < 600; ++game) {
        const Size size = {1 + random.below(7), 2 + random.below(6)};
        const int mine_count = 1 + random.below(1 + size.cell_count() / 5);
        const Layout mines = random_layout(size, mine_count, {0, 0}, random);
        Minefield field(size, mine_count);
        field.lay(mines);
        ModelField model = {mines, std::vector(size.rows, std::string(size.columns, '.'))};
        while (!field.is_over()) {
            const Cell cell = {random.below(size.rows), random.below(size.columns)};
            const char move = "amcc"[random.below(4)];
            if (move == 'a' && mines[cell] && random.below(10) > 0) continue;
            const std::vector<std::string> before = model.rows;
            model.play(move, cell);
            REQUIRE((make_move(field, move, cell) == MoveResult::done) ==
                    (model.rows != before || model.is_lost));
            REQUIRE(cover_rows(field) == model.rows);
            const std::size_t left = cells_where(size.cells(), [&](Cell any) {
                                         return !mines[any] && model.at(any) != 'o';
                                     }).size();
            REQUIRE(field.safe_cells_left() == static_cast<int>(left));
            REQUIRE(field.is_won() == (left == 0 && !model.is_lost));
            REQUIRE(field.is_over() == (left == 0 || model.is_lost));
        }
        wins += field.is_won() ? 1 : 0;
    }
    CHECK(wins > 100);
    CHECK(wins < 590);
}

TEST_CASE("the first opening is safe, and so are its neighbours where there is room") {
    Random random(1);
    const Size size = {5, 5};
    for (int mine_count = 1; mine_count <= 24; ++mine_count) {
        for (const auto& [first, room] : {std::pair(Cell{2, 2}, 16), {{0, 2}, 19}, {{4, 4}, 21}}) {
            const Layout mines = random_layout(size, mine_count, first, random);
            CHECK(mines.count(size.cells(), true) == mine_count);
            CHECK(!mines[first]);
            CHECK((mines.count(size.around(first), true) == 0) == (mine_count <= room));
        }
    }
}

TEST_CASE("every allowed layout is about as likely as any other") {
    // On 2 x 4, opened in a corner: 2 mines in 4 cells, or 5 mines in 7.
    for (const auto& [mine_count, layouts] : {std::pair(2, 6), {5, 21}}) {
        std::map<std::string, int> times;
        for (int seed = 0; seed < 1000 * layouts; ++seed) {
            Random random(seed);
            const Layout mines = random_layout({2, 4}, mine_count, {0, 0}, random);
            std::string key;
            for (const Cell cell : mines.cells()) key += mines[cell] ? '*' : '.';
            ++times[key];
        }
        CHECK(static_cast<int>(times.size()) == layouts);
        for (const auto& [key, count] : times) CHECK(std::abs(count - 1000) < 120);  // 4 sigma
    }
}

TEST_CASE("of several mines opened, the first is the one that went off") {
    Layout layout({1, 3}, true);
    layout[{0, 1}] = false;
    Minefield field(layout, Grid<Cover>(layout.size()));
    field.play(Action::open, {0, 0});
    field.play(Action::open, {0, 2});
    CHECK(field.explosion() == Cell{0, 0});
}

}  // namespace barquitos::mines

#include "mines/solver/reasons.hpp"

#include <regex>
#include <set>

#include "console/window.hpp"
#include "mines/boards.hpp"
#include "mines/brute_force.hpp"
#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

// Tries every way to fill the hidden cells around the named numbers, knowing nothing else.
bool proves(const Clues& clues, const std::vector<Cell>& named, Cell target, bool is_mine) {
    Layout mines(clues.numbers.size());
    std::vector<Cell> numbers;
    for (const Cell cell : named) {
        mines[cell] = clues.numbers[cell] == Clues::hidden;
        if (!mines[cell]) numbers.push_back(cell);
    }
    const std::vector<Cell> free = cells_where(mines.cells(), [&](Cell cell) {
        const auto touches = [cell](Cell number) { return distance_between(cell, number) == 1; };
        return clues.numbers[cell] == Clues::hidden && !mines[cell] &&
               (cell == target || std::any_of(numbers.begin(), numbers.end(), touches));
    });
    for (unsigned bits = 0; bits < 1U << free.size(); ++bits) {
        for (std::size_t index = 0; index < free.size(); ++index) {
            mines[free[index]] = (bits >> index & 1U) != 0;
        }
        const auto agrees = [&](Cell cell) {
            return number_at(mines, cell) == clues.numbers[cell];
        };
        if (std::all_of(numbers.begin(), numbers.end(), agrees) && mines[target] != is_mine) {
            return false;
        }
    }
    return true;
}

// With marks at random, right and wrong.
std::string saved_game_of(const Clues& clues, const Layout& mines, Random& random) {
    std::string text = "barquitos-mines 1\n";
    for (const Cell cell : mines.cells()) {
        text += clues.numbers[cell] != Clues::hidden ? 'o'
                                                     : (mines[cell] ? "*F" : ".?")[random.below(2)];
        if (cell.column == mines.size().columns - 1) text += '\n';
    }
    return text;
}

std::vector<Cell> cells_named_in(const std::string& sentence) {
    static const std::regex cell(R"((\d) (\d))");
    std::vector<Cell> cells;
    for (std::sregex_iterator match(sentence.begin(), sentence.end(), cell), end; match != end;
         ++match) {
        cells.push_back({std::stoi(match->str(1)) - 1, std::stoi(match->str(2)) - 1});
    }
    return cells;
}

// The mines that the numbers place, and those that the named number still lacks, are all there are.
bool mine_count_proves(const Clues& clues, const std::vector<Layout>& layouts,
                       const std::vector<Cell>& named, Cell target) {
    const auto is_accounted_for = [&](Cell cell) {
        return share_with_mine(layouts, cell) == 1 ||
               (!named.empty() && distance_between(cell, named[0]) == 1);
    };
    const std::vector<Cell> cells = cells_where(clues.numbers.cells(), is_accounted_for);
    const auto mines =
        std::count_if(cells.begin(), cells.end(), [&](Cell cell) { return layouts[0][cell]; });
    return mines == clues.mine_count && !is_accounted_for(target);
}

// Checks what the hint for this cell says, and returns a word for its kind of reason.
std::string check_hint(const Clues& clues, const std::vector<Layout>& layouts,
                       const std::string& board, Cell cell) {
    std::string reply = last_reply_on(
        board, "hint " + std::to_string(cell.row + 1) + ' ' + std::to_string(cell.column + 1));
    INFO(board << reply);
    reply = reply.substr(0, reply.find("Cell ")).substr(reply.find('\n') + 1);
    const double share = share_with_mine(layouts, cell);
    REQUIRE(reply.empty() == (share > 0 && share < 1));
    if (reply.empty()) return "uncertain";
    const std::vector<Cell> named = cells_named_in(reply);
    if (has_part(reply, "Mines on the board")) {
        REQUIRE(mine_count_proves(clues, layouts, named, cell));
        return named.empty() ? "count" : "count and number";
    }
    if (named.empty()) {
        const std::vector<Cell> open =
            cells_where(clues.numbers.cells(), [&](Cell any) { return clues.numbers[any] >= 0; });
        for (const Cell one : open) {
            for (const Cell other : open) REQUIRE(!proves(clues, {one, other}, cell, share == 1));
        }
        return "none";
    }
    for (const Cell premise : named) {
        if (clues.numbers[premise] == Clues::hidden) {
            REQUIRE((premise != cell && share_with_mine(layouts, premise) == 1));
        }
    }
    REQUIRE(proves(clues, named, cell, share == 1));
    return std::string(has_part(reply, "share") ? "two" : "one") + (share == 1 ? " mine" : " safe");
}

}  // namespace

TEST_CASE("what a reason names proves it, and no proof by one or two numbers is missed") {
    Random random(5);
    std::set<std::string> kinds;
    for (int position = 0; position < 300; ++position) {
        const Clues clues =
            scattered_clues({4, 5}, 2 + random.below(4), 30 + random.below(30), random);
        const std::vector<Layout> layouts = layouts_that_fit(clues);
        const std::string board = saved_game_of(clues, layouts[0], random);
        for (const Cell cell : clues.numbers.find(clues.numbers.cells(), Clues::hidden)) {
            kinds.insert(check_hint(clues, layouts, board, cell));
        }
    }
    CHECK(kinds.size() == 8);
}

TEST_CASE("a reason counts only on mines that earlier reasons prove") {
    Random random(6);
    for (int position = 0; position < 100; ++position) {
        const Clues clues = scattered_clues({9, 9}, 18, 55, random);
        Layout proved({9, 9});
        for (const Reason& reason : find_reasons(clues)) {
            for (const Cell mine : reason.known_mines) REQUIRE(proved[mine]);
            proved[reason.cell] = reason.is_mine;
        }
    }
}

TEST_CASE("a reason reads as a sentence") {
    const std::string board = "barquitos-mines 1\n.*.*.\nooooo\n";
    CHECK_THAT(
        replace_all(last_reply_on(board, "hint 1 3"), "\n", " "),
        Has("The 1 at 2 1 must share 1 mine with the 1 at 2 2, which then has all of its own."));
    CHECK_THAT(last_reply_on("barquitos-mines 1\no*o.*\n", "hint"),
               EndsWith("\nThe 1 at 1 3 already has its mine, at 1 2.\n"));
#ifndef _WIN32
    const Scratch scratch;
    const Window window = point({"mines", "--load", scratch.file("board", board)}, "h");
    CHECK(window.cursor == Cell{1, 8});
    CHECK(window.underlined == std::vector<Cell>{{2, 4}, {2, 6}});
#endif
}

}  // namespace barquitos::mines

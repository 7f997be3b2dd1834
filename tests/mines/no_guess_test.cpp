#include "mines/solver/no_guess.hpp"

#include "mines/boards.hpp"
#include "mines/brute_force.hpp"
#include "mines/solver/hint.hpp"
#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

// Opens whatever is safe in every layout that fits, until nothing is.
bool needs_no_guess(const Layout& mines, int mine_count, Cell first) {
    Clues clues = {Grid<int>(mines.size(), Clues::hidden), mine_count};
    for (std::vector<Cell> safe = {first}; !safe.empty();) {
        for (const Cell cell : safe) clues.numbers[cell] = number_at(mines, cell);
        const std::vector<Layout> layouts = layouts_that_fit(clues);
        safe = cells_where(mines.cells(), [&](Cell cell) {
            return clues.numbers[cell] == Clues::hidden && share_with_mine(layouts, cell) == 0;
        });
    }
    return clues.numbers.count(mines.cells(), Clues::hidden) == mine_count;
}

Layout checked_layout(Size size, int mine_count, Cell first, Random& random) {
    const std::optional<Layout> mines = no_guess_layout(size, mine_count, first, random);
    REQUIRE(mines);
    REQUIRE(mines->count(size.cells(), true) == mine_count);
    REQUIRE(number_at(*mines, first) == 0);
    return *mines;
}

}  // namespace

TEST_CASE("a brute force finishes every small board, at every density and from every cell") {
    Random random(1);
    int plain_ones_needing_a_guess = 0;
    for (const Size size : {Size{1, 9}, {8, 1}, {2, 7}, {3, 4}, {3, 5}, {4, 4}}) {
        const int step = needs_even_mines(size) ? 2 : 1;
        for (int mine_count = step; mine_count <= max_no_guess_mines(size); mine_count += step) {
            for (const Cell first : size.cells()) {
                REQUIRE(needs_no_guess(checked_layout(size, mine_count, first, random), mine_count,
                                       first));
                if (!needs_no_guess(random_layout(size, mine_count, first, random), mine_count,
                                    first)) {
                    ++plain_ones_needing_a_guess;
                }
            }
        }
    }
    CHECK(plain_ones_needing_a_guess > 50);
}

TEST_CASE("on large boards every hint is certain, to the end") {
    Random random(2);
    for (const auto& [size, mine_count] : {std::pair(Size{9, 9}, 10),
                                           {{9, 9}, 40},
                                           {{16, 16}, 40},
                                           {{16, 30}, 99},
                                           {{16, 30}, 170},
                                           {{3, 99}, 100}}) {
        for (int board = 0; board < 6; ++board) {
            const Cell first = {random.below(size.rows), random.below(size.columns)};
            Minefield field(size, mine_count);
            field.lay(checked_layout(size, mine_count, first, random));
            for (field.play(Action::open, first); !field.is_over();) {
                const Hint hint = hint_for(clues_of(field));
                REQUIRE(
                    (hint.chance == 0 && field.play(Action::open, hint.cell) == MoveResult::done));
            }
            CHECK(field.is_won());
        }
    }
}

TEST_CASE("a search that cannot succeed gives up, and returns no board") {
    Random random(1);
    CHECK(!no_guess_layout({2, 9}, 3, {0, 0}, random, 100'000));
    CHECK(!no_guess_layout({3, 3}, 3, {1, 1}, random, 100'000));
}

TEST_CASE("a seed and a first cell give a pinned board") {
    const Scratch scratch;
    play({"mines", "--no-guess", "4", "12", "18"}, "2 2\nsave " + scratch.path("game") + '\n');
    CHECK(contents_of(scratch.path("game")) ==
          "barquitos-mines 1\nooo*........\nooo*..**.**.\nooo*.*.*..*.\n*.*..******.\n");
}

TEST_CASE("a hopeless board is refused before the game, with the most mines it can have") {
    const std::vector<std::array<std::string, 4>> cases = {{"9", "9", "41", "at most 40 mines"},
                                                           {"4", "4", "8", "at most 7 mines"},
                                                           {"99", "99", "3668", "at most 3667"},
                                                           {"3", "3", "1", "too small"},
                                                           {"9", "2", "3", "even"}};
    for (const auto& [rows, columns, mines, reason] : cases) {
        const RunResult result = play({"mines", "--no-guess", rows, columns, mines}, "1 1\n");
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, Has(reason));
    }
    CHECK(play_board(".*\n", "", "--no-guess").status == 2);
    CHECK_THAT(play({"mines", "--no-guess"}, "3\n3\n2 9 9\n2 9 3\n2 9 4\n").out,
               Has("too small") && Has("from 1 to 8") && Has("even") && Has("Mines 4,"));
}

}  // namespace barquitos::mines

#include <cmath>
#include <map>

#include "mines/boards.hpp"
#include "mines/brute_force.hpp"
#include "mines/solver/hint.hpp"
#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

Clues small_position(Random& random, int longest_side, int least_open) {
    const Size size = {1 + random.below(longest_side - 1), 2 + random.below(longest_side - 1)};
    const int mine_count = 1 + random.below(std::min(size.cell_count() - 1, 5));
    return scattered_clues(size, mine_count, least_open + random.below(50), random);
}

// In how many of the layouts perfect play wins, if it begins by opening `first`.
int perfect_wins(const std::vector<Layout>& layouts, std::vector<Cell> hidden, Cell first) {
    hidden.erase(std::find(hidden.begin(), hidden.end(), first));
    std::map<int, std::vector<Layout>> by_number;
    for (const Layout& mines : layouts) {
        if (!mines[first]) by_number[number_at(mines, first)].push_back(mines);
    }
    int wins = 0;
    for (const auto& [number, left] : by_number) {
        int best = 1;
        for (const Cell next : hidden) {
            if (best < static_cast<int>(left.size())) {
                best = std::max(best, perfect_wins(left, hidden, next));
            }
        }
        wins += best;
    }
    return wins;
}

}  // namespace

TEST_CASE("every chance equals a brute force's, and a safe cell is never passed over") {
    Random random(1);
    for (int position = 0; position < 3000; ++position) {
        const Clues clues = small_position(random, 5, 15);
        const std::vector<Layout> layouts = layouts_that_fit(clues);
        double lowest = 1;
        for (const Cell cell : clues.numbers.find(clues.numbers.cells(), Clues::hidden)) {
            const double share = share_with_mine(layouts, cell);
            const Hint hint = hint_for(clues, cell);
            REQUIRE((hint.is_exact && std::abs(hint.chance - share) < 1e-12));
            REQUIRE((hint.chance == std::floor(hint.chance)) == (share == std::floor(share)));
            lowest = std::min(lowest, share);
        }
        const Hint best = hint_for(clues);
        REQUIRE(clues.numbers[best.cell] == Clues::hidden);
        REQUIRE(std::abs(best.chance - share_with_mine(layouts, best.cell)) < 1e-12);
        REQUIRE((best.chance == 0) == (lowest == 0));
        REQUIRE(best.chance < 1);
    }
}

TEST_CASE("in an endgame the hint wins as often as perfect play") {
    Random random(2);
    for (int checked = 0; checked < 300;) {
        const Clues clues = small_position(random, 5, 30);
        const std::vector<Cell> hidden = clues.numbers.find(clues.numbers.cells(), Clues::hidden);
        if (hidden.size() > 7 || hint_for(clues).chance == 0) continue;
        const std::vector<Layout> layouts = layouts_that_fit(clues);
        int best = 0;
        for (const Cell cell : hidden) best = std::max(best, perfect_wins(layouts, hidden, cell));
        REQUIRE(perfect_wins(layouts, hidden, hint_for(clues).cell) == best);
        ++checked;
    }
}

TEST_CASE("the endgame's search takes any number of cells, and says when it runs out of steps") {
    // On a strip with one mine, any first cell that is safe leads on to a win.
    const Deducer deducer(Clues{Grid<int>({1, 80}, Clues::hidden), 1});
    CHECK(endgame_guess(frontier_of(deducer), deducer.size(), max_hint_steps));
    CHECK(!endgame_guess(frontier_of(deducer), deducer.size(), 1000));
}

TEST_CASE("a guess that cannot be avoided is made first, if its number can help") {
    // No cell of a strip two wide can tell the two beside the 1s apart.
    Clues clues = {Grid<int>({2, 40}, Clues::hidden), 10};
    clues.numbers[{0, 0}] = clues.numbers[{1, 0}] = 1;
    CHECK(hint_for(clues).cell.column == 1);
    CHECK(hint_for(clues).passes_over_safer);
}

TEST_CASE("a guess that tells nothing is not chosen for its safety alone") {
    // Whichever of the two cells beside the 1s is safe, it can only show a 3. Every other cell is
    // riskier, and there are too many layouts for the endgame's search.
    Clues clues = {Grid<int>({2, 40}, Clues::hidden), 45};
    clues.numbers[{0, 0}] = clues.numbers[{1, 0}] = 1;
    for (const int row : {0, 1}) clues.numbers[{row, 3}] = 4;
    const Hint hint = hint_for(clues);
    CHECK(hint_for(clues, Cell{0, 1}).chance == 0.5);
    CHECK(hint.chance > 0.5);
    CHECK(hint.cell.column > 4);
}

TEST_CASE("counts far past a double's range still give exact chances") {
    // Lone 1s, far apart, among 4,000 mines: each neighbour has 1/8, and the rest share the rest.
    Clues clues = {Grid<int>({99, 99}, Clues::hidden), 4000};
    for (const Cell block : Size{20, 20}.cells()) {
        clues.numbers[{1 + 4 * block.row, 1 + 4 * block.column}] = 1;
    }
    CHECK(std::abs(hint_for(clues, Cell{0, 0}).chance - 0.125) < 1e-12);
    CHECK(std::abs(hint_for(clues, Cell{98, 98}).chance - 3600.0 / (9801 - 3600)) < 1e-12);
}

TEST_CASE("a certainty that only the mine count gives is found among huge counts") {
    // Two 1s share one mine or have one each. 300 such pairs and 300 mines: all of them share.
    Clues clues = {Grid<int>({99, 99}, Clues::hidden), 300};
    for (const Cell block : Size{20, 15}.cells()) {
        for (const int column : {1, 3}) {
            clues.numbers[{1 + 4 * block.row, column + 6 * block.column}] = 1;
        }
    }
    CHECK(hint_for(clues, Cell{0, 0}).chance == 0);
    CHECK(hint_for(clues, Cell{98, 98}).chance == 0);
    CHECK(std::abs(hint_for(clues, Cell{0, 2}).chance - 1.0 / 3) < 1e-12);
}

TEST_CASE("out of steps, a chance is near the truth and claims no certainty") {
    Random random(3);
    double error = 0;
    int estimates = 0;
    for (int position = 0; position < 300; ++position) {
        const Clues clues = scattered_clues({8, 8}, 12, 25, random);
        const Cell cell = random.pick(clues.numbers.find(clues.numbers.cells(), Clues::hidden));
        const Hint rough = hint_for(clues, cell, 0);
        const Hint exact = hint_for(clues, cell);
        REQUIRE(
            (rough.is_exact ? rough.chance == exact.chance : rough.chance > 0 && rough.chance < 1));
        error += std::abs(rough.chance - exact.chance);
        estimates += rough.is_exact ? 0 : 1;
    }
    CHECK(estimates > 100);
    CHECK(error / estimates < 0.05);
}

TEST_CASE("a hint is worded as its figure deserves") {
    const std::string board = "barquitos-mines 1\no*.\n...\n*.?\n";
    CHECK(last_reply_on(board, "hint 1 2") == "Hint: 1 2 has a 33.33% chance of a mine.\n");
    CHECK_THAT(last_reply_on(board, "hint 3 3"),
               StartsWith("Hint: 3 3 has a 20.00% chance") && Has("m 3 3"));
    CHECK_THAT(last_reply_on(board, "hint 1 1"), Has("already open"));
    CHECK_THAT(last_reply_on(board, "hint 4 1"), Has("off the board"));
    CHECK_THAT(play_board(board, "pista 1 2\n", "--lang=es").out, Has("33,33 %"));
    CHECK(last_reply_on("barquitos-mines 1\noF.\n", "hint 1 2") ==
          "Hint: 1 2 has a 100.00% chance of a mine.\nThe 1 at 1 1 has just that many hidden "
          "neighbours, so each is a mine.\n");
    CHECK_THAT(last_reply_on("barquitos-mines 1\no*?\n", "hint"),
               StartsWith("Hint: 1 3 has a 0.00%") && Has("Remove the mark"));
    CHECK_THAT(last_reply_on("barquitos-mines 1\n.*\n*.\n.o\n", "hint"),
               Has(" 50.00%") && Has("not the safest"));
    CHECK_THAT(last_reply_on("*...\n", "hint"), Has(" 25.00%"));
    CHECK(
        last_reply({"mines", "--level=expert"}, "hint") ==
        "Hint: 4 4 has a 0.00% chance of a mine.\nThe first cell that you open is never a mine.\n");
    CHECK_THAT(last_reply({"mines", "1", "2", "1"}, "hint 1 1"), Has("1 1 has a 0.00%"));
}

TEST_CASE("a slight chance is not rounded to none") {
    // Two 1s share cell 3 3, which leaves 1 way, or have a mine each in 7 x 7 ways. Nearly every
    // cell outside is a mine, so the second case has thousands of ways to place the spare one.
    std::string board = "barquitos-mines 1\n";
    for (std::string row : {"*..", ".o.", ".....", "**.o.", "**..*", "."}) {
        board += row.append(99 - row.size(), '*') + '\n';
    }
    for (int row = 6; row < 99; ++row) board += std::string(99, '*') + '\n';
    CHECK_THAT(last_reply_on(board, "hint 3 3"), Has(" 0.01%"));
    CHECK_THAT(last_reply_on(board, "hint 99 99"), Has(" 99.99%"));
}

TEST_CASE("a position too tangled to count says about") {
    Random random(4);
    std::string board = "barquitos-mines 1\n";
    for (const Cell cell : Size{41, 41}.cells()) {
        const bool is_clue = cell.row % 2 == 1 && cell.column % 2 == 1;
        board += is_clue ? 'o' : ".*"[random.below(2)];
        if (cell.column == 40) board += '\n';
    }
    CHECK_THAT(last_reply_on(board, "hint 21 21"), StartsWith("Hint: 21 21 has about a "));
}

}  // namespace barquitos::mines

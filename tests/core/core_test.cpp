#include <csignal>
#include <cstdlib>
#include <random>

#include "support/catch.hpp"
#include "support/texts.hpp"

#ifdef __unix__
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace barquitos {
namespace {

int brute_force_distance(const Tablero& board, Cell from) {
    int least = no_ship;
    for (int row = 0; row < static_cast<int>(board.size()); ++row) {
        for (int column = 0; column < static_cast<int>(board[row].size()); ++column) {
            const int distance = std::max(std::abs(row - from.row), std::abs(column - from.column));
            if (board[row][column] && (least == no_ship || distance < least)) least = distance;
        }
    }
    return least;
}

bool fails_the_core(const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    judge(in, out, spanish);
    return in.fail();
}

}  // namespace

TEST_CASE("the distance map equals a brute force on boards of any size") {
    std::mt19937 engine(1);
    for (int round = 0; round < 300; ++round) {
        const int rows = 1 + static_cast<int>(engine() % 30);
        const int columns = 1 + static_cast<int>(engine() % 30);
        Tablero board = empty_board(rows, columns);
        for (int ships = round % 12; ships > 0; --ships) {
            const std::size_t row = engine() % rows;
            board[row][engine() % columns] = true;
        }
        DistanceMap expected(rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                expected[row].push_back(brute_force_distance(board, {row, column}));
            }
        }
        REQUIRE(distance_map(board) == expected);
    }
}

TEST_CASE("a board with no ship has no distances") {
    CHECK(distance_map(empty_board(1, 2)) == DistanceMap{{no_ship, no_ship}});
    CHECK(distance_map(empty_board(0, 0)).empty());
}

TEST_CASE("ships run right or down, and are drawn so") {
    Tablero board = empty_board(3, 4);
    place(board, {{0, 0}, 2, Orientation::horizontal});
    place(board, {{1, 3}, 2, Orientation::vertical});
    CHECK(drawing(board) == "  1234\na XX..\nb ...X\nc ...X\n");
    CHECK_THAT(drawing(empty_board(26, 1)), EndsWith("y .\nz .\n"));
    CHECK(drawing(empty_board(0, 0)) == "  \n");
}

TEST_CASE("a ship fits only when all of it is on the board") {
    const Tablero board = empty_board(2, 3);
    CHECK(fits(board, {{1, 0}, 3, Orientation::horizontal}));
    CHECK_FALSE(fits(board, {{1, 1}, 3, Orientation::horizontal}));
    CHECK_FALSE(fits(board, {{0, 0}, 3, Orientation::vertical}));
    CHECK_FALSE(fits(board, {{-1, 0}, 2, Orientation::vertical}));
    CHECK_FALSE(fits(board, {{0, -1}, 2, Orientation::horizontal}));
    CHECK_FALSE(fits(board, {{0, 0}, 0, Orientation::vertical}));
    CHECK_FALSE(fits(board, {{0, 1}, 2147483647, Orientation::horizontal}));
}

TEST_CASE("each edition has its words") {
    const std::string input = ten_ships + "b2 g5";
    CHECK_THAT(core_output(input, spanish),
               EndsWith("\n\nb2 tocado!\ng5 agua! barco mas cercano a distancia 2\n"));
    CHECK_THAT(core_output(input, english),
               EndsWith("\n\nb2 touched!\ng5 water! closest ship at distance 2\n"));
    CHECK_THAT(core_output(input, catalan),
               EndsWith("\n\nb2 tocat!\ng5 aigua! vaixell mes proper a distancia 2\n"));
}

TEST_CASE("the core's judge fails its stream on whatever has no answer, and only then") {
    for (const char* shots : {"", "a1", "j10\r\n", " a 1 \n\n"}) {
        CHECK_FALSE(fails_the_core(ten_ships + shots));
    }
    for (const char* shots : {"a11", "a0", "k1", "`1", "a", "a-1", "a99999999999", "a1 2 h"}) {
        CHECK(fails_the_core(ten_ships + shots));
    }
    for (const char* ship : {"", "j10 2 h", "j10 2 v", "a1 0 h", "a1 2 d", "k1 1 h"}) {
        CHECK(fails_the_core(nine_ships + ship));
    }
}

TEST_CASE("a read that fails leaves the cell or the ship as it was") {
    Ship ship = {{1, 1}, 3, Orientation::vertical};
    std::istringstream("j10 2 h") >> ship;
    std::istringstream("k1") >> ship.start;
    CHECK(ship.start == Cell{1, 1});
    CHECK(ship.length == 3);
}

#if defined(__unix__) && !defined(NDEBUG)
TEST_CASE("a call that breaks a precondition stops at an assert") {
    const auto aborts = [](const auto& call) {
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGABRT, SIG_DFL);  // or Catch2 would report it
            close(STDERR_FILENO);
            call();
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
    };
    Tablero board = empty_board(2, 3);
    CHECK_FALSE(aborts([&] { answer(distance_map(board), {1, 2}, english); }));
    for (const Cell shot : {Cell{-1, 0}, Cell{2, 0}, Cell{0, -1}, Cell{0, 3}}) {
        CHECK(aborts([&] { answer(distance_map(board), shot, english); }));
    }
    CHECK(aborts([&] { place(board, {{0, 2}, 2, Orientation::horizontal}); }));
    CHECK(aborts([] { empty_board(0, -1); }));
    CHECK(aborts([] { row_letter(-1); }));
    CHECK(aborts([] { cell_name({26, 0}); }));
    CHECK(aborts([] { drawing(empty_board(27, 1)); }));
}
#endif

}  // namespace barquitos

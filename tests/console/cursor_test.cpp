// What both games do under --cursor, and minesweeper's own keys, in memory.
#include "console/window.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace barquitos {

TEST_CASE("--cursor needs a real terminal at both ends") {
    const Environment dumb(std::map<std::string, std::string>{{"TERM", "dumb"}});
    Keyboard keyboard("");
    Window window;
    CHECK(run({"mines", "--cursor"}).status == 2);
    CHECK(run({"battleship", "--cursor"}, keyboard).status == 2);
    CHECK(run_command_line({"battleship", "--cursor"}, {keyboard, window, window}) ==
          ExitStatus::failed);
    CHECK_THAT(window.text, Has("--cursor") && !Has("\x1B"));
}

#ifndef _WIN32
namespace {

struct Pointer {
    Window mines(const std::string& keys) const { return point({"mines", "--load", path}, keys); }

    Window slow_mines(const std::vector<std::string>& batches) const {
        return point_slowly({"mines", "--load", path}, batches);
    }

    Scratch scratch;
    std::string path = scratch.file("board", "...*.\n...*.\n.....\n*....\n");
};

}  // namespace

TEST_CASE("with typed lines, a terminal is told of --cursor and of a board too wide for it") {
    const Environment terminal(std::map<std::string, std::string>{{"TERM", "xterm"}});
    for (const int columns : {63, 64}) {
        Keyboard keyboard("");
        Window window({24, columns});
        run_command_line({"mines", "--level=expert"}, {keyboard, window, window});
        CHECK_THAT(lines_of(window.text)[0], Has("--cursor"));
        CHECK(has_part(window.text, "needs 64 columns") == (columns == 63));
    }
    CHECK_THAT(play({"mines"}, "").out, !Has("--cursor"));
}

TEST_CASE_METHOD(Pointer, "the cursor shows without colour, and stops at the edges") {
    CHECK(mines(up_arrow + left_arrow).cursor == Cell{1, 4});
    CHECK(mines(times(9, down_arrow + right_arrow) + left_arrow).cursor == Cell{4, 10});
    CHECK(mines("\x1B[15~\x1Bq" + click(0, 4) + click(1, 2) + click(1, 14)).text == mines("").text);
}

TEST_CASE_METHOD(Pointer, "keys and clicks make the moves that typed lines do") {
    const std::string typed = last_reply({"mines", "--load", path}, "1 1\nm 4 1\nc 3 1");
    for (const std::string& keys : {' ' + times(3, down_arrow) + 'f' + up_arrow + '\r',
                                    click(1, 4) + click(4, 4, 2) + click(3, 4)}) {
        CHECK(board_in(mines(keys).screen()) == board_in(typed));
        CHECK_THAT(mines(keys).screen(),
                   Has("You opened the neighbours of 3 1.") && Has("Time 0:00"));
    }
}

TEST_CASE_METHOD(Pointer, "a refusal names a key, not a line to type") {
    CHECK_THAT(mines("f ").screen(), Has("Remove the mark first, with f."));
    CHECK_THAT(point({"battleship", "--size=3", "--fleet=3,3"}, down_arrow + ' ').screen(),
               Has("Press u"));
}

TEST_CASE_METHOD(Pointer, "a mine can be undone, and the final board stays") {
    const std::string lose = ' ' + click(1, 10);
    CHECK_THAT(
        mines(lose + click(3, 12) + "fh").screen(),
        Has("You lose") && Has("|X|") && EndsWith("u undo, v view the mines, n new game, q quit"));
    CHECK(board_in(mines(lose + 'u').screen()) == board_in(mines(" ").screen()));
    const std::string win = lose + 'u' + times(9, "h ") + 'u';
    CHECK_THAT(mines(win).screen(),
               Has("You win") && Has("undone: 1") && EndsWith("\nn new game, q quit"));
    CHECK_THAT(mines(win + 'n').screen(),
               Has("Seed 1.") && Has("Mines 3, marks 0, safe cells left 17"));
}

TEST_CASE_METHOD(Pointer, "leaving a game in progress asks first") {
    CHECK_THAT(mines(" q").screen(), Has("Quit this game?"));
    CHECK_THAT(mines(" qn\r" + down_arrow).screen(), Has("Cell 2 1"));
    CHECK_THAT(slow_mines({" q", "y\r", down_arrow}).screen(), Has("Quit this game?"));
    CHECK_THAT(mines(" nn\r").screen(), Has("left 8"));
    CHECK_THAT(mines(" ny\r").screen(), Has("left 17"));
    CHECK_THAT(point({"battleship"}, "q").screen(), !Has("Quit this"));
    CHECK_THAT(mines("?").text, Has("right click"));
    CHECK(mines("? ").screen() == mines("").screen());
}

TEST_CASE_METHOD(Pointer, "s asks for a name, which can be mended or cancelled") {
    CHECK_THAT(mines(" s" + scratch.path("quién") + "ñ\x7F\r").screen(), Has("Saved"));
    CHECK_THAT(contents_of(scratch.path("quién")), StartsWith("barquitos-mines 1\nooo*."));
    mines(" s" + scratch.path("no") + "\x1B\x1B[A\r");
    CHECK(scratch.file_count() == 2);
}

TEST_CASE_METHOD(Pointer, "a paste is ignored, except as an answer or the name to save under") {
    CHECK(mines(' ' + pasted("instancia")).screen() == mines(" ").screen());
    CHECK(mines(" n" + pasted("y\r")).screen() == mines(" ny").screen());
    const std::string keys = " s" + pasted(scratch.path("my game") + "\rny\r");
    CHECK_THAT(mines(keys).text, Has("my game_"));
    CHECK(scratch.file_count() == 1);
    mines(keys + '\r');
    CHECK_THAT(contents_of(scratch.path("my game")), StartsWith("barquitos-mines 1"));
}

TEST_CASE_METHOD(Pointer, "a page of text is ignored even if the terminal does not mark it") {
    const Window window = slow_mines({" ", times(1000, "any key, then a hint"), down_arrow});
    CHECK(window.screen() == mines(' ' + down_arrow).screen());
    CHECK(window.screens.size() == 3);
}

TEST_CASE_METHOD(Pointer, "a batch of keys is drawn once, and Ctrl-L draws again") {
    CHECK(mines(times(99, "f")).screens.size() == 2);
    CHECK(slow_mines({"x", "x"}).screens.size() == 1);
    CHECK(slow_mines({"\f", "\f"}).screens.size() == 3);
}

TEST_CASE_METHOD(Pointer, "a late arrow is an arrow, and a lone Esc cancels saving") {
    CHECK(point_slowly({"battleship"}, each_byte(down_arrow + down_arrow + up_arrow)).screen() ==
          point({"battleship"}, down_arrow).screen());
    CHECK(slow_mines({" sx", "\x1B"}).screen() == mines(" ").screen());
}

TEST_CASE("Home, End, the page keys, jumps and the keypad's Enter") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"\x1B[F", "Cell 1 30."},
        {"\x1B[4~\x1B[B\x1BOH", "Cell 2 1."},
        {"\x1BOF\x1B[1~", "Cell 1 1."},
        {"\x1B[6~", "Cell 16 1."},
        {"\x1B[6~\x1B[C\x1B[5~", "Cell 1 2."},
        {"\x1B[1;5C\x1B[1;2B", "Cell 6 6."},
        {"\x1B[C\x1B[C\x1B[1;2D", "Cell 1 1."},
        {"\x1BOM", "You opened 1 1"}};
    for (const auto& [keys, shown] : cases) {
        CHECK_THAT(point({"mines", "--level=expert"}, keys).screen(), Has(shown));
    }
}

TEST_CASE("an error puts the screen back before it is reported") {
    class Broken : public Keyboard {
        using Keyboard::Keyboard;
        std::size_t read(char* /*buffer*/, std::size_t /*size*/) override {
            throw Failure("unplugged");
        }
    } keyboard("");
    const Environment terminal(std::map<std::string, std::string>{{"TERM", "xterm"}});
    Window window;
    CHECK(run_command_line({"battleship", "--cursor"}, {keyboard, window, window}) ==
          ExitStatus::failed);
    CHECK_THAT(window.text, EndsWith("\x1B[?1049lbarquitos: unplugged\n"));
}

TEST_CASE_METHOD(Pointer, "a bar counts for a cell, the middle button chords and Ctrl marks") {
    CHECK_THAT(mines(click(1, 3, 2)).screen(), Has("You marked 1 1."));
    CHECK_THAT(mines(click(1, 5, 2)).screen(), Has("You marked 1 1."));
    CHECK_THAT(mines(click(2, 13, 16)).screen(), Has("You marked 2 5."));
    CHECK_THAT(mines(' ' + click(4, 4, 16) + click(3, 4, 1)).screen(), Has("neighbours of 3 1."));
    CHECK_THAT(mines(click(1, 10, 1)).screen(), Has("left 17"));
}

TEST_CASE_METHOD(Pointer, "Tab goes round the hidden cells that touch a number, but for marks") {
    CHECK_THAT(mines("\t").screen(), Has("Cell 1 1."));
    CHECK_THAT(mines(" \t").screen(), Has("Cell 1 4."));
    CHECK_THAT(mines(" \t\t\t\t").screen(), Has("Cell 4 1."));
    CHECK_THAT(mines(" \tf" + times(7, "\t")).screen(), Has("Cell 2 4."));
}

TEST_CASE_METHOD(Pointer, "a loss shows the other mines only when asked") {
    const std::string lose = ' ' + click(4, 6, 2) + click(1, 10);
    CHECK_THAT(mines(lose).screen(), Has("|X|") && !Has("*") && !Has("|?|"));
    CHECK_THAT(mines(lose + 'v').screen(), Has(" 4 |*|?|") && Has("* is a mine"));
    CHECK_THAT(mines(lose + "vu v").screen(), Has("|*|"));
    CHECK_THAT(mines('v' + lose + "vu ").screen(), Has("|X|") && !Has("*"));
}

TEST_CASE_METHOD(Pointer, "a game that has just been saved is left without a question") {
    const std::string save = " s" + scratch.path("game") + '\r';
    CHECK_THAT(mines(save + 'q').text, !Has("Quit this game?"));
    std::filesystem::remove(scratch.path("game"));
    CHECK_THAT(mines(save + "uf" + 'q').screen(), Has("Quit this game?"));
    CHECK_THAT(mines(" s" + scratch.path("no/game") + "\rq").text, Has("Quit this game?"));
}

TEST_CASE_METHOD(Pointer, "a hint picks out the mines that it cites, as well as its numbers") {
    path = scratch.file("one", "barquitos-mines 1\no*o.*\n");
    CHECK(mines("h").underlined == std::vector<Cell>{{1, 6}, {1, 8}});
    path = scratch.file("count", "barquitos-mines 1\no*..\n");
    CHECK(mines("h").underlined == std::vector<Cell>{{1, 6}});
}

TEST_CASE("with no size, the level is chosen on the screen") {
    CHECK_THAT(point({"mines"}, "", {12, 40}).screen(), Has("3 expert: 16 x 30, 99 mines"));
    CHECK_THAT(point({"mines"}, "04n").text, !Has("How many") && !Has("|"));
    const std::string expert = point({"mines", "--level=expert"}, "").screen();
    for (const std::string& keys : {times(5, down_arrow) + '\r', std::string("3"), click(3, 20)}) {
        CHECK(point({"mines"}, keys).screen() == expert);
    }
    CHECK_THAT(point({"mines"}, "2n").screen(), Has("Seed 2.") && Has("Mines 40,"));
}

TEST_CASE("a large minefield scrolls with the cursor and says so, and clicks follow") {
    const std::vector<std::string> words = {"mines", "99", "99", "900"};
    const std::string keys = times(98, down_arrow + right_arrow);
    const Window window = point(words, keys, {20, 50});
    CHECK_THAT(window.lines.at(window.cursor.row), StartsWith("99 |"));
    CHECK(window.cursor.column == 48);
    CHECK(widest_line(window.screen()) <= 50);
    CHECK_THAT(window.screen(), Has("Rows 88-99/99, cols 77-99/99"));
    CHECK_THAT(point(words, keys + click(2, 4, 2), {20, 50}).screen(), Has("You marked 88 77."));
    CHECK_THAT(point(words, "\x1B[6~", {20, 50}).screen(), Has("\n13 1. Time"));
    CHECK_THAT(point({"mines", "--level=expert"}, "").screen(), !Has("Rows"));
}

TEST_CASE("a small window gives the board every row that the text leaves, and pages the help") {
    const std::vector<std::string> words = {"mines", "--level=expert", "--lang=ca"};
    const Window window = point(words, "", {12, 40});
    CHECK_THAT(window.screen(), Has("\n 6 |") && EndsWith("Files 1-6/16, col. 1-18/30; ? ajuda"));
    CHECK(std::count(window.lines.begin(), window.lines.end(), "") == 0);
    CHECK_THAT(point_slowly(words, {"?", " "}, {12, 40}).text, Has("Tab va") && Has("Ctrl-L"));
}

TEST_CASE(
    "at any height, a minefield shows its status and either its last row or that it scrolls") {
    for (int rows = 9; rows < 20; ++rows) {
        for (const int columns : {40, 80}) {
            const Window window = point({"mines", "--level=beginner"}, "f", {rows, columns});
            CHECK_THAT(window.screen(), Has("0:00.") && (Has("\n 9 |") || Has("Rows 1-")));
        }
    }
}

TEST_CASE("the default games and expert fit 80 x 24 in every language") {
    const std::string language = GENERATE("--lang=es", "--lang=en", "--lang=ca");
    for (int moves = 0; moves < 100; moves = 2 * moves + 1) {
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"battleship", language},
              {"mines", "--level=expert", language}}) {
            const Window window = point(words, times(moves, "h ") + 'h');
            INFO(window.screen());
            CHECK(window.lines.size() == 24);
            CHECK(widest_line(replace_all(window.screen(), "←↑↓→", "<^v>")) <= 80);
            CHECK_THAT(window.screen(), Has(words[0] == "mines" ? "\n16 |" : "\nJ |"));
            CHECK_THAT(window.lines.back(), Has("n ") && Has(", q "));
        }
    }
}
#endif

}  // namespace barquitos

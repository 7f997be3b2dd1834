#include <regex>

#include "mines/boards.hpp"
#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

const std::string three_mines = "...*.\n...*.\n.....\n*....\n";

}  // namespace

TEST_CASE("a cell is opened, marked or chorded by any of its words") {
    for (const char* line : {"1 1", "a 1 1", "ABRIR 1,1", "open (1, 1)", "obrir 1 1", "o 01 1"}) {
        CHECK(last_reply_on(three_mines, line) ==
              "\n    1 2 3 4 5\n 1 | | |2|.|.|\n 2 | | |2|.|.|\n 3 |1|1|1|.|.|\n 4 |.|.|.|.|.|\n"
              "You opened 1 1 and its area: 9 cells.\n"
              "Mines 3, marks 0, safe cells left 8. Type ROW COL, mark ROW COL or help.\n");
    }
    for (const std::string word : {"m", "marcar", "mark", "flag", "F"}) {
        CHECK_THAT(last_reply_on(three_mines, word + " 2 4"),
                   Has(" 2 |.|.|.|F|.|") && Has("You marked 2 4") && Has("marks 1"));
    }
    CHECK_THAT(last_reply_on(three_mines, "m 2 4\nm 2 4"),
               Has("removed the mark") && Has("marks 0"));
    for (const std::string word : {"c", "chord", "despejar"}) {
        CHECK_THAT(last_reply_on(three_mines, "1 1\nm 4 1\n" + word + " 3 1"),
                   Has(" 4 |F|1|.|.|.|"));
    }
}

TEST_CASE("a move that is refused is told why, and changes nothing") {
    const std::string start = "1 1\nm 4 4\n";
    const std::vector<std::pair<std::string, std::string>> cases = {{"a x y", "not a move"},
                                                                    {"a 1", "not a move"},
                                                                    {"1 2 3", "not a move"},
                                                                    {"a 1.5 2", "not a move"},
                                                                    {",", "not a move"},
                                                                    {"5 1", "off the board"},
                                                                    {"m 1 6", "off the board"},
                                                                    {"c 0 1", "off the board"},
                                                                    {"1 -1", "off the board"},
                                                                    {"1 1", "already open"},
                                                                    {"m 1 3", "already open"},
                                                                    {"4 4", "Remove the mark"},
                                                                    {"c 4 1", "not open"},
                                                                    {"c 1 3", "mines: 2; marks: 0"},
                                                                    {"c 1 1", "Nothing is left"},
                                                                    {"3 5 9 9", "off the board"},
                                                                    {"3 5 4 4", "Remove the mark"},
                                                                    {"m 1 4 1 1", "already open"},
                                                                    {"hint 1 4 1 5", "not a move"}};
    for (const auto& [line, reason] : cases) {
        CHECK_THAT(last_reply_on(three_mines, start + line), Has(reason) && !Has("|"));
        CHECK(last_reply_on(three_mines, start + line + '\n') == last_reply_on(three_mines, start));
    }
}

TEST_CASE("a loss shows the mines, the one that went off and the wrong marks") {
    const RunResult result = play_board(three_mines, "1 1\nm 1 4\nm 3 4\nc 2 3\nunread\n");
    CHECK(result.status == 0);
    CHECK_THAT(replies_in(result.out).back(),
               Has(" 1 | | |2|F|.|\n 2 | | |2|X|.|\n 3 |1|1|1|?|.|\n 4 |*|.|.|.|.|\n") &&
                   Has("\nYou lose"));
}

TEST_CASE("a win shows every mine marked, and a mark in the flood's way does not prevent it") {
    const RunResult result = play_board("....\n...*\n", "m 2 1\n1 1\n1 4\n");
    CHECK(result.status == 0);
    CHECK_THAT(replies_in(result.out).back(),
               Has(" 1 | | |1|1|\n 2 | | |1|F|\n") && Has("\nYou win"));
}

TEST_CASE("marking every cell does not win, and nor does marking just the mines") {
    CHECK_THAT(play_board(".*\n", "m 1 2\nm 1 1\n").out, !Has("You win") && Has("marks 2"));
    CHECK_THAT(play({"mines", "1", "2", "1"}, "m 1 2\nm 1 1\n").out, !Has("You win"));
}

TEST_CASE("the first move never loses, however crowded or large the board") {
    for (int seed = 0; seed < 20; ++seed) {
        const std::string option = "--seed=" + std::to_string(seed);
        CHECK_THAT(play({"mines", "5", "5", "17", option}, "3 3\n").out,
                   !Has("You lose") && Has("left 7."));
        CHECK_THAT(play({"mines", "5", "5", "24", option}, "3 3\n").out, Has("You win"));
        // Trying a marked cell is no opening, so it must not use up the safe one.
        CHECK_THAT(play({"mines", "5", "5", "24", option}, "m 1 1\n1 1\n5 5\n").out,
                   Has("You win"));
    }
    CHECK_THAT(play({"mines", "99", "99", "1"}, "50 50\n").out, Has("9800 cells") && Has("\n99 |"));
}

TEST_CASE("it asks for its settings, and Enter takes the beginner's") {
    CHECK(last_reply({"mines"}, "\n\n\n4 4") == last_reply({"mines", "--level=beginner"}, "4 4"));
    CHECK(last_reply({"mines"}, "0\n100\nx\n16\n1 2 3 4\n30\n480\n99\n4 4") ==
          last_reply({"mines", "--level=expert"}, "4 4"));
    CHECK(last_reply({"mines", "16", "16", "40"}, "4 4") ==
          last_reply({"mines", "--level=intermediate"}, "4 4"));
    CHECK_THAT(last_reply({"mines"}, "1\n1"), Has("From 2 to 99"));
}

TEST_CASE("a level's name or all three numbers answer any question, in any language") {
    const std::string expert = last_reply({"mines", "--level=expert"}, "4 4");
    for (const std::string answers : {"Experto", "9\nexpert", "16 30 99", "5\n5\n16, 30, 99"}) {
        CHECK(last_reply({"mines"}, answers + "\n4 4") == expert);
    }
    CHECK(last_reply({"mines", "--level=experto"}, "4 4") == expert);
    CHECK_THAT(last_reply({"mines", "--level=intermedi"}, ""), Has("Mines 40,"));
    for (const std::string level : {"difícil", "dificil", "fàcil", "fácil"}) {
        CHECK_THAT(play({"battleship", "--level", level}, "").out,
                   Has(level[0] == 'd' ? "Level hard" : "Level easy"));
    }
}

TEST_CASE("a refused answer names its fault, and sets nothing") {
    CHECK_THAT(last_reply({"mines"}, "5 5 99"),
               Has("the mines must be from 1 to 24") && Has("How many rows?"));
    CHECK(last_reply({"mines"}, "16\n5 5 99\n30\n99\n") ==
          last_reply({"mines", "--level=expert"}, ""));
    CHECK_THAT(last_reply({"mines", "--no-guess"}, "3\n3"),
               Has("too small") && Has("How many columns?"));
}

TEST_CASE("the reason that counts the mines gives its sum") {
    const auto reason = [](const std::string& rows, const std::string& line) {
        return replace_all(last_reply_on("barquitos-mines 1\n" + rows, line), "\n", " ");
    };
    CHECK_THAT(reason("o*..\n", "hint 1 4"), Has("Mines on the board: 1. All are already deduced"));
    CHECK_THAT(reason("o*..*o..\n", "hint 1 8"),
               Has("Mines on the board: 2. Already deduced: 1. The 1 at 1 6 needs all the rest"));
}

TEST_CASE("a loss with typed lines ends the game, so it cannot be undone") {
    CHECK_THAT(play_board(three_mines, "1 4\nundo\n").out, EndsWith("a wrong mark.\n"));
}

TEST_CASE("bars and hidden cells are dim, and the 8 is not grey") {
    const std::string out = play_board("***.\n*.*.\n***.\n", "2 2\nm 1 1\n", "--color=always").out;
    CHECK_THAT(out, Has("[2m|") && Has("[2m.") && Has("[35m8") && !Has("[90"));
}

TEST_CASE("Enter takes a number of mines inside the suggested range") {
    const std::regex question(R"(\((\d+)-(\d+) is suggested\). Enter takes (\d+))");
    for (const std::string size : {"16\n30", "3\n4", "9\n9", "99\n99", "2\n4", "2\n12", "1\n9"}) {
        for (const char* option : {"--seed=1", "--no-guess"}) {
            const std::string asked = last_reply({"mines", option}, size);
            std::smatch numbers;
            REQUIRE(std::regex_search(asked, numbers, question));
            CHECK(std::stoi(numbers[1]) <= std::stoi(numbers[3]));
            CHECK(std::stoi(numbers[3]) <= std::stoi(numbers[2]));
            CHECK_THAT(last_reply({"mines", option}, size + '\n'),
                       Has("Mines " + numbers.str(3) + ','));
        }
    }
}

TEST_CASE("several cells on a line are played in turn, and drawn once") {
    CHECK(last_reply_on(three_mines, "1 1 2 2 3 5\nm 1 4, 2 4, 1 4\n") ==
          last_reply_on(three_mines, "1 1\n3 5\nm 1 4\nm 2 4\n"));
    CHECK(lines_of(last_reply_on(three_mines, "1 1 3 5")).size() == 9);
    CHECK_THAT(play_board(three_mines, "1 4 1 1\n").out, Has("You lose") && !Has("opened 1 1"));
}

TEST_CASE("undo takes back each line in turn, and a win counts them") {
    const std::vector<std::string> words = {"mines", "--level=expert"};
    std::string lines;
    for (const std::string line : {"m 1 1\n", "8 8\n", "m 1 1 16 30\n"}) {
        for (const std::string undo : {"undo\n", "deshacer\n", "desfer\n"}) {
            CHECK(last_reply(words, std::string(lines).append(line).append(undo)) ==
                  last_reply(words, lines));
        }
        lines += line;
    }
    CHECK_THAT(last_reply(words, "undo"), Has("nothing to undo"));
    CHECK(last_reply(words, "8 8\nundo\n1 1") == last_reply(words, "1 1"));
    CHECK_THAT(play_board("*..\n", "1 2\nundo\n1 2\nundo\n1 3\n").out,
               EndsWith("open. Moves undone: 2.\n"));
}

TEST_CASE("expert fits 80 x 24 in every language") {
    const std::string lines =
        "x\n16\n30\nhint\n99\nhelp\nsave x\nm 16 30\n16 30\nc 16 30\n10 10\n10 10\nc 10 10\n"
        "x\n0 0\nsave\nhint\nhint 16 30\n1 1\n1 3\n1 5\n1 7\n1 9\n1 11\n1 13\n1 15\n1 17\n1 19\n";
    const std::string out =
        play({"mines", GENERATE("--lang=es", "--lang=en", "--lang=ca")}, lines).out;
    CHECK_THAT(out, Has("(X)"));
    for (const std::string& reply : replies_in(out)) {
        INFO(reply);
        CHECK(widest_line(reply) <= 80);
        CHECK(lines_of(reply).size() < 24);
    }
}

TEST_CASE("numbers have their colours, and the last cell played is picked out") {
    CHECK_THAT(replies_in(play_board(three_mines, "1 1\n3 5\n", "--color=always").out)[2],
               Has("[94m1") && Has("[32m2") && Has("[94;7m1") && !Has("[0;7m"));
}

TEST_CASE("a board that cannot be is a usage error") {
    const std::vector<std::vector<std::string>> lines = {{"mines", "9", "9"},
                                                         {"mines", "0", "9", "1"},
                                                         {"mines", "9", "100", "1"},
                                                         {"mines", "9", "9", "0"},
                                                         {"mines", "9", "9", "81"},
                                                         {"mines", "1", "1", "1"},
                                                         {"mines", "--level=pro"},
                                                         {"mines", "--level=expert", "9", "9", "9"},
                                                         {"mines", "--load=no/such/file"}};
    for (const std::vector<std::string>& words : lines) {
        const RunResult result = run(words);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
    }
}

}  // namespace barquitos::mines

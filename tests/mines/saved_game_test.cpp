#include "mines/boards.hpp"
#include "support/catch.hpp"

namespace barquitos::mines {
namespace {

// Every later release must open this file as it is.
std::string version_1() { return contents_of(PROJECT_FOLDER "/tests/mines/version-1.txt"); }

std::string saved_again(const std::string& board) {
    const Scratch scratch;
    play_board(board, "save " + scratch.path("again") + '\n');
    return contents_of(scratch.path("again"));
}

}  // namespace

TEST_CASE("a version 1 file opens whole") {
    CHECK_THAT(last_reply_on(version_1(), ""),
               Has(" 1 | |1|1|.|.|\n 2 | |1|F|.|.|\n 3 |1|2|1|F|.|\n 4 |.|.|.|.|.|\nMines 3, marks "
                   "2, safe cells left 9."));
    CHECK(saved_again(version_1()) == version_1());
}

TEST_CASE("a game that is saved and loaded goes on as it would have") {
    const Scratch scratch;
    const std::string start = "8 8\nm 1 1\nm 1 2\nm 16 30\n";
    const std::string rest = "1 5\n1 9\n16 1\n16 5\n16 9\n";
    const RunResult whole =
        play({"mines", "--level=expert"}, start + "save " + scratch.path("game") + '\n' + rest);
    const std::string saved = contents_of(scratch.path("game"));
    CHECK(saved_again(saved) == saved);
    CHECK(replies_in(play_board(saved, rest).out)[1] == replies_in(whole.out)[6]);
    CHECK(scratch.file_count() == 1);
}

TEST_CASE("a board loads however it was saved") {
    for (const std::string& form : saved_forms(version_1())) {
        CHECK(saved_again(form) == version_1());
    }
    for (const char* grid :
         {"*..\n..*\n", "2 3\n*..\n..*\n", "* . .\n. . *\n", "2,3,\n*,.,.\n., ., *\n",
          "2;3;2\n*;.;.\n.;.;*\n", "100\n001\n", "1 0 0\n0 0 1\n", "2 3 2\n1 0 0\n0 0 1\n0 0\n",
          "*21\n12*\n", "2 3 2\n*..\n..*\n0 0 0\n", "2 3\n*..\n..*\n0 0\n", "*..\n..*\n0 0\n"}) {
        for (const std::string& form : saved_forms(grid)) {
            CHECK(saved_again(form) == "barquitos-mines 1\n*..\n..*\n");
        }
    }
}

TEST_CASE("a row of digits is not taken for a size, and the first line says what was loaded") {
    CHECK(saved_again("1 1\n0 1\n") == "barquitos-mines 1\n**\n.*\n");
    CHECK(saved_again("1 1 1\n1 * 1\n") == "barquitos-mines 1\n...\n.*.\n");
    CHECK(saved_again("2 2\n0 1\n0 0\n") == "barquitos-mines 1\n.*\n..\n");
    CHECK(saved_again("2 2\n**\n..\n") == "barquitos-mines 1\n**\n..\n");
    CHECK_THAT(lines_of(play_board(version_1(), "").out)[0],
               EndsWith("Rows 4, columns 5, mines 3."));
}

TEST_CASE("~/ is the home folder") {
    const Scratch scratch;
    const Environment home(std::map<std::string, std::string>{{home_variable, scratch.path("")}});
    play_board(version_1(), "save ~/game\n");
    CHECK_THAT(last_reply_on(version_1(), "save ~"), Has("is not a saved game"));
    CHECK(contents_of(scratch.path("game")) == version_1());
}

TEST_CASE("loading opens nothing and moves no mine") {
    CHECK_THAT(play_board("*..\n", "1 1\n").out, Has("You lose"));
    CHECK_THAT(last_reply_on("barquitos-mines 1\no..*\n", ""), Has("| |.|.|.|"));
    CHECK_THAT(play_board("barquitos-mines 1\noo*\n", "").out, Has("You win") && !Has("\n> "));
}

TEST_CASE("a row of zeros and quoted cells give the clean file's game") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"0 0 0\n0 1 0\n0 0 0\n", "...\n.*.\n...\n"},
        {"0,1,0\n1,0,0\n0,0,0\n", ".*.\n*..\n...\n"},
        {"2 3 1\n0 1 0\n0 0 0\n0 0 0\n", ".*.\n...\n"},
        {"\"*\",\".\",\".\"\r\n\".\";\".\";\".\"\r\n", "*..\n...\n"},
        {"\"2\",\"2\",\"\"\n\"0\",\"1\",\"\"\n\"1\",\"0\",\"\"\n", ".*\n*.\n"}};
    for (const auto& [board, clean] : cases) {
        const RunResult result = play_board(board, "1 1\n1 2\n2 2\n");
        CHECK(result.status == 0);
        CHECK(result.out == play_board(clean, "1 1\n1 2\n2 2\n").out);
    }
}

TEST_CASE("a damaged board is refused with its line and its cause") {
    std::string tall;
    for (int row = 0; row < 100; ++row) tall += ".*\n";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", ":1: expected the rows"},
        {"0,10,0,0\n0,0,0,0,0\n", ":1: expected one symbol in each cell"},
        {"1 2\n.*\n0 0\n1 2\n*.\n", ":4: expected one board"},
        {"barquitos-mines 1\n", ":1: expected the rows"},
        {"barquitos-mines 2\n.*\n",
         ":1: expected format version 1, the only one that this release reads, found "
         "'barquitos-mines 2'"},
        {"barquitos-mines 1.1 more\n", ":1: expected format version 1,"},
        {"barquitos-mines\n.*\n", ":1: expected a version"},
        {"barquitos-mines 1\n.*\n\n.*.\n", ":4: expected 2 columns, as in the first row, found 3"},
        {"barquitos-mines 1\n.*\n.x\n", ":3: expected one of . * o F ? in column 2, found 'x'"},
        {".*\no.\n", ":2: expected one of . * 0 1 2 3 4 5 6 7 8 in column 1, found 'o' in 'o.'"},
        {"2 3\n.*\n..\n", ":2: expected 3 columns, as the size line says, found 2"},
        {"3 2\n.*\n..\n", ":3: expected 3 rows, as the size line says, found 2"},
        {"1 2\n.*\n..\n", ":3: expected 1 row, as the size line says, found more"},
        {"100 2\n", ":1: expected rows and columns from 1 to 99"},
        {"2\n.*\n", ":2: expected 1 column, as in the first row, found 2 in '.*'"},
        {"1 2 2\n.*\n", ":1: expected the board's 1 mine in the size line, found '1 2 2'"},
        {"1 2\n.*\n\n1, 2\n*.\n0 0\n",
         ":4: expected one board, found that a second board begins here, with '1, 2'"},
        {"*1\n12\n", ":2: expected 1, the mines around it, in column 2, found '12'"},
        {".1.\n...\n", ":1: expected 0, the mines around it, in column 2"},
        {"0 1 0\n0 2 0\n", ":2: expected one of 0 1 in column 2, found '2' in '0 2 0'"},
        {".,,*\n.,,.\n", ":1: expected one symbol in each cell, found '.,,*'"},
        {"\".\",\"\",\"*\"\n", ":1: expected one symbol in each cell"},
        {"2 2\n* *\n2 2\n",
         ":1: expected a line that is plainly a size or plainly a row, found '2 2'"},
        {"0 1\n1 0\n0 0\n",
         ":3: expected a line that is plainly a size or plainly a row, found '0 0'"},
        {"*  \n  *\n", ":2: expected at least one safe cell"},
        {std::string(99, '.') + "*\n", ":1: expected at most 99 columns"},
        {tall, ":100: expected at most 99 rows"},
        {"..\n..\n", ":2: expected at least one mine"},
        {"**\n", ":1: expected at least one safe cell"}};
    for (const auto& [board, message] : cases) {
        const RunResult result = play_board(board, "");
        CHECK(result.status == 1);
        CHECK_THAT(result.err, Has("board" + message));
        CHECK(has_part(result.err, "must be written as .") == !has_part(board, "barquitos"));
    }
    CHECK(play_board(tall.substr(3), "").status == 0);
    CHECK(play_board(std::string(98, '.') + "*\n", "").status == 0);
    Endless dots("", '.');
    CHECK(run({"mines", "--load=-"}, dots).status == 1);
}

TEST_CASE("FILE is the rest of the line, less its quotes") {
    const Scratch scratch;
    play_board(version_1(), "GUARDAR  " + scratch.path("My Game, 2") + " \ndesar \"" +
                                scratch.path("it's") + "\"\nsalvar '" + scratch.path("c") + "'\n");
    for (const char* name : {"My Game, 2", "it's", "c"}) {
        CHECK(contents_of(scratch.path(name)) == version_1());
    }
    for (const std::string& line : {"[save] " + scratch.path("c"), "save;" + scratch.path("c"),
                                    "save, «" + scratch.path("c") + "»"}) {
        CHECK(last_reply_on(version_1(), line) == "Saved the game in " + scratch.path("c") + ".\n");
    }
    for (const char* line : {"save", "save as", "save ' '", "save a\x1B[m"}) {
        CHECK_THAT(last_reply_on("*.\n..\n", line), Has("file name is needed"));
    }
    CHECK_THAT(last_reply({"mines", "--level=expert"}, "save " + scratch.path("early")),
               Has("Open a cell first"));
    CHECK(scratch.file_count() == 3);
}

TEST_CASE("only a saved game is replaced") {
    const Scratch scratch;
    for (const char* contents :
         {"", "my essay\n", ".*\n", "barquitos-mines 2\n.*\n", "barquitos-mines 1\nnotes\n"}) {
        const std::string path = scratch.file("kept", contents);
        CHECK_THAT(last_reply_on(version_1(), "save " + path), Has("is not a saved game"));
        CHECK(contents_of(path) == contents);
    }
    CHECK_THAT(last_reply_on(version_1(), "save " + scratch.path("")), Has("is not a saved game"));
    const std::string path = scratch.file("old", as_utf16("barquitos-mines 1\r\n.*\r\n"));
    CHECK_THAT(last_reply_on(version_1(), "save " + path), StartsWith("Saved"));
    CHECK(contents_of(path) == version_1());
}

TEST_CASE("after a failed save the game goes on") {
    const Scratch scratch;
    const std::string path = scratch.path("no/folder");
    CHECK_THAT(play_board(version_1(), "save " + path + "\n4 2\n").out,
               Has("Not saved") && Has("cannot write " + path) && Has("You opened 4 2"));
}

}  // namespace barquitos::mines

#include "battleship/rules/fleet_laying.hpp"
#include "support/catch.hpp"
#include "support/transcript.hpp"
#include "tester/inputs/problem.hpp"

namespace barquitos::battleship {
namespace {

// The machine's ship cells, or its water, as lines to type.
std::string shots_at_machine(bool ships) {
    BattleSettings settings;
    settings.seed = 1;
    const Tablero board = board_of(*machine_fleet(settings));
    std::string lines;
    for (const Cell cell : settings.size.cells()) {
        if (board[cell.row][cell.column] == ships) lines += cell_name(cell) + '\n';
    }
    return lines;
}

std::vector<std::string> lines_starting(const std::string& text, const std::string& start) {
    std::vector<std::string> found;
    for (const std::string& line : lines_of(text)) {
        if (line.rfind(start, 0) == 0) found.push_back(line);
    }
    return found;
}

// How often the symbol is on the left board, and on the right.
std::pair<int, int> symbols_in(const std::string& screen, char symbol) {
    std::pair<int, int> counts;
    for (const std::string& line : lines_of(screen)) {
        if (line.size() < 3 || line[2] != '|') continue;
        counts.first += static_cast<int>(std::count(line.begin(), line.begin() + 29, symbol));
        counts.second += static_cast<int>(std::count(line.begin() + 29, line.end(), symbol));
    }
    return counts;
}

}  // namespace

TEST_CASE("a ship may be typed in any of its forms") {
    for (const char* line :
         {"3, 2, 2, 'h'", "3 b2 h", "B2 3 H", "(3,2,2,\"h\")", "carrier b2 h",
          "b2 Portaavions horitzontal", "3, 2, 2, ‘h’", "3b2h", "b2 b4", "B2-B4", "3 b2 b4",
          "portaaviones B2-B4", "b4 - b2", "3 b2 right", "b2 3 hacia la derecha", "3 b2 dreta"}) {
        INFO(line);
        CHECK_THAT(last_reply({"battleship"}, line),
                   Has("   Your fleet (1 afloat)        Machine's fleet (10 afloat)\n"
                       "   1 2 3 4 5 6 7 8 9 10         1 2 3 4 5 6 7 8 9 10\n"
                       "A | | | | | | | | | | |      A | | | | | | | | | | |\n"
                       "B | |b|b|b| | | | | | |      B | | | | | | | | | | |\n") &&
                       Has("1 carrier (3)"));
    }
    for (const char* line : {"1 j10", "SUBMARÍ 10 10", "j10 1 v", "j10 j10"}) {
        CHECK_THAT(last_reply({"battleship"}, line), Has("J | | | | | | | | | |b|"));
    }
    for (const char* line :
         {"2 a3 v", "A3-B3", "b3 a3", "2 a3 down", "2 a3 abajo", "a3 2 cap avall"}) {
        CHECK_THAT(last_reply({"battleship"}, line), Has("a frigate at A3-B3"));
    }
}

TEST_CASE("a ship may run to a cell, up or left, and the next one needs no length") {
    for (const char* line :
         {"a1 to a4", "from A4 to A1", "de a1 a a4", "a1 hasta a4", "d'a1 fins a a4", "4 a4 left",
          "a4 4 a la izquierda", "a4 cap a l'esquerra", "a1 h"}) {
        CHECK_THAT(last_reply({"battleship"}, line), Has("a destroyer at A1-A4"));
    }
    for (const char* line : {"4 d1 up", "d1 hacia arriba", "d1 4 amunt", "d1 a a1", "a 1 v"}) {
        CHECK_THAT(last_reply({"battleship"}, line), Has("a destroyer at A1-D1"));
    }
    CHECK_THAT(last_reply({"battleship"}, "j1 h\nb2 h"), Has("a carrier at B2-B4"));
    for (const char* line :
         {"random", "at random", "aleatorio", "al azar", "aleatori", "a l'atzar"}) {
        CHECK(last_reply({"battleship"}, line) == last_reply({"battleship"}, "auto"));
    }
}

TEST_CASE("shuffle shows fleets around the ships placed, until one is accepted or dropped") {
    const auto rows_after = [](const std::string& lines) {
        const std::string screen = last_reply({"battleship"}, "4 a1 h\n" + lines);
        return screen.substr(0, screen.rfind('|'));
    };
    CHECK(symbols_in(rows_after("shuffle"), 'b') == std::pair(20, 0));
    CHECK_THAT(rows_after("barajar\nbarrejar"), Has("A |b|b|b|b| |"));
    CHECK(rows_after("shuffle\nshuffle") != rows_after("shuffle"));
    CHECK(rows_after("shuffle\nshuffle\nauto") == rows_after("shuffle\nshuffle"));
    CHECK(rows_after("shuffle\nundo") == rows_after(""));
    CHECK(rows_after("shuffle\n1 j1") == rows_after("1 j1"));
}

TEST_CASE("a ship that is refused is told why, and changes nothing") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"3 j9 h", "off the board"},
        {"3 i1 v", "off the board"},
        {"1 0 1", "off the board"},
        {"1 -1 5", "off the board"},
        {"1 a99999999999999999999", "off the board"},
        {"3 e2 left", "off the board"},
        {"3 b9 up", "off the board"},
        {"e5", "orientation"},
        {"hint j10", "on its own"},
        {"3 e5 d", "diagonal"},
        {"e5 g7", "diagonal"},
        {"3 e5 e6", "not a ship"},
        {"j9 j11", "off the board"},
        {"j1 j5", "No ship of that length"},
        {"3 e5 h v", "not a ship"},
        {"3 e5", "orientation"},
        {"2 a3 v", "overlap a destroyer at B2-B5"},
        {"1 c6", "touch a destroyer at B2-B5"},
        {"1 a1", "touch"},
        {"4 h1 h", "No ship of that length"},
        {"0 h1 h", "No ship of that length"},
        {"fire!", "not a ship"},
        {"canoe e5 h", "not a ship"},
        {"3 ee 5 h", "not a ship"},
        {"hint", "Place a ship"}};
    const std::string before = last_reply({"battleship"}, "4 b2 h\n");
    for (const auto& [line, reason] : cases) {
        CHECK_THAT(last_reply({"battleship"}, "4 b2 h\n" + line), Has(reason) && !Has("|"));
        CHECK(last_reply({"battleship"}, "4 b2 h\n" + line + '\n') == before);
    }
}

TEST_CASE("undo lifts the last ship, and auto completes exactly the fleet") {
    CHECK_THAT(last_reply({"battleship"}, "undo"), Has("nothing to undo"));
    CHECK(last_reply({"battleship"}, "1 a1\n4 e2 h\ndeshacer\n") ==
          last_reply({"battleship"}, "1 a1\n"));
    const std::string screen = last_reply({"battleship"}, "4 a1 h\n1 j10\nauto");
    CHECK_THAT(screen, Has("A |b|b|b|b| |") &&
                           Has("You:     1 destroyer, 2 carriers, 3 frigates, 4 submarines"));
    CHECK(symbols_in(screen, 'b') == std::pair(20, 0));
    CHECK_THAT(last_reply({"battleship", "--size=3", "--fleet=1,3"}, "1 b2\nauto"),
               Has("no longer fit"));
    CHECK_THAT(last_reply({"battleship", "--size=3", "--fleet=1,3"}, "1 a1\n3 c1 h"),
               Has("Your turn"));
}

TEST_CASE("a fleet that has no room left is told to undo, not given an example") {
    CHECK_THAT(last_reply({"battleship", "--size=3", "--fleet=1,3"}, "1 b2"),
               Has("Type undo") && !Has("as in"));
}

TEST_CASE("a shot that is refused is told why, and costs no turn") {
    const std::string miss = lines_of(shots_at_machine(false))[0];
    const std::string start = "auto\n" + miss + '\n';
    const std::vector<std::pair<std::string, std::string>> cases = {
        {miss, "already explored"}, {"k1", "off the board"},   {"1 11", "off the board"},
        {"0 1", "off the board"},   {"q 1", "off the board"},  {"c", "not a cell"},
        {"undo", "has begun"},      {"hint j10", "on its own"}};
    for (const auto& [line, reason] : cases) {
        CHECK_THAT(last_reply({"battleship"}, start + line), Has(reason) && !Has("|"));
        CHECK(last_reply({"battleship"}, start + line + "\n5 6") ==
              last_reply({"battleship"}, start + "E6"));
    }
}

TEST_CASE("a player who never misses wins before the machine fires") {
    const RunResult result = play({"battleship"}, "auto\n" + shots_at_machine(true) + "unread\n");
    CHECK(result.status == 0);
    CHECK(lines_starting(result.out, "You fire at").size() == 20);
    CHECK(lines_starting(result.out, "Machine fires").empty());
    CHECK(lines_starting(result.out, "You win").size() == 1);
    CHECK(symbols_in(replies_in(result.out).back(), 'x') == std::pair(0, 20));
    CHECK_THAT(result.out,
               Has(": hit.\n") && Has(": sunk. It was a destroyer.") &&
                   EndsWith("Shots: you 20, the machine 0. Hits: you 20, the machine 0.\n"));
}

TEST_CASE("a player who always misses loses, and only then sees the machine's ships") {
    const RunResult result = play({"battleship"}, "auto\n" + shots_at_machine(false));
    const std::vector<std::string> replies = replies_in(result.out);
    CHECK(result.status == 0);
    CHECK_THAT(replies.back(), Has("\nThe machine wins") && Has("Hits: you 0, the machine 20."));
    CHECK(symbols_in(replies.back(), 'b') == std::pair(0, 20));
    for (std::size_t index = 0; index + 1 < replies.size(); ++index) {
        CHECK(symbols_in(replies[index], 'b').second == 0);
        CHECK_THAT(replies[index], !Has(" win"));
    }
}

TEST_CASE("a hint is steady, and neither it nor the player's aim changes the machine's shots") {
    const std::vector<std::string> misses = lines_of(shots_at_machine(false));
    const std::string plain = play({"battleship"}, "auto\n" + misses[0] + '\n' + misses[1]).out;
    const std::string hinted =
        play({"battleship"}, "auto\nhint\npista\n" + misses[5] + "\nhint\n" + misses[9]).out;
    CHECK(lines_starting(plain, "Machine fires") == lines_starting(hinted, "Machine fires"));
    const std::vector<std::string> hints = lines_starting(hinted, "Hint: ");
    REQUIRE(hints.size() == 3);
    CHECK(hints[0] == hints[1]);
}

TEST_CASE("--level chooses the gunner") {
    const auto shots_of = [](const char* level) {
        return lines_starting(play({"battleship", level}, "auto\n" + shots_at_machine(false)).out,
                              "Machine fires");
    };
    CHECK(shots_of("--level=normal") == shots_of("--color=never"));
    CHECK(shots_of("--level=normal") != shots_of("--level=easy"));
    CHECK(shots_of("--level=normal") != shots_of("--level=hard"));
}

TEST_CASE("a default game fits 80 x 24 in every language, with up to five machine shots") {
    const std::string lines =
        "help\nx\n4 a1 h\n4 a1 h\n3 b1 h\n3 a1 h\n3 c1\n3 c1 d\n3 j9 h\nundo\nundo\nshuffle\nauto\n"
        "help\nx\nz1\nhint\nj10\nj10\n" +
        shots_at_machine(false);
    for (const std::string& reply : replies_in(
             play({"battleship", GENERATE("--lang=es", "--lang=en", "--lang=ca")}, lines).out)) {
        INFO(reply);
        CHECK(widest_line(reply) <= 80);
        // Only a long run of hits by the machine, a line each, may scroll the boards.
        const std::vector<std::string> shown = lines_of(reply);
        const auto machine_shots =
            std::count_if(shown.begin(), shown.end(), [](const std::string& line) {
                return line.find("ina dispara a") != std::string::npos ||
                       line.rfind("Machine fires", 0) == 0;
            });
        CHECK(shown.size() - std::max<std::ptrdiff_t>(machine_shots - 5, 0) < 24);
    }
}

TEST_CASE("wide boards number their columns in two lines, and fit up to 17") {
    const std::string screen = last_reply({"battleship", "--size=3x17", "--fleet=5,5,1"}, "");
    CHECK_THAT(screen, Has("\n                     1 1 1 1 1 1 1 1 ") &&
                           Has("\n   1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 ") &&
                           Has("2 ships of 5, 1 submarine"));
    CHECK(widest_line(screen) == 80);
    CHECK(widest_line(play({"battleship", "--size=17", "--fleet=9,8,7,6,5,4,3,2,1"}, "auto").out) ==
          80);
}

TEST_CASE("hit, sunk and water differ in colour, and the latest shots are picked out") {
    const std::string out =
        play({"battleship", "--color=always"}, "auto\n" + shots_at_machine(true)).out;
    CHECK_THAT(out, Has("[1;33;7mx") && Has("[1;31;7mx") && Has("[1;31mx") && Has("[36ma"));
}

TEST_CASE("settings that cannot be played have status 2 and a reason") {
    const std::vector<std::array<std::string, 3>> cases = {
        {"--size=1", "--fleet=1", "from 2 to 26"},
        {"--size=5x27", "--fleet=1", "from 2 to 26"},
        {"--size=5x", "--fleet=1", "found ''"},
        {"--size=5", "--fleet=2,,1", "found ''"},
        {"--size=5", "--fleet=0", "from 1 to 26"},
        {"--size=5", "--level=best", "easy, normal, hard"},
        {"--size=5x3", "--fleet=6", "longer than"},
        {"--size=2", "--fleet=1,1", "more room"},
        {"--size=5x6", "--fleet=6,6,6,1", "more room"},
        {"--size=5", "--fleet=4,4,4,1", "found no way"}};
    for (const auto& [one, other, reason] : cases) {
        const RunResult result = play({"battleship", one, other}, "");
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, Has(reason));
    }
}

}  // namespace barquitos::battleship

// Battleship under --cursor, in memory.
#include "console/window.hpp"
#include "support/catch.hpp"

namespace barquitos {
namespace {

std::size_t count_in(const std::string& text, const std::string& part) {
    return (text.size() - replace_all(text, part, "").size()) / part.size();
}

// The screen must tell of as many shots and sunk ships as the reply to a typed line does.
void check_told(const std::string& reply, const std::string& screen) {
    const std::size_t shots = count_in(reply, "Machine fires at");
    const bool is_summed = has_part(screen, "fires " + std::to_string(shots) + " times.");
    CHECK((is_summed || count_in(screen, "Machine fires at") == shots));
    for (const std::string ship : {"destroyer", "carrier", "frigate", "submarine"}) {
        const std::size_t sunk = count_in(reply, "It was a " + ship);
        if (!is_summed) {
            CHECK(count_in(screen, "It was a " + ship) == sunk);
        } else if (sunk > 0) {
            CHECK_THAT(screen.substr(screen.find("It sinks")), Has(count_of(sunk, ship)));
        }
    }
}

}  // namespace

TEST_CASE("battleship shows the next ship and whether it fits, and plays as typed lines do") {
    CHECK_THAT(point({"battleship"}, "").screen(), Has("A |#|#|#|#| |") && Has("It fits"));
    CHECK_THAT(point({"battleship"}, ' ' + down_arrow + 'r').screen(),
               Has("D |!| |") && Has("does not fit"));
    CHECK_THAT(point({"battleship"}, " ").screen(), Has("A |b|b|b|b| |") && !Has("!"));
    const std::string keys = " u" + click(2, 5, 2) + "\ra" + click(4, 38);
    CHECK(board_in(point({"battleship"}, keys).screen()) ==
          board_in(last_reply({"battleship"}, "4 a2 v\nauto\nc4")));
    CHECK_THAT(point({"battleship"}, times(100, "h ")).screen(),
               Has(" win") && Has("Shots: you") && EndsWith("q quit"));
}

TEST_CASE("a window too small for battleship is told a size that will do") {
    CHECK_THAT(point({"battleship"}, "a", {10, 70}).screen(),
               Has("needs 59 columns and 21 rows") && !Has("|"));
    CHECK_THAT(point({"battleship"}, "a", {21, 59}).screen(), Has("J |") && Has("Your turn"));
}

TEST_CASE(
    "d shows a random fleet as often as wanted, and the battle starts with the one accepted") {
    const auto board_after = [](const std::string& keys) {
        return board_in(point({"battleship"}, keys).screen());
    };
    CHECK_THAT(point({"battleship"}, "dshuffle\rshuffle\r").screen(),
               Has("fleet (10") && !Has("Your turn"));
    CHECK(board_after("d") != board_after("dshuffle\r"));
    CHECK(board_after("dn\r") == board_after(""));
    for (const char* accept : {"dshuffle\ry\r", "dshuffle\rauto\r"}) {
        CHECK(board_after(accept) == board_after("dshuffle\r"));
        CHECK_THAT(point({"battleship"}, accept).screen(), Has("Your turn"));
    }
}

TEST_CASE("every sinking is told, and the machine's shots are all listed or summed up") {
    const WindowSize size = GENERATE(WindowSize{24, 80}, WindowSize{18, 80}, WindowSize{21, 59});
    int summaries = 0;
    for (int seed = 80; seed < 86; ++seed) {
        const std::vector<std::string> words = {"battleship", "--level=hard",
                                                "--seed=" + std::to_string(seed)};
        std::vector<std::string> keys = {"a"};
        keys.resize(70, "h ");
        const std::vector<std::string> screens = point_slowly(words, keys, size).screens;
        // A pipe is told every shot, so the same game is typed there.
        std::string lines = "auto\n";
        for (const std::string& screen : screens) {
            const std::size_t at = screen.find("You fire at ");
            if (at != std::string::npos) {
                lines += screen.substr(at + 12, screen.find(':', at) - at - 12) + '\n';
            }
        }
        const std::vector<std::string> replies = replies_in(play(words, lines).out);
        REQUIRE(replies.size() == screens.size());
        for (std::size_t turn = 2; turn < replies.size(); ++turn) {
            INFO(replies[turn] << screens[turn]);
            summaries += has_part(screens[turn], " times.") ? 1 : 0;
            check_told(replies[turn], replace_all(screens[turn], "\n", " "));
        }
    }
    CHECK((summaries > 0 || size.rows == 24));
}

}  // namespace barquitos

// --cursor takes a real terminal, and gives it back.
#include "console/pseudo_terminal.hpp"

namespace barquitos {

TEST_CASE("a whole game of mines on a pseudo-terminal") {
    PseudoTerminal terminal({"mines", "--level=beginner", "--cursor"});
    REQUIRE(terminal.shows("\x1B[?2004h"));
    REQUIRE(terminal.shows("q quit"));
    CHECK((terminal.modes().first & (ICANON | ECHO)) == 0);
    terminal.type(click(4, 10));
    REQUIRE(terminal.shows("Time 0:01"));
    terminal.type(times(71, "h "));
    REQUIRE(terminal.shows("You win"));
    terminal.type("q");
    CHECK(terminal.status_once_restored() == 0);
}

TEST_CASE("a whole game of battleship on a pseudo-terminal, which is resized") {
    PseudoTerminal terminal({"battleship", "--level=hard", "--cursor"});
    REQUIRE(terminal.shows("q quit"));
    terminal.resize(12, 80);
    REQUIRE(terminal.shows("too small"));
    terminal.resize(24, 80);
    REQUIRE(terminal.shows("Your fleet"));
    terminal.type(down_arrow + " a" + times(100, "h "));
    REQUIRE(terminal.shows("Shots: you"));
    terminal.type("q");
    CHECK(terminal.status_once_restored() == 0);
}

TEST_CASE("kill ends a game that is stopped in the background") {
    const PseudoTerminal terminal({"mines", "--level=expert", "--cursor"},
                                  PseudoTerminal::Place::in_background);
    CHECK(terminal.status() == 0);
}

TEST_CASE("the terminal is put back at a signal, and taken again after fg") {
    const int ending = GENERATE(SIGINT, SIGTERM);
    PseudoTerminal terminal({"mines", "--level=expert", "--cursor"});
    REQUIRE(terminal.shows("q quit"));
    terminal.signal(SIGTSTP);
    CHECK(WIFSTOPPED(terminal.status_once_restored()));
    terminal.signal(SIGCONT);
    REQUIRE(terminal.shows("Mines 99"));
    CHECK((terminal.modes().first & ICANON) == 0);
    terminal.signal(ending);
    const int status = terminal.status_once_restored();
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == ending));
}

}  // namespace barquitos

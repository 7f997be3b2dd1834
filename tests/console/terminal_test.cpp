// The real executable on a real pseudo-terminal.
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

#include "console/window.hpp"
#include "support/catch.hpp"

namespace barquitos {
namespace {

class PseudoTerminal {
public:
    enum class Place { alone, in_background };

    PseudoTerminal(const char* game, const char* option, Place place = Place::alone)
        : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
        REQUIRE((master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0));
        slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
        resize(24, 80);
        modes_before_ = modes();
        child_ = fork();
        if (child_ != 0) return;
        if (place == Place::in_background) kill_a_background_job();
        setpgid(0, 0);
        for (const int stream : {0, 1}) dup2(slave_, stream);
        for (const int signal : {SIGINT, SIGTSTP, SIGTTOU}) std::signal(signal, SIG_DFL);
        setenv("TERM", "xterm", 1);
        execl(BARQUITOS_PATH, "barquitos", game, option, "--cursor", "--seed=1", "--lang=en",
              nullptr);
        _exit(127);
    }
    ~PseudoTerminal() {
        if (waitpid(child_, nullptr, WNOHANG) == 0) kill(child_, SIGKILL);
        close(master_);
        close(slave_);
    }

    void resize(unsigned short rows, unsigned short columns) const {
        const winsize size = {rows, columns, 0, 0};
        ioctl(master_, TIOCSWINSZ, &size);
    }
    void type(const std::string& keys) const {
        REQUIRE(write(master_, keys.data(), keys.size()) > 0);
    }
    void signal(int number) const { kill(child_, number); }

    // Reads on until the text has come.
    bool shows(const std::string& text) {
        for (pollfd ready = {master_, POLLIN, 0}; !has_part(unread_, text);) {
            std::array<char, 4096> block = {};
            const ssize_t count =
                poll(&ready, 1, 20000) > 0 ? read(master_, block.data(), block.size()) : 0;
            if (count <= 0) return false;
            unread_.append(block.data(), count);
        }
        unread_.erase(0, unread_.find(text) + text.size());
        return true;
    }

    // Waits for the program to end or stop, with the terminal as it was, and gives its status.
    int status_once_restored() {
        CHECK(shows("\x1B[?2004l\x1B[?1006l\x1B[?1000l\x1B[?7h\x1B[?25h\x1B[?1049l"));
        int status = 0;
        waitpid(child_, &status, WUNTRACED);
        CHECK(modes() == modes_before_);
        return status;
    }

    std::pair<tcflag_t, tcflag_t> modes() const {
        termios settings = {};
        tcgetattr(slave_, &settings);
        return {settings.c_lflag, settings.c_iflag};
    }

    int status() const {
        int status = 0;
        waitpid(child_, &status, 0);
        return status;
    }

private:
    // Acts as a shell, and returns only in the job. Once the job has stopped it does as `kill %1`
    // does, and exits with 0 if that ends the job.
    void kill_a_background_job() const {
        setsid();
        ioctl(slave_, TIOCSCTTY, 0);
        const pid_t job = fork();
        if (job == 0) return;
        int status = 0;
        waitpid(job, &status, WUNTRACED);
        for (const int signal : {SIGTERM, SIGCONT}) kill(job, signal);
        waitpid(job, &status, WUNTRACED);
        if (WIFSTOPPED(status)) kill(job, SIGKILL);
        _exit(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM ? 0 : 1);
    }

    int master_;
    int slave_;
    pid_t child_;
    std::pair<tcflag_t, tcflag_t> modes_before_;
    std::string unread_;
};

}  // namespace

TEST_CASE("a whole game of mines on a pseudo-terminal") {
    PseudoTerminal terminal("mines", "--level=beginner");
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
    PseudoTerminal terminal("battleship", "--level=hard");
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
    const PseudoTerminal terminal("mines", "--level=expert", PseudoTerminal::Place::in_background);
    CHECK(terminal.status() == 0);
}

TEST_CASE("the terminal is put back at a signal, and taken again after fg") {
    const int ending = GENERATE(SIGINT, SIGTERM);
    PseudoTerminal terminal("mines", "--level=expert");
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

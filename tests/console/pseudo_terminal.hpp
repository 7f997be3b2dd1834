// The real executable on a real pseudo-terminal.
#pragma once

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

class PseudoTerminal {
public:
    enum class Place { alone, in_background };

    // Later options override the seed and the language that it starts with.
    explicit PseudoTerminal(std::vector<std::string> words, Place place = Place::alone)
        : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
        REQUIRE((master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0));
        slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
        resize(24, 80);
        modes_before_ = modes();
        words.insert(words.begin() + 1, {"--seed=1", "--lang=en", "--color=never"});
        words.insert(words.begin(), "barquitos");
        std::vector<char*> arguments(words.size() + 1);
        std::transform(words.begin(), words.end(), arguments.begin(),
                       [](std::string& word) { return word.data(); });
        child_ = fork();
        if (child_ != 0) return;
        if (place == Place::in_background) kill_a_background_job();
        setpgid(0, 0);
        for (const int stream : {0, 1, 2}) dup2(slave_, stream);
        for (const int signal : {SIGINT, SIGTSTP, SIGTTOU}) std::signal(signal, SIG_DFL);
        setenv("TERM", "xterm", 1);
        execv(BARQUITOS_PATH, arguments.data());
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

}  // namespace barquitos

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>

#include "platform/file.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

volatile std::sig_atomic_t caught_signal = 0;

// Holds back Ctrl-C and its kin while it lives, so that the child is killed before we are.
class DeferredSignals {
public:
    DeferredSignals() {
        for (Handling& handling : handlings_) {
            handling.previous = std::signal(handling.signal, [](int s) { caught_signal = s; });
            if (handling.previous == SIG_IGN) std::signal(handling.signal, SIG_IGN);
        }
        std::signal(SIGCHLD, SIG_DFL);  // were it ignored, no child could be waited for
    }
    ~DeferredSignals() {
        for (const Handling& handling : handlings_) std::signal(handling.signal, handling.previous);
        if (caught_signal != 0) std::raise(caught_signal);
    }

private:
    struct Handling {
        int signal;
        void (*previous)(int) = SIG_DFL;
    };
    std::array<Handling, 4> handlings_ = {{{SIGINT}, {SIGTERM}, {SIGHUP}, {SIGQUIT}}};
};

[[noreturn]] void fail_to_start(const std::string& what, int error, const char* advice = "") {
    throw Failure("cannot start " + what + ": " + std::strerror(error) + advice);
}

class Pipe {
public:
    Pipe() {
        if (pipe(ends_.data()) != 0) fail_to_start("a pipe", errno);
        for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(reader());
        close_writer();
    }

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void close_writer() {
        if (writer() >= 0) close(writer());
        ends_[1] = -1;
    }

private:
    std::array<int, 2> ends_ = {};
};

// Not execvp's search, which would hand a file of unknown format to a shell.
std::string find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) return name;
    for (std::string path : split(".:" + environment_variable("PATH"), ':')) {
        path += '/' + name;
        if (kind_of_path(path) == PathKind::regular_file && access(path.c_str(), X_OK) == 0) {
            return path;
        }
    }
    return "./" + name;
}

// The child leads a process group of its own, so that one signal reaches all that it starts.
pid_t start_child(std::vector<std::string> command, const std::array<int, 3>& streams) {
    const std::string path = find_program(command[0]);
    std::vector<char*> argv(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) {
        argv[index] = command[index].data();
    }

    Pipe report;  // closed by a successful exec; otherwise it carries the reason
    const pid_t child = fork();
    if (child < 0) fail_to_start(command[0], errno);
    if (child == 0) {
        setpgid(0, 0);
        const rlimit no_core_file = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core_file);
        std::signal(SIGXFSZ, SIG_DFL);
        for (int stream = 0; stream < 3; ++stream) {
            dup2(streams[stream], stream);
            fcntl(stream, F_SETFD, 0);  // dup2 does not, if the pipe already has that number
        }
        execv(path.c_str(), argv.data());
        const int error = errno;
        _exit(write(report.writer(), &error, sizeof error) > 0 ? 126 : 127);
    }
    setpgid(child, child);
    report.close_writer();
    int error = 0;
    if (read(report.reader(), &error, sizeof error) <= 0) return child;
    waitpid(child, nullptr, 0);
    fail_to_start(command[0], error,
                  kind_of_path(path) == PathKind::regular_file
                      ? "; a script can follow its interpreter, as in: python3 -- FILE"
                      : "");
}

// Leaves the child unreaped, so that its number still names its group.
bool has_ended(pid_t child) {
    siginfo_t info = {};
    return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Takes a block from standard output and one from standard error. Was either ready in time?
bool read_pipes(std::array<pollfd, 2>& pipes, int milliseconds, const Launch& launch,
                Outcome& outcome) {
    if (poll(pipes.data(), pipes.size(), milliseconds) <= 0) return false;
    std::array<char, block_size> block;
    for (pollfd& pipe : pipes) {
        if (pipe.revents == 0) continue;
        const ssize_t count = read(pipe.fd, block.data(), block.size());
        if (count == 0) pipe.fd = -1;
        if (count <= 0) continue;
        collect(outcome, &pipe == &pipes[1], {block.data(), static_cast<std::size_t>(count)},
                launch);
    }
    return true;
}

Outcome watch_child(pid_t child, std::array<pollfd, 2> pipes, const Launch& launch) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(launch.seconds);
    Outcome outcome;
    while (outcome.end == Outcome::End::exited && caught_signal == 0 && !has_ended(child)) {
        // With both pipes closed the end is a moment away, and poll's millisecond is too long.
        const bool closed = pipes[0].fd < 0 && pipes[1].fd < 0;
        if (closed) usleep(50);
        read_pipes(pipes, closed ? 0 : 5, launch, outcome);
        if (Clock::now() > deadline && !has_ended(child)) outcome.end = Outcome::End::timed_out;
    }
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (outcome.end == Outcome::End::exited && WIFSIGNALED(status)) {
        outcome.end = Outcome::End::crashed;
        outcome.crash = strsignal(WTERMSIG(status));
    }
    // What is left in the pipes: 1 MiB at the very most.
    for (int block = 0; block < 16 && read_pipes(pipes, 0, launch, outcome); ++block) continue;
    return outcome;
}

}  // namespace

Outcome run_process(const Launch& launch, const std::string& input) {
    Pipe in;
    Pipe out;
    Pipe err;
    if (write(in.writer(), input.data(), input.size()) < 0) fail_to_start("a pipe", errno);
    in.close_writer();

    const DeferredSignals deferred;
    const pid_t child = start_child(launch.command, {in.reader(), out.writer(), err.writer()});
    out.close_writer();
    err.close_writer();
    return watch_child(child, {{{out.reader(), POLLIN, 0}, {err.reader(), POLLIN, 0}}}, launch);
}

}  // namespace barquitos

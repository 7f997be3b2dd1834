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
#include <filesystem>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

[[noreturn]] void fail_to_start(const std::string& what, int error, const char* advice = "") {
    throw Failure("cannot start " + visible(what) + ": " + std::strerror(error) + advice);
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

void set_limit(int resource, std::size_t bytes) {
    rlimit limit = {};
    if (bytes == 0 || getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(bytes, limit.rlim_max);
    setrlimit(resource, &limit);
}

// In the child, which leads a process group of its own so that one signal reaches all it starts.
// Until then it keeps our signal handlers, so Ctrl-Z cannot stop it halfway.
void prepare_child(const Launch& launch, const std::array<int, 3>& streams) {
    setpgid(0, 0);
    const rlimit no_core_file = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
    std::signal(SIGXFSZ, SIG_DFL);
    for (int stream = 0; stream < 3; ++stream) {
        dup2(streams[stream], stream);
        fcntl(stream, F_SETFD, 0);  // dup2 does not, if the pipe already has that number
    }
    set_limit(RLIMIT_AS, launch.limits.address_space);
    set_limit(RLIMIT_DATA, launch.limits.data);
    set_limit(RLIMIT_STACK, launch.limits.stack);
    set_limit(RLIMIT_FSIZE, launch.limits.file_size);
}

// Not execvp, which would hand a file of unknown format to a shell.
pid_t start_child(const Launch& launch, const std::array<int, 3>& streams) {
    std::vector<std::string> command = launch.command;
    const std::string path = find_program(command[0], true).value_or(command[0]);
    const std::string whole_path =
        launch.folder.empty() ? path : std::filesystem::absolute(path).string();
    std::vector<char*> argv(command.size() + 1);
    std::transform(command.begin(), command.end(), argv.begin(),
                   [](std::string& word) { return word.data(); });

    std::signal(SIGCHLD, SIG_DFL);  // were it ignored, no child could be waited for
    Pipe report;                    // closed by a successful exec; otherwise it carries the reason
    const pid_t child = fork();
    if (child < 0) fail_to_start(command[0], errno);
    if (child == 0) {
        prepare_child(launch, streams);
        if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)
            execv(whole_path.c_str(), argv.data());
        const int error = errno;
        _exit(write(report.writer(), &error, sizeof error) > 0 ? 126 : 127);
    }
    report.close_writer();
    int error = 0;
    if (read(report.reader(), &error, sizeof error) <= 0) return child;
    waitpid(child, nullptr, 0);
    fail_to_start(command[0], error,
                  kind_of_path(path) == PathKind::regular_file
                      ? "; a source file ends in .cc, .cpp, .cxx or .py, and a script can follow "
                        "its interpreter, as in: sh -- FILE"
                      : "");
}

class PosixProcess : public Process {
public:
    PosixProcess(const Launch& launch, const std::string& input) : limit_(launch.seconds) {
        Pipe in;
        if (write(in.writer(), input.data(), input.size()) < 0) fail_to_start("a pipe", errno);
        in.close_writer();
        child_ = start_child(launch, {in.reader(), out_.writer(), err_.writer()});
        out_.close_writer();
        err_.close_writer();
    }
    ~PosixProcess() override {
        if (child_ != 0) kill_and_reap();
    }

    Outcome wait(Sink& errors) override {
        auto deadline = Clock::now() + limit_;
        while (outcome_.end == Outcome::End::exited && !has_ended()) {
            // With both pipes closed the end is a moment away, and poll's millisecond is too long.
            const bool closed = pipes_[0].fd < 0 && pipes_[1].fd < 0;
            if (closed) usleep(50);
            read_pipes(closed ? 0 : 5, errors);
            if (DeferredSignals::must_suspend()) deadline += suspend_both();
            DeferredSignals::throw_if_interrupted();
            if (Clock::now() > deadline && !has_ended()) outcome_.end = Outcome::End::timed_out;
        }
        const int status = kill_and_reap();
        if (WIFEXITED(status)) outcome_.status = WEXITSTATUS(status);
        if (WIFSIGNALED(status) && outcome_.end == Outcome::End::exited) {
            outcome_.end = Outcome::End::crashed;
            outcome_.crash = strsignal(WTERMSIG(status));
        }
        // What is left in the pipes: 1 MiB at the very most.
        for (int block = 0; block < 16 && read_pipes(0, errors); ++block) continue;
        return outcome_;
    }

private:
    using Clock = std::chrono::steady_clock;

    // Leaves the child unreaped, so that its number still names its group.
    bool has_ended() const {
        siginfo_t info = {};
        return waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
    }

    // Takes a block from standard output and one from standard error. Was either ready in time?
    bool read_pipes(int milliseconds, Sink& errors) {
        if (poll(pipes_.data(), pipes_.size(), milliseconds) <= 0) return false;
        std::array<char, block_size> block;
        for (pollfd& pipe : pipes_) {
            if (pipe.revents == 0) continue;
            const ssize_t count = read(pipe.fd, block.data(), block.size());
            if (count == 0) pipe.fd = -1;
            if (count <= 0) continue;
            const std::string_view bytes(block.data(), static_cast<std::size_t>(count));
            if (pipe.fd == err_.reader()) errors.write(bytes);
            if (pipe.fd == out_.reader()) outcome_.output += bytes;
        }
        if (outcome_.output.size() >= max_output) outcome_.end = Outcome::End::flooded;
        return true;
    }

    // Returns how long it lasted.
    Clock::duration suspend_both() const {
        const Clock::time_point start = Clock::now();
        kill(-child_, SIGSTOP);
        DeferredSignals::suspend();
        kill(-child_, SIGCONT);
        return Clock::now() - start;
    }

    int kill_and_reap() {
        kill(-child_, SIGKILL);
        kill(child_, SIGKILL);
        int status = 0;
        while (waitpid(child_, &status, 0) < 0 && errno == EINTR) continue;
        child_ = 0;
        return status;
    }

    std::chrono::duration<double> limit_;
    Pipe out_;
    Pipe err_;
    std::array<pollfd, 2> pipes_ = {{{out_.reader(), POLLIN, 0}, {err_.reader(), POLLIN, 0}}};
    pid_t child_ = 0;
    Outcome outcome_;
};

}  // namespace

std::unique_ptr<Process> start_process(const Launch& launch, const std::string& input) {
    DeferredSignals::throw_if_interrupted();
    return std::make_unique<PosixProcess>(launch, input);
}

std::optional<std::string> find_program(const std::string& name, bool here) {
    const auto is_executable = [](const std::string& path) {
        return kind_of_path(path) == PathKind::regular_file && access(path.c_str(), X_OK) == 0;
    };
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional(name) : std::nullopt;
    }
    for (std::string path : split((here ? ".:" : "") + environment_variable("PATH"), ':')) {
        path += '/' + name;
        if (is_executable(path)) return path;
    }
    return std::nullopt;
}

}  // namespace barquitos

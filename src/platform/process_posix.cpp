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
#include <mutex>
#include <set>
#include <thread>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "platform/time_limit_posix.hpp"
#include "text/stream.hpp"
#include "text/strings.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace barquitos {
namespace {

using Clock = std::chrono::steady_clock;

// What all threads share. The lock also keeps a child from inheriting a pipe that is half made.
struct Children {
    std::mutex lock;
    std::set<pid_t> groups;
    Clock::duration time_suspended = {};
} children;

// The clock of time limits. After Ctrl-Z it stands still, with every child, until `fg`.
Clock::time_point running_time() {
    const std::lock_guard lock(children.lock);
    if (DeferredSignals::must_suspend()) {
        const Clock::time_point start = Clock::now();
        for (const pid_t group : children.groups) kill(-group, SIGSTOP);
        DeferredSignals::suspend();
        for (const pid_t group : children.groups) kill(-group, SIGCONT);
        children.time_suspended += Clock::now() - start;
    }
    return Clock::now() - children.time_suspended;
}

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

void set_limit(int resource, std::size_t most) {
    rlimit limit = {};
    if (most == 0 || getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(most, limit.rlim_max);
    setrlimit(resource, &limit);
}

// In the child, which leads a process group of its own so that one signal reaches all it starts.
// Until then it keeps our signal handlers, so Ctrl-Z cannot stop it halfway.
void prepare_child(const Launch& launch, const std::array<int, 3>& streams, unsigned cores) {
    setpgid(0, 0);
    // Linux ignores a limit of 0 when it pipes dumps to a crash reporter. Only 1 stops those too.
    set_limit(RLIMIT_CORE, 1);

    std::signal(SIGXFSZ, SIG_DFL);
    for (int stream = 0; stream < 3; ++stream) {
        dup2(streams[stream], stream);
        fcntl(stream, F_SETFD, 0);  // dup2 does not, if the pipe already has that number
    }
    set_limit(RLIMIT_AS, launch.limits.address_space);
    set_limit(RLIMIT_DATA, launch.limits.data);
    set_limit(RLIMIT_STACK, launch.limits.stack);
    set_limit(RLIMIT_FSIZE, launch.limits.file_size);
    // This ends an endless loop even if we are killed. Our own time limit comes well before it.
    set_limit(RLIMIT_CPU, static_cast<std::size_t>(launch.seconds * cores) + 3);
}

std::vector<std::string> environment_of(const Launch& launch) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        if (launch.inherits(*entry)) entries.emplace_back(*entry);
    }
    for (const auto& [name, value] : launch.environment) {
        const std::string start = name + '=';
        const auto is_old = [&](const std::string& entry) { return starts_with(entry, start); };
        entries.erase(std::remove_if(entries.begin(), entries.end(), is_old), entries.end());
        entries.push_back(start + value);
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    return pointers;
}

// Not execvp, which would hand a file of unknown format to a shell. The child allocates nothing,
// since another thread may have held the allocator's lock at the fork.
pid_t start_child(const Launch& launch, const std::array<int, 3>& streams) {
    std::vector<std::string> command = launch.command;
    std::vector<std::string> environment = environment_of(launch);
    const std::vector<char*> argv = null_terminated(command);
    const std::vector<char*> envp = null_terminated(environment);
    std::string path = find_program(command[0], true).value_or(command[0]);
    if (launch.folder) path = std::filesystem::absolute(path).string();

    static const unsigned cores = std::max(std::thread::hardware_concurrency(), 2U);
    std::signal(SIGCHLD, SIG_DFL);  // were it ignored, no child could be waited for
    Pipe report;                    // closed by a successful exec; otherwise it carries the reason
    const pid_t child = fork();
    if (child < 0) fail_to_start(command[0], errno);
    if (child == 0) {
        prepare_child(launch, streams, cores);
        if (!launch.folder || chdir(launch.folder->c_str()) == 0) {
            execve(path.c_str(), argv.data(), envp.data());
        }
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
    PosixProcess(const Launch& launch, const std::string& input)
        : seconds_(launch.seconds), input_(input), max_output_(max_output(input)) {
        fcntl(in_.writer(), F_SETFL, O_NONBLOCK);
        feed_input();
        child_ = start_child(launch, {in_.reader(), out_.writer(), err_.writer()});
        children.groups.insert(child_);
        out_.close_writer();
        err_.close_writer();
    }
    ~PosixProcess() override {
        if (child_ != 0) kill_and_reap();
    }

    ProcessResult wait(Sink& errors) override {
        const Clock::time_point start = running_time();
        TimeLimit limit(child_, seconds_);
        while (outcome_.end == ProcessResult::End::exited && !has_ended()) {
            // With both pipes closed the end is a moment away, and poll's millisecond is too long.
            const bool closed = pipes_[0].fd < 0 && pipes_[1].fd < 0;
            if (closed) usleep(50);
            read_pipes(closed ? 0 : 5, errors);
            feed_input();
            const std::chrono::duration<double> elapsed = running_time() - start;
            if (limit.is_exceeded(elapsed.count()) && !has_ended()) {
                outcome_.end = ProcessResult::End::timed_out;
            }
            DeferredSignals::throw_if_interrupted();
        }
        const int status = kill_and_reap();
        if (WIFEXITED(status)) outcome_.status = WEXITSTATUS(status);
        if (WIFSIGNALED(status) && outcome_.end == ProcessResult::End::exited) {
            outcome_.end = ProcessResult::End::crashed;
            outcome_.crash = strsignal(WTERMSIG(status));
            outcome_.has_aborted = WTERMSIG(status) == SIGABRT;
        }
        // What is left in the pipes: 1 MiB at the very most.
        for (int block = 0; block < 16 && read_pipes(0, errors); ++block) continue;
        return outcome_;
    }

private:
    // As much as the pipe takes. Its reading end stays open here, so a write raises no SIGPIPE.
    void feed_input() {
        if (in_.writer() < 0) return;
        const ssize_t count = write(in_.writer(), input_.data(), input_.size());
        if (count > 0) input_.erase(0, static_cast<std::size_t>(count));
        if (input_.empty()) in_.close_writer();
    }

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
        if (outcome_.output.size() >= max_output_) outcome_.end = ProcessResult::End::flooded;
        return true;
    }

    int kill_and_reap() {
        {
            const std::lock_guard lock(children.lock);
            children.groups.erase(child_);
        }
        kill(-child_, SIGKILL);
        kill(child_, SIGKILL);
        int status = 0;
        while (waitpid(child_, &status, 0) < 0 && errno == EINTR) continue;
        child_ = 0;
        return status;
    }

    double seconds_;
    std::string input_;  // what the pipe has not taken yet
    std::size_t max_output_;
    Pipe in_;
    Pipe out_;
    Pipe err_;
    std::array<pollfd, 2> pipes_ = {{{out_.reader(), POLLIN, 0}, {err_.reader(), POLLIN, 0}}};
    pid_t child_ = 0;
    ProcessResult outcome_;
};

}  // namespace

std::unique_ptr<Process> start_process(const Launch& launch, const std::string& input) {
    DeferredSignals::throw_if_interrupted();
    const std::lock_guard lock(children.lock);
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

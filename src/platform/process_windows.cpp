#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <memory>

#include "platform/process.hpp"
#include "platform/wide_windows.hpp"
#include "text/stream.hpp"

namespace barquitos {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[noreturn]] void fail_to_start(const std::string& what) {
    throw Failure("cannot start " + what + ": Windows error " + std::to_string(GetLastError()));
}

struct Pipe {
    Pipe() {
        SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
        std::array<HANDLE, 2> ends = {};
        if (CreatePipe(ends.data(), &ends[1], &inherited, block_size) == 0) fail_to_start("a pipe");
        reader.reset(ends[0]);
        writer.reset(ends[1]);
    }

    Handle reader;
    Handle writer;
};

// Only an executable will do: Windows would hand a batch file to a shell.
std::wstring find_program(const std::string& name) {
    const wchar_t* const variable = _wgetenv(L"PATH");
    const std::wstring folders = L".;" + std::wstring(variable != nullptr ? variable : L"");
    std::wstring path(32768, 0);
    path.resize(
        SearchPathW(folders.c_str(), to_wide(name).c_str(), L".exe", 32768, path.data(), nullptr));
    DWORD kind = 0;
    if (GetBinaryTypeW(path.c_str(), &kind) == 0) {
        throw Failure("cannot start " + name + ": no such executable");
    }
    return path;
}

// The child cuts its command line up again, where backslashes are special only before a quote.
std::wstring command_line_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"') line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line.append(backslashes, '\\') += '"';
    }
    return to_wide(line);
}

// Closing a job kills all its processes, and Windows closes it even if we die of Ctrl-C.
Handle new_job() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

Handle start_child(const std::vector<std::string>& command, const std::array<HANDLE, 3>& streams,
                   HANDLE job) {
    SetErrorMode(SEM_FAILCRITICALERRORS |
                 SEM_NOGPFAULTERRORBOX);  // inherited: a crash opens no window
    STARTUPINFOW start = {};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = streams[0];
    start.hStdOutput = streams[1];
    start.hStdError = streams[2];
    PROCESS_INFORMATION child = {};
    if (CreateProcessW(find_program(command[0]).c_str(), command_line_of(command).data(), nullptr,
                       nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &start, &child) == 0) {
        fail_to_start(command[0]);
    }
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(Handle(child.hThread).get());
    return Handle(child.hProcess);
}

// Takes what has arrived, without waiting. Was there anything?
bool read_pipe(const Pipe& pipe, bool is_error, const Launch& launch, Outcome& outcome) {
    DWORD count = 0;
    PeekNamedPipe(pipe.reader.get(), nullptr, 0, nullptr, &count, nullptr);
    std::string bytes(count, 0);
    if (count == 0 || ReadFile(pipe.reader.get(), bytes.data(), count, &count, nullptr) == 0) {
        return false;
    }
    collect(outcome, is_error, {bytes.data(), count}, launch);
    return true;
}

// Windows has no signals: a crash is an exit status in the range of its exception codes.
void note_crash(HANDLE child, Outcome& outcome) {
    DWORD status = 0;
    GetExitCodeProcess(child, &status);
    if (status >> 28U != 0xC) return;
    std::array<char, 32> text = {};
    std::snprintf(text.data(), text.size(), "exception 0x%lX", status);
    outcome.end = Outcome::End::crashed;
    outcome.crash = text.data();
}

}  // namespace

Outcome run_process(const Launch& launch, const std::string& input) {
    Pipe in;
    const Pipe out;
    const Pipe err;
    DWORD written = 0;
    WriteFile(in.writer.get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr);
    in.writer.reset();

    const Handle job = new_job();
    const Handle child = start_child(
        launch.command, {in.reader.get(), out.writer.get(), err.writer.get()}, job.get());
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(launch.seconds);
    Outcome outcome;
    for (bool is_busy = false; outcome.end == Outcome::End::exited;) {
        const bool has_ended = WaitForSingleObject(child.get(), is_busy ? 0 : 1) == WAIT_OBJECT_0;
        is_busy = read_pipe(out, false, launch, outcome);
        is_busy = read_pipe(err, true, launch, outcome) || is_busy;
        if (has_ended) {
            note_crash(child.get(), outcome);
            break;
        }
        if (Clock::now() > deadline) outcome.end = Outcome::End::timed_out;
    }
    return outcome;
}

}  // namespace barquitos

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cwchar>
#include <mutex>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "platform/wide_windows.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

[[noreturn]] void fail_to_start(const std::string& what) {
    throw Failure("cannot start " + visible(what) + ": Windows error " +
                  std::to_string(GetLastError()));
}

struct Pipe {
    explicit Pipe(std::size_t size = block_size) {
        SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
        std::array<HANDLE, 2> ends = {};
        if (CreatePipe(ends.data(), &ends[1], &inherited, static_cast<DWORD>(size)) == 0) {
            fail_to_start("a pipe");
        }
        reader.reset(ends[0]);
        writer.reset(ends[1]);
    }

    Handle reader;
    Handle writer;
};

// Names and values, each ended by a NUL. Of two with one name, the first counts.
std::wstring environment_of(const Launch& launch) {
    std::wstring block;
    for (const auto& [name, value] : launch.environment) {
        block += to_wide(name) + L'=' + to_wide(value) + L'\0';
    }
    wchar_t* const ours = GetEnvironmentStringsW();
    for (const wchar_t* entry = ours; *entry != 0; entry += std::wcslen(entry) + 1) {
        if (launch.inherits(from_wide(entry))) block.append(entry) += L'\0';
    }
    FreeEnvironmentStringsW(ours);
    return block;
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
Handle new_job(std::size_t max_memory) {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (max_memory > 0) limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = max_memory;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

Handle start_child(const Launch& launch, const std::array<HANDLE, 3>& streams, HANDLE job) {
    const std::string& name = launch.command[0];
    const std::optional<std::string> path = find_program(name, true);
    if (!path) throw Failure("cannot start " + visible(name) + ": no such executable");
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // a crash opens no window
    STARTUPINFOW start = {};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = streams[0];
    start.hStdOutput = streams[1];
    start.hStdError = streams[2];
    PROCESS_INFORMATION child = {};
    if (CreateProcessW(
            to_wide(*path).c_str(), command_line_of(launch.command).data(), nullptr, nullptr, TRUE,
            CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT, environment_of(launch).data(),
            launch.folder ? to_wide(*launch.folder).c_str() : nullptr, &start, &child) == 0) {
        fail_to_start(name);
    }
    AssignProcessToJobObject(job, child.hProcess);
    ResumeThread(Handle(child.hThread).get());
    return Handle(child.hProcess);
}

// What has arrived, without waiting.
std::string read_pipe(const Pipe& pipe) {
    DWORD count = 0;
    PeekNamedPipe(pipe.reader.get(), nullptr, 0, nullptr, &count, nullptr);
    std::string bytes(count, 0);
    if (count > 0) ReadFile(pipe.reader.get(), bytes.data(), count, &count, nullptr);
    return bytes.substr(0, count);
}

// Windows has no signals: a crash is an exit status in the range of its exception codes.
void note_status(HANDLE child, ProcessResult& outcome) {
    DWORD status = 0;
    GetExitCodeProcess(child, &status);
    if (status >> 28U != 0xC) {
        outcome.status = static_cast<int>(status);
        return;
    }
    std::array<char, 32> text = {};
    std::snprintf(text.data(), text.size(), "exception 0x%lX", status);
    outcome.end = ProcessResult::End::crashed;
    outcome.crash = text.data();
    // All that can be told is that the cause was no bad pointer.
    outcome.has_aborted = status != 0xC0000005;
}

class WindowsProcess : public Process {
public:
    WindowsProcess(const Launch& launch, const std::string& input)
        : limit_(launch.seconds),
          max_output_(max_output(input)),
          job_(new_job(std::max(launch.limits.address_space, launch.limits.data))) {
        Pipe in(input.size() + block_size);
        DWORD written = 0;
        WriteFile(in.writer.get(), input.data(), static_cast<DWORD>(input.size()), &written,
                  nullptr);
        in.writer.reset();
        child_ = start_child(launch, {in.reader.get(), out_.writer.get(), err_.writer.get()},
                             job_.get());
    }
    // Windows removes no folder while a program has a file open in it.
    ~WindowsProcess() override {
        TerminateJobObject(job_.get(), 1);
        WaitForSingleObject(child_.get(), 1000);
    }

    ProcessResult wait(Sink& errors) override {
        const auto deadline = std::chrono::steady_clock::now() + limit_;
        ProcessResult outcome;
        for (bool is_busy = false; outcome.end == ProcessResult::End::exited;) {
            const bool has_ended =
                WaitForSingleObject(child_.get(), is_busy ? 0 : 1) == WAIT_OBJECT_0;
            DeferredSignals::throw_if_interrupted();
            const std::string output = read_pipe(out_);
            const std::string error = read_pipe(err_);
            outcome.output += output;
            errors.write(error);
            is_busy = !output.empty() || !error.empty();
            if (has_ended) {
                note_status(child_.get(), outcome);
                break;
            }
            if (outcome.output.size() >= max_output_) outcome.end = ProcessResult::End::flooded;
            if (std::chrono::steady_clock::now() > deadline) {
                outcome.end = ProcessResult::End::timed_out;
            }
        }
        return outcome;
    }

private:
    std::chrono::duration<double> limit_;
    std::size_t max_output_;
    Pipe out_;
    Pipe err_;
    Handle job_;
    Handle child_;
};

}  // namespace

std::unique_ptr<Process> start_process(const Launch& launch, const std::string& input) {
    static std::mutex starting;  // or a child would inherit the pipes that another thread is making
    const std::lock_guard lock(starting);
    return std::make_unique<WindowsProcess>(launch, input);
}

// Only an executable will do: Windows would hand a batch file to a shell.
std::optional<std::string> find_program(const std::string& name, bool here) {
    const wchar_t* const variable = _wgetenv(L"PATH");
    const std::wstring folders =
        (here ? L".;" : L"") + std::wstring(variable != nullptr ? variable : L"");
    std::wstring path(32768, 0);
    path.resize(
        SearchPathW(folders.c_str(), to_wide(name).c_str(), L".exe", 32768, path.data(), nullptr));
    DWORD kind = 0;
    // The Store's python.exe is an empty link, whose type cannot be read.
    const bool is_named_exe = extension_of(from_wide(path)) == ".exe";
    if (!is_named_exe && GetBinaryTypeW(path.c_str(), &kind) == 0) return std::nullopt;
    return from_wide(path);
}

}  // namespace barquitos

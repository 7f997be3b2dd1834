#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <algorithm>

#include "platform/file.hpp"
#include "platform/wide_windows.hpp"

namespace barquitos {
namespace {

int open_flags(File::Mode mode) {
    if (mode == File::Mode::read) return _O_RDONLY;
    return _O_WRONLY | _O_CREAT | (mode == File::Mode::overwrite ? _O_TRUNC : _O_EXCL);
}

HANDLE handle_of(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

unsigned at_most_a_block(std::size_t size) {
    return static_cast<unsigned>(std::min(size, block_size));
}

// Empty at the end of the input, which is typed as Ctrl-Z.
std::string read_console(HANDLE console) {
    std::wstring line(4096, 0);
    DWORD count = 0;
    ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &count, nullptr);
    return line[0] == L'\x1A' ? "" : from_wide(line.substr(0, count));
}

}  // namespace

// In binary mode, or the C library would turn LF into CRLF and spoil UTF-16.
File::File(StandardStream stream)
    : name_(name_of(stream)), descriptor_(static_cast<int>(stream)), owned_(false) {
    _setmode(descriptor_, _O_BINARY);
}

File::File(const std::string& path, Mode mode, const std::string& name)
    : name_(name.empty() ? path : name),
      descriptor_(_wopen(to_wide(path).c_str(), open_flags(mode) | _O_BINARY | _O_NOINHERIT,
                         _S_IREAD | _S_IWRITE)),
      owned_(true) {
    if (descriptor_ < 0) fail(mode == Mode::read ? "read" : "write");
}

File::~File() {
    if (owned_) _close(descriptor_);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

// The file is shared with nobody, and goes when it is closed.
bool FolderLock::try_to_take() {
    if (descriptor_ >= 0) return true;
    descriptor_ = _wsopen(to_wide(folder_ + "/.barquitos-lock").c_str(),
                          _O_CREAT | _O_WRONLY | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
                          _S_IREAD | _S_IWRITE);
    return descriptor_ >= 0 || GetLastError() != ERROR_SHARING_VIOLATION;
}

// A console is read and written in UTF-16, so that accents are right in any code page.
std::size_t File::read(char* buffer, std::size_t size) {
    if (is_keyboard()) {
        if (typed_.empty()) typed_ = read_console(handle_of(descriptor_));
        const std::size_t count = typed_.copy(buffer, size);
        typed_.erase(0, count);
        return count;
    }
    const int count = _read(descriptor_, buffer, at_most_a_block(size));
    if (count < 0) fail("read");
    return static_cast<std::size_t>(count);
}

void File::write(std::string_view bytes) {
    if (is_keyboard()) {
        const std::wstring wide = to_wide(bytes);
        DWORD count = 0;
        if (WriteConsoleW(handle_of(descriptor_), wide.data(), static_cast<DWORD>(wide.size()),
                          &count, nullptr) != 0) {
            return;
        }
    }
    while (!bytes.empty()) {
        const int count = _write(descriptor_, bytes.data(), at_most_a_block(bytes.size()));
        if (count <= 0) fail("write");
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

bool File::would_wait(int /*milliseconds*/) const {
    HANDLE handle = handle_of(descriptor_);
    if (GetFileType(handle) == FILE_TYPE_DISK) return false;
    DWORD arrived = 0;
    PeekNamedPipe(handle, nullptr, 0, nullptr, &arrived, nullptr);
    return arrived == 0;
}

bool File::is_keyboard() const {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor_), &mode) != 0;
}

// A console shows colours only once it is asked to, and one before Windows 10 cannot.
bool File::is_screen() const {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(descriptor_), &mode) != 0 &&
           SetConsoleMode(handle_of(descriptor_), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

WindowSize File::window_size() const {
    CONSOLE_SCREEN_BUFFER_INFO info = {};
    GetConsoleScreenBufferInfo(handle_of(descriptor_), &info);
    return {info.dwSize.Y, info.dwSize.X};
}

void File::sync() const {
    if (_commit(descriptor_) != 0) fail("write");
}

}  // namespace barquitos

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "platform/file.hpp"

namespace barquitos {
namespace {

int open_flags(File::Mode mode) {
    if (mode == File::Mode::read) return O_RDONLY;
    return O_WRONLY | O_CREAT | (mode == File::Mode::overwrite ? O_TRUNC : O_EXCL);
}

bool becomes_ready(int descriptor, short event, int milliseconds) {
    pollfd request = {descriptor, event, 0};
    return poll(&request, 1, milliseconds) > 0;
}

// A signal is no failure, and nor is a pipe that a harness has left in non-blocking mode.
bool can_retry(int descriptor, short event) {
    return errno == EINTR || (errno == EAGAIN && becomes_ready(descriptor, event, -1));
}

}  // namespace

File::File(StandardStream stream)
    : name_(name_of(stream)), descriptor_(static_cast<int>(stream)), owned_(false) {}

File::File(const std::string& path, Mode mode, const std::string& name)
    : name_(name.empty() ? path : name),
      descriptor_(open(path.c_str(), open_flags(mode) | O_CLOEXEC, 0666)),
      owned_(true) {
    if (descriptor_ < 0) fail(mode == Mode::read ? "read" : "write");
}

File::~File() {
    if (owned_) close(descriptor_);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool FolderLock::try_to_take() {
    if (descriptor_ < 0) descriptor_ = open(folder_.c_str(), O_RDONLY | O_CLOEXEC);
    return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::size_t File::read(char* buffer, std::size_t size) {
    while (true) {
        const ssize_t count = ::read(descriptor_, buffer, size);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (!can_retry(descriptor_, POLLIN)) fail("read");
    }
}

void File::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0 && !can_retry(descriptor_, POLLOUT)) fail("write");
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

bool File::would_wait(int milliseconds) const {
    return !becomes_ready(descriptor_, POLLIN, milliseconds);
}

bool File::is_keyboard() const { return isatty(descriptor_) == 1; }

bool File::is_screen() const { return is_keyboard(); }

WindowSize File::window_size() const {
    winsize size = {};
    ioctl(descriptor_, TIOCGWINSZ, &size);
    return {size.ws_row, size.ws_col};
}

// Ctrl-C and Ctrl-Z stay signals. Keys left unread at the end are dropped, to spare the shell.
std::function<void()> File::enter_raw_mode() {
    tcdrain(descriptor_);  // after `bg` this stops us until `fg`, or we would read the shell's mode
    termios before = {};
    if (tcgetattr(descriptor_, &before) != 0) fail("read");
    termios raw = before;
    raw.c_lflag &= ~(ICANON | ECHO);
    raw.c_iflag &= ~IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(descriptor_, TCSANOW, &raw);
    return [this, before] {
        // In the background the mode is the shell's, and setting it would stop us again.
        const pid_t foreground = tcgetpgrp(descriptor_);
        if (foreground <= 0 || foreground == getpgrp()) tcsetattr(descriptor_, TCSAFLUSH, &before);
    };
}

void File::sync() const {
    if (fsync(descriptor_) != 0) fail("write");
}

}  // namespace barquitos

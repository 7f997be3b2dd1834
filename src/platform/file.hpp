// Files and the standard streams, as bytes. Paths are UTF-8.
#pragma once

#include <array>
#include <cerrno>
#include <string>

#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {

enum class StandardStream { input, output, error };

class File : public Source, public Sink {
public:
    enum class Mode { read, overwrite, create_new };

    explicit File(StandardStream stream);
    // Throws Failure. Messages call the file `name`, or else by its path.
    File(const std::string& path, Mode mode, const std::string& name = "");
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() override;

    std::size_t read(char* buffer, std::size_t size) override;
    void write(std::string_view bytes) override;
    bool would_wait(int milliseconds) const override;
    bool is_keyboard() const override;
    bool is_screen() const override;
    WindowSize window_size() const override;
#ifndef _WIN32
    std::function<void()> enter_raw_mode() override;
#endif
    // Returns once what was written is on the disk. Throws Failure.
    void sync() const;

private:
    static const char* name_of(StandardStream stream) {
        return std::array{"<stdin>", "<stdout>", "<stderr>"}[static_cast<std::size_t>(stream)];
    }

    [[noreturn]] void fail(std::string_view action) const {
        const std::error_code code(errno, std::generic_category());
        throw Failure(
            "cannot " + std::string(action) + ' ' + visible(name_) + ": " + code.message(), code);
    }

    std::string name_;
    int descriptor_;
    bool owned_;
    std::string typed_;  // on Windows: what is left of the console's last line
};

// Keeps a folder for one process at a time. The system frees it if that process is killed.
class FolderLock {
public:
    explicit FolderLock(std::string folder) : folder_(std::move(folder)) {}
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    // False while another has it. A disk that has no locks always gives true.
    bool try_to_take();

private:
    std::string folder_;
    int descriptor_ = -1;
};

// Both read up to `limit` bytes, or a block more. They throw Failure.
inline std::string read_all(Source& source, std::size_t limit) {
    std::string text;
    std::array<char, block_size> block;
    for (std::size_t count = 1; count > 0 && text.size() < limit;
         text.append(block.data(), count)) {
        count = source.read(block.data(), block.size());
    }
    return text;
}

inline std::string read_file(const std::string& path, std::size_t limit) {
    File file(path, File::Mode::read);
    return read_all(file, limit);
}

}  // namespace barquitos

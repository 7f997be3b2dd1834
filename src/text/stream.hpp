// Where bytes come from and go to. Commands see only Source and Sink, so tests run them in
// memory. Unlike iostreams they cost nothing at start-up, hand over what has arrived without
// waiting for more, and say why a read or a write failed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace barquitos {

using LineNumber = std::uint64_t;

// The input is at fault: exit status 1.
class InputError : public std::runtime_error {
public:
    InputError(const std::string& name, LineNumber line, const std::string& cause)
        : std::runtime_error(name + ':' + std::to_string(line) + ": " + cause), line_(line) {}

    LineNumber line() const { return line_; }

private:
    LineNumber line_;
};

// The job could not be done: exit status 2.
class Failure : public std::runtime_error {
public:
    explicit Failure(const std::string& message, std::error_code system_code = {})
        : std::runtime_error(message), code(system_code) {}

    std::error_code code;  // if the system refused something
};

// The size of reads and writes. Files and pipes are fastest with exactly this many bytes.
constexpr std::size_t block_size = 65536;

class Source {
public:
    virtual ~Source() = default;
    // Waits for at least one byte and returns how many it stored: 0 at the end. Throws Failure.
    virtual std::size_t read(char* buffer, std::size_t size) = 0;
    // Would a read still wait, after this long? A signal may cut the time short.
    virtual bool would_wait(int /*milliseconds*/) const { return false; }
    virtual bool is_keyboard() const { return false; }
    // Makes a keyboard give each key at once, with no echo. Returns what undoes that.
    virtual std::function<void()> enter_raw_mode() {
        return [] {};
    }
};

// In characters; 0 where it is not known.
struct WindowSize {
    int rows;
    int columns;
};

class Sink {
public:
    virtual ~Sink() = default;
    // Writes everything at once, keeping nothing back. Throws Failure.
    virtual void write(std::string_view bytes) = 0;
    virtual bool is_screen() const { return false; }
    virtual WindowSize window_size() const { return {}; }

    // This serves a text that must not stop the job, such as a line of progress.
    void try_to_write(std::string_view bytes) {
        try {
            write(bytes);
        } catch (const Failure&) {
            // The terminal may have gone, and then there is nobody to tell.
        }
    }
};

class StringSource : public Source {
public:
    explicit StringSource(std::string text) : text_(std::move(text)) {}

    std::size_t read(char* buffer, std::size_t size) override {
        const std::size_t count = text_.copy(buffer, size, position_);
        position_ += count;
        return count;
    }

private:
    std::string text_;
    std::size_t position_ = 0;
};

class StringSink : public Sink {
public:
    void write(std::string_view bytes) override { text += bytes; }

    std::string text;
};

}  // namespace barquitos

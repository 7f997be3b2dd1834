// Runs the program in memory.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "commands.hpp"
#include "common/command.hpp"
#include "support/environment.hpp"
#include "text/stream.hpp"

namespace barquitos {

// Reports follow the locale, and tests read them in English.
inline const Environment english_locale(std::map<std::string, std::string>{{"LC_ALL", "C"}});

// Hands over at most `step` bytes a read, as a slow pipe would.
class Trickle : public StringSource {
public:
    Trickle(const std::string& text, std::size_t step) : StringSource(text), step_(step) {}

    std::size_t read(char* buffer, std::size_t size) override {
        return StringSource::read(buffer, std::min(size, step_));
    }

private:
    std::size_t step_;
};

// Gives `start`, and then `filler` for ever.
class Endless : public StringSource {
public:
    Endless(const std::string& start, char filler) : StringSource(start), filler_(filler) {}

    std::size_t read(char* buffer, std::size_t size) override {
        if (const std::size_t count = StringSource::read(buffer, size)) return count;
        std::fill_n(buffer, size, filler_);
        return size;
    }

private:
    char filler_;
};

class Keyboard : public StringSource {
public:
    using StringSource::StringSource;
    bool is_keyboard() const override { return true; }
};

class Screen : public StringSink {
public:
    bool is_screen() const override { return true; }
};

struct RunResult {
    int status;
    std::string out;
    std::string err;
};

inline RunResult run(const std::vector<std::string>& words, Source& in) {
    StringSink out;
    StringSink err;
    const ExitStatus status = run_command_line(words, {in, out, err});
    return {static_cast<int>(status), out.text, err.text};
}

inline RunResult run(const std::vector<std::string>& words, const std::string& input = "",
                     std::size_t step = block_size) {
    Trickle in(input, step);
    return run(words, in);
}

}  // namespace barquitos

// A terminal in memory, for games under --cursor.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "support/transcript.hpp"

namespace barquitos {

inline const std::string up_arrow = "\x1B[A";
inline const std::string down_arrow = "\x1B[B";
inline const std::string right_arrow = "\x1B[C";
inline const std::string left_arrow = "\x1B[D";

// Press and release, at a line and a column from 0.
inline std::string click(int row, int column, int button = 0) {
    const std::string report = "\x1B[<" + std::to_string(button) + ';' +
                               std::to_string(column + 1) + ';' + std::to_string(row + 1);
    return report + 'M' + report + 'm';
}

inline std::string pasted(const std::string& text) { return "\x1B[200~" + text + "\x1B[201~"; }

inline std::vector<std::string> each_byte(const std::string& bytes) {
    std::vector<std::string> batches;
    for (const char byte : bytes) batches.emplace_back(1, byte);
    return batches;
}

inline std::string times(int count, const std::string& keys) {
    return count == 0 ? "" : keys + times(count - 1, keys);
}

// From the column numbers to the last row.
inline std::string board_in(const std::string& screen) {
    return screen.substr(screen.find("   1 2"), screen.rfind('|') - screen.find("   1 2"));
}

// Keeps the last frame, and what was in reverse video or underlined in it.
class Window : public Screen {
public:
    explicit Window(WindowSize window = {24, 80}) : size(window) {}
    WindowSize window_size() const override { return size; }

    void write(std::string_view bytes) override {
        Screen::write(bytes);
        if (bytes.substr(0, 6) != "\x1B[1;1H") return;
        lines.clear();
        underlined.clear();
        cursor = {-1, -1};
        while (!bytes.empty()) {
            const std::size_t length = bytes[0] == '\x1B' ? bytes.find_first_of("HKm") + 1 : 1;
            take(std::string(bytes.substr(0, length)), length == bytes.size());
            bytes.remove_prefix(length);
        }
        screens.push_back(screen());
    }

    std::string screen() const { return join(lines, "\n"); }

    WindowSize size;
    std::vector<std::string> lines;
    std::vector<std::string> screens;  // one for each frame
    Cell cursor = {};
    std::vector<Cell> underlined;

private:
    void take(const std::string& piece, bool is_last) {
        if (piece.size() == 1) return lines.back().push_back(piece[0]);
        if (piece.back() == 'H' && !is_last) lines.emplace_back();
        const Cell here = {static_cast<int>(lines.size()) - 1,
                           static_cast<int>(lines.back().size())};
        if (has_part(piece, ";7m")) cursor = here;
        if (has_part(piece, ";4m")) underlined.push_back(here);
    }
};

// Sends each batch of bytes after a pause, and then the input ends.
class SlowKeyboard : public Source {
public:
    explicit SlowKeyboard(const std::vector<std::string>& batches)
        : batches_(batches.begin(), batches.end()) {}

    bool is_keyboard() const override { return true; }
    bool would_wait(int /*milliseconds*/) const override { return !std::exchange(is_due_, true); }

    // A terminal hands over 4,096 bytes at most.
    std::size_t read(char* buffer, std::size_t size) override {
        if (batches_.empty()) return 0;
        const std::size_t count = batches_[0].copy(buffer, std::min<std::size_t>(size, 4096));
        is_due_ = !batches_[0].erase(0, count).empty();
        if (!is_due_) batches_.pop_front();
        return count;
    }

private:
    std::deque<std::string> batches_;
    mutable bool is_due_ = true;
};

inline Window point_slowly(std::vector<std::string> words, const std::vector<std::string>& batches,
                           WindowSize size = {24, 80}) {
    const Environment terminal(std::map<std::string, std::string>{{"TERM", "xterm"}});
    words.insert(words.begin() + 1, {"--lang=en", "--seed=1", "--cursor", "--color=never"});
    SlowKeyboard keyboard(batches);
    Window window(size);
    run_command_line(words, {keyboard, window, window});
    return window;
}

// Plays the keys as one batch.
inline Window point(const std::vector<std::string>& words, const std::string& keys,
                    WindowSize size = {24, 80}) {
    return point_slowly(words, {keys}, size);
}

}  // namespace barquitos

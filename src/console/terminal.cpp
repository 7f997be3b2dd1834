#include "console/terminal.hpp"

#include "console/grid_drawing.hpp"

namespace barquitos {

constexpr char ctrl_l = '\f';

// The alternate screen, no cursor of the terminal's own, no wrapping, SGR mouse reports and
// bracketed paste. In the background the first line waits for `fg`, and `kill` must work meanwhile.
void Terminal::enter() {
    restore_keyboard_ = streams_.in.enter_raw_mode();
    deferred_.emplace();
    streams_.out.write("\x1B[?1049h\x1B[?25l\x1B[?7l\x1B[?1000h\x1B[?1006h\x1B[?2004h");
    keys_ = {};
    shown_frame_.clear();
}

void Terminal::leave() {
    if (!restore_keyboard_) return;
    streams_.out.try_to_write("\x1B[?2004l\x1B[?1006l\x1B[?1000l\x1B[?7h\x1B[?25h\x1B[?1049l");
    std::exchange(restore_keyboard_, nullptr)();
}

WindowSize Terminal::size() const {
    const WindowSize size = streams_.out.window_size();
    return size.rows > 0 && size.columns > 0 ? size : WindowSize{24, 80};
}

void Terminal::draw(const std::vector<std::string>& lines, Cell cursor) {
    const auto move_to = [](int row, int column) {
        return "\x1B[" + std::to_string(row + 1) + ';' + std::to_string(column + 1) + 'H';
    };
    const WindowSize window = size();
    frame_.clear();
    for (int row = 0; row < window.rows; ++row) {
        const std::string line = row < static_cast<int>(lines.size()) ? lines[row] : "";
        // After a full line, erasing the rest would take its last character.
        frame_ += move_to(row, 0) + line + (screen_width(line) < window.columns ? "\x1B[K" : "");
    }
    frame_ += move_to(cursor.row, cursor.column);
}

// Writes over the last frame, without clearing it first, and only if anything has changed.
void Terminal::show_frame() {
    const int columns = size().columns;
    if (frame_ != shown_frame_ || columns != shown_columns_) streams_.out.write(frame_);
    shown_frame_ = frame_;
    shown_columns_ = columns;
}

std::optional<Key> Terminal::next_key() {
    if (DeferredSignals::must_suspend()) {
        leave();
        deferred_.reset();  // Ctrl-Z takes its effect here
        enter();
        return Key{};
    }
    DeferredSignals::throw_if_interrupted();
    if (std::optional<Key> key = keys_.take()) {
        if (key->character != ctrl_l) return key;
        shown_frame_.clear();
        return Key{};
    }
    show_frame();
    if (streams_.in.would_wait(200)) {
        keys_.pause();
        return Key{};
    }
    std::string block(block_size, 0);
    block.resize(streams_.in.read(block.data(), block.size()));
    keys_.add(block);
    return block.empty() ? std::nullopt : std::optional(Key{});
}

}  // namespace barquitos

#include "console/terminal.hpp"

#include "console/grid_drawing.hpp"

namespace barquitos {

// The alternate screen, no cursor of the terminal's own, no wrapping, and SGR mouse reports.
void Terminal::enter() {
    restore_keyboard_ = streams_.in.enter_raw_mode();
    streams_.out.write("\x1B[?1049h\x1B[?25l\x1B[?7l\x1B[?1000h\x1B[?1006h");
    frame_.clear();
}

void Terminal::leave() {
    if (!restore_keyboard_) return;
    try {
        streams_.out.write("\x1B[?1006l\x1B[?1000l\x1B[?7h\x1B[?25h\x1B[?1049l");
    } catch (const Failure&) {
        // The terminal has gone, and its screen with it.
    }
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
    std::string frame;
    for (int row = 0; row < window.rows; ++row) {
        const std::string line = row < static_cast<int>(lines.size()) ? lines[row] : "";
        // After a full line, erasing the rest would take its last character.
        frame += move_to(row, 0) + line + (screen_width(line) < window.columns ? "\x1B[K" : "");
    }
    frame += move_to(cursor.row, cursor.column);
    if (frame != frame_ || window.columns != frame_columns_) streams_.out.write(frame);
    frame_ = frame;
    frame_columns_ = window.columns;
}

std::optional<Key> Terminal::next_key() {
    if (DeferredSignals::must_suspend()) {
        leave();
        DeferredSignals::suspend();
        DeferredSignals::throw_if_interrupted();
        enter();
        return Key{};
    }
    DeferredSignals::throw_if_interrupted();
    std::string_view bytes = unread_;
    if (const std::optional<Key> key = take_key(bytes)) {
        unread_.erase(0, unread_.size() - bytes.size());
        return key;
    }
    // A sequence that stops halfway is dropped; if it is only its start, that was the Esc key.
    if (streams_.in.would_wait(200)) {
        return std::exchange(unread_, "") == "\x1B" ? Key{Key::Kind::character, escape_key} : Key{};
    }
    std::string block(256, 0);
    block.resize(streams_.in.read(block.data(), block.size()));
    unread_ += block;
    return block.empty() ? std::nullopt : std::optional(Key{});
}

}  // namespace barquitos

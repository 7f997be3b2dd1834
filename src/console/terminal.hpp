// The whole screen and the raw keyboard, put back as they were however the program ends or stops.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/command.hpp"
#include "console/keys.hpp"
#include "platform/system.hpp"

namespace barquitos {

class Terminal {
public:
    explicit Terminal(const Streams& streams) : streams_(streams) { enter(); }
    ~Terminal() { leave(); }

    WindowSize size() const;
    // Writes over the last frame, without clearing it first, and only if anything has changed.
    void draw(const std::vector<std::string>& lines, Cell cursor);
    // An unknown key after a moment with none, so that a clock and a new size show. Nothing at the
    // end of the input.
    std::optional<Key> next_key();

private:
    void enter();
    void leave();

    DeferredSignals deferred_;
    Streams streams_;
    std::function<void()> restore_keyboard_;
    std::string unread_;
    std::string frame_;
    int frame_columns_ = 0;
};

}  // namespace barquitos

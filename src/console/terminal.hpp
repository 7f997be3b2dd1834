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
    // The frame is written once the keys that have arrived are used up.
    void draw(const std::vector<std::string>& lines, Cell cursor);
    // An unknown key after a moment with none, so that a clock and a new size show. Nothing at the
    // end of the input.
    std::optional<Key> next_key();

private:
    void enter();
    void leave();
    void show_frame();

    std::optional<DeferredSignals> deferred_;  // only while there is a terminal to put back
    Streams streams_;
    std::function<void()> restore_keyboard_;
    KeyReader keys_;
    std::string frame_;
    std::string shown_frame_;
    int shown_columns_ = 0;
};

}  // namespace barquitos

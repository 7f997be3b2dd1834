#include "console/keys.hpp"
#include "console/window.hpp"
#include "fuzz.hpp"

// The keys are decoded alone, and then played in a game and a window that the first byte chooses.
void barquitos::fuzz::try_keys(const std::string& input) {
    for (std::string_view rest = input;;) {
        const std::string_view before = rest;
        const std::optional<Key> key = take_key(rest);
        require(key.has_value() == (rest.size() < before.size()),
                "bytes are taken only with a key");
        if (!key) break;
        std::string_view cut = before.substr(0, before.size() - rest.size() - 1);
        require(!take_key(cut), "no key comes before its last byte");
    }
    if (input.empty()) return;

    const auto choice = static_cast<unsigned char>(input[0]);
    const WindowSize size = {1 + choice / 2 % 8 * 4, 1 + choice / 16 * 6};
    const std::string keys =
        replace_all(replace_all(input.substr(1, 80), "s", ""), "S", "");  // it saves nothing
    const Window window = choice % 2 == 0
                              ? point({"mines", "12", "14", "20"}, keys, size)
                              : point({"battleship", "--size=4", "--fleet=2,1"}, keys, size);
    require(static_cast<int>(window.lines.size()) == size.rows, "a frame fills the window");
    require(window.text.rfind("\x1B[?1049l") + 8 == window.text.size(), "the screen is put back");
}

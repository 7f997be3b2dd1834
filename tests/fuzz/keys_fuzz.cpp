#include "console/keys.hpp"
#include "console/window.hpp"
#include "fuzz.hpp"

namespace barquitos::fuzz {
namespace {

// The keys as text, less Esc, which a late sequence also gives. A pause may follow each batch.
std::string keys_in(const std::vector<std::string>& batches, bool pauses) {
    KeyReader reader;
    std::string keys;
    for (const std::string& batch : batches) {
        reader.add(batch);
        if (pauses) reader.pause();
        while (const std::optional<Key> key = reader.take()) {
            if (key->character == escape_key) continue;
            keys += std::to_string(static_cast<int>(key->kind)) + key->character +
                    std::to_string(key->place.row) + ',' + std::to_string(key->place.column) +
                    key->pasted + '\n';
        }
    }
    return keys;
}

// After a pause, ESC and a letter are two keys. Only these bytes go on with a sequence.
bool has_alt_key(const std::string& bytes) {
    for (std::size_t at = 1; at < bytes.size(); ++at) {
        if (bytes[at - 1] == escape_key && !has("[O]PX^_\x1B", {bytes[at]})) return true;
    }
    return false;
}

void try_reader(const std::string& bytes) {
    const std::string whole = keys_in({bytes}, false);
    require(keys_in(each_byte(bytes), false) == whole, "split bytes give the same keys");
    require(has_alt_key(bytes) || keys_in(each_byte(bytes), true) == whole,
            "late bytes give the same keys");
    if (has(bytes, "\x1B[201~")) return;
    require(keys_in(each_byte(pasted(bytes) + 'q'), true) ==
                keys_in({pasted(bytes)}, false) + keys_in({"q"}, false),
            "a late paste is one key");
    require(has(bytes, "\x1B[200~") ||
                keys_in({bytes, pasted("ny")}, true).find("0,0ny\n") != std::string::npos,
            "no bytes before a paste turn it into keys");
}

}  // namespace

// The keys are decoded alone, and then played in a game and a window that the first byte chooses.
// In the game, the byte FF stands for a pause.
void try_keys(const std::string& input) {
    if (input.empty()) return;
    try_reader(input.substr(0, 200));  // much more text at once would count as a paste

    const auto choice = static_cast<unsigned char>(input[0]);
    const WindowSize size = {1 + choice / 4 % 8 * 4, 1 + choice / 32 * 13};
    const std::vector<std::vector<std::string>> games = {
        {"mines", "12", "14", "20"},
        {"battleship", "--size=4", "--fleet=2,1"},
        {"mines"},
        {"battleship", "--size=3x5", "--fleet=3,1"}};
    const std::vector<std::string>& game = games[choice % games.size()];
    const std::string keys =
        replace_all(replace_all(input.substr(1, 80), "s", ""), "S", "");  // it saves nothing
    const Window window = point_slowly(game, split(keys, '\xFF'), size);
    require(static_cast<int>(window.lines.size()) == size.rows, "a frame fills the window");
    // Only a game that has ended writes more: its result and its seed.
    const std::string after = window.text.substr(window.text.rfind("\x1B[?1049"));
    require(after == "\x1B[?1049l" || (after[7] == 'l' && has(after, "eed ")),
            "the screen is put back");
    require(has(keys, "\x1B[201~") || point(game, pasted(keys), size).screens.size() == 1,
            "a paste changes nothing");
}

}  // namespace barquitos::fuzz

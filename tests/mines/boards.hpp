// Plays minesweeper on a board that a test spells out.
#pragma once

#include "support/files.hpp"
#include "support/transcript.hpp"

namespace barquitos::mines {

inline RunResult play_board(const std::string& board, const std::string& lines,
                            const std::string& option = "--color=never") {
    const Scratch scratch;
    return play({"mines", option, "--load", scratch.file("board", board)}, lines);
}

inline std::string last_reply_on(const std::string& board, const std::string& lines) {
    const Scratch scratch;
    return last_reply({"mines", "--load", scratch.file("board", board)}, lines);
}

}  // namespace barquitos::mines

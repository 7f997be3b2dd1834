// Reads what a game printed.
#pragma once

#include <string>
#include <vector>

#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos {

// What came before the first prompt, and then the reply to each line typed.
inline std::vector<std::string> replies_in(const std::string& out) {
    const std::string prompt = "\n> \n";
    std::vector<std::string> replies;
    std::size_t start = 0;
    for (std::size_t end = out.find(prompt); end != std::string::npos;
         end = out.find(prompt, start)) {
        replies.push_back(out.substr(start, end + 1 - start));
        start = end + prompt.size();
    }
    replies.push_back(out.substr(start));
    return replies;
}

// Plays in English unless the words say otherwise.
inline RunResult play(std::vector<std::string> words, const std::string& input) {
    words.insert(words.begin() + 1, {"--lang=en", "--seed=1"});
    return run(words, input);
}

// The reply to the last of the lines, which must not end the game.
inline std::string last_reply(const std::vector<std::string>& words, const std::string& lines) {
    const std::vector<std::string> replies = replies_in(play(words, lines + "\nquit\n").out);
    return replies.at(replies.size() - 2);
}

// Counts an accented letter once.
inline std::size_t widest_line(const std::string& text) {
    std::size_t widest = 0;
    for (const std::string& line : lines_of(text)) {
        const std::string narrow = replace_all(replace_all(line, "\xC3", ""), "\xC2", "");
        widest = std::max(widest, narrow.size());
    }
    return widest;
}

}  // namespace barquitos

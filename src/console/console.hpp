// The conversation with the player, in both games.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/command.hpp"
#include "common/language.hpp"
#include "console/typed_line.hpp"
#include "text/text_reader.hpp"

namespace barquitos {

// The numbers of an ANSI escape sequence, such as "1;31" for bold red. Empty is the usual text.
using Style = std::string_view;

class Console : public Translator {
public:
    // Follows --lang and --color, and where they are silent, the environment.
    Console(const Arguments& arguments, const Streams& streams);

    template <typename... Values>
    void say(const Message& message, const Values&... values) const {
        write(line(message, values...));
    }

    void write(std::string_view text) const { streams_.out.write(text); }
    std::string painted(char symbol, Style style, bool picked_out) const;

    // Prompts until the player types a line that only the game can answer. On the way it answers
    // a call for help, and an empty line with `screen` if there is one. Nothing means quit.
    std::optional<TypedLine> ask(const std::function<std::string()>& screen,
                                 const std::string& help);

private:
    std::optional<std::string> prompt();

    Streams streams_;
    bool has_color_;
    std::optional<TextReader> reader_;  // made at the first prompt, since making it reads
};

}  // namespace barquitos

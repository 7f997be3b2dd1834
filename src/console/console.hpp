// The conversation with the player, in both games.
#pragma once

#include <optional>
#include <string>

#include "common/command.hpp"
#include "common/language.hpp"
#include "console/typed_line.hpp"
#include "text/text_reader.hpp"

namespace barquitos {

// The numbers of an ANSI escape sequence, such as "1;31" for bold red. Empty is the usual text.
using Style = std::string_view;
constexpr Style dim = "2";

enum class Emphasis { none, picked_out, cursor };

class Console : public Translator {
public:
    // Follows --lang, --color and --cursor, and where they are silent, the environment.
    Console(const Arguments& arguments, const Streams& streams);

    template <typename... Values>
    void say(const Message& message, const Values&... values) const {
        write(line(message, values...));
    }

    void write(std::string_view text) const { streams_.out.write(text); }
    std::string painted(char symbol, Style style, Emphasis emphasis) const;
    const Streams& streams() const { return streams_; }
    bool has_cursor() const { return has_cursor_; }
    // A script is asked less, since it cannot know that a question will come.
    bool has_person() const { return streams_.in.is_keyboard(); }
    // To a person who plays in English, s stands for save.
    bool is_yes(const TypedLine& line) const;
    void say_goodbye() const;
    // A game's first line, which on a terminal also tells of --cursor.
    void greet(const std::string& welcome) const;

    // Prompts until the player types something other than help. Nothing at the end of the input.
    std::optional<TypedLine> ask(const std::string& help);

private:
    bool can_have_cursor() const;
    std::optional<std::string> prompt();

    Streams streams_;
    bool has_color_;
    bool has_cursor_;
    std::optional<TextReader> reader_;  // made at the first prompt, since making it reads
};

}  // namespace barquitos

// A line that the player typed, cut into words.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "common/arguments.hpp"

namespace barquitos {

struct TypedLine {
    explicit TypedLine(std::string typed);

    bool starts_with(std::initializer_list<std::string_view> commands) const;
    // Is it one of these words and nothing more?
    bool is(std::initializer_list<std::string_view> commands) const;
    // Is it just this name, in any language, with or without its accents?
    bool is_name(const Message& name) const;
    bool is_no() const { return is({"n", "no"}); }
    bool asks_to_quit() const { return is({"quit", "salir", "sortir", "q", "exit"}); }
    bool asks_for_undo() const { return is({"undo", "deshacer", "desfer"}); }
    bool asks_for_help() const { return starts_with({"help", "ayuda", "ajuda", "?"}); }
    bool asks_for_hint() const { return starts_with({"hint", "pista"}); }

    std::string text;
    // In lower case. Spaces, commas, quotes and brackets separate them, and so does the step
    // from a letter to a digit or back: "(3, B2h)" is 3, b, 2, h. So does the - of "A-2".
    std::vector<std::string> words;
};

using LevelNames = std::array<Message, 3>;

// The place of --level's value among the names. Throws UsageError.
std::optional<std::size_t> chosen_level(const Arguments& arguments, const LevelNames& names);

}  // namespace barquitos

// Saving and loading a game of minesweeper. docs/mines.md describes the format.
#pragma once

#include <string>

#include "common/language.hpp"
#include "mines/rules/minefield.hpp"
#include "text/stream.hpp"

namespace barquitos::mines {

constexpr std::string_view format_name = "barquitos-mines";
constexpr std::string_view format_version = "1";

// By Cover: a safe cell, and then a mine. A mine is never open.
constexpr std::string_view safe_symbols = ".?o";
constexpr std::string_view mine_symbols = "*F";

// The mines must be laid.
std::string saved_text(const Minefield& field);

struct LoadedGame {
    Minefield field;
    bool is_saved_game;  // and not a bare grid
};

// A saved game, or a board as people write them. Throws InputError.
LoadedGame load_game(Source& source, const std::string& name,
                     const Translator& words = Translator(Language::en));

// Of a line such as `save as "my game.txt"`. Empty if it has none.
std::string file_name_in(std::string_view line);

// The file must be a saved game.
bool has_same_mines(const std::string& path, const Minefield& field);

// Why no game may be saved there, if so.
std::optional<std::string> refusal_to_save(const Translator& words, const std::string& path);
std::string failed_save(const Translator& words, const std::string& path,
                        const std::runtime_error& error);

}  // namespace barquitos::mines

// Saving and loading a game of minesweeper. docs/mines.md describes the format.
#pragma once

#include <string>

#include "console/console.hpp"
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
LoadedGame load_game(Source& source, const std::string& name);

struct SaveResult {
    std::string news;
    bool is_saved = false;
};

// The `save FILE` command. Whatever happens, the game can go on.
SaveResult save_game(const Console& console, const Minefield& field, const TypedLine& line);

}  // namespace barquitos::mines

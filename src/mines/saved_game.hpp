// Saving and loading a game of minesweeper. docs/mines.md describes the format.
#pragma once

#include <string>

#include "console/console.hpp"
#include "mines/rules/minefield.hpp"
#include "text/stream.hpp"

namespace barquitos::mines {

// The mines must be laid.
std::string saved_text(const Minefield& field);

struct LoadedGame {
    Minefield field;
    bool is_saved_game;  // and not a bare grid
};

// Throws InputError.
LoadedGame load_game(Source& source, const std::string& name);

// The `save FILE` command. It returns what came of it. Whatever happens, the game can go on.
std::string save_game(const Console& console, const Minefield& field, const TypedLine& line);

}  // namespace barquitos::mines

// A game of minesweeper as text. docs/mines.md describes the format.
#pragma once

#include <string>

#include "mines/rules/minefield.hpp"
#include "text/stream.hpp"

namespace barquitos {

// The mines must be laid.
std::string saved_text(const Minefield& field);

struct LoadedGame {
    Minefield field;
    bool is_saved_game;  // and not a bare grid
};

// Throws InputError.
LoadedGame load_game(Source& source, const std::string& name);

}  // namespace barquitos

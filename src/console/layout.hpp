// Fits a game into a window: the part of its board that shows, its caption and the last lines.
#pragma once

#include "console/game.hpp"

namespace barquitos {

// What is to be shown.
struct Scene {
    const Game& game;
    const Reply& latest;
    Ui ui;
    int seconds_played;
    std::string question;  // takes the place of the line of keys
    bool is_pointing;      // with the mouse, from under which nothing may move
};

class ScreenLayout {
public:
    explicit ScreenLayout(const Translator& words) : words_(words) {}

    // The window's lines. The board scrolls from where it was the last time.
    std::vector<std::string> arrange(const Scene& scene, WindowSize window);

    // These tell of the last arrangement.
    bool fits() const { return fits_; }
    int visible_rows() const { return visible_.last.row - visible_.first.row + 1; }
    Cell place_of(Cell cell) const;
    // A bar counts for the cell on its left, and the first bar for the first cell.
    std::optional<Cell> cell_at(Cell place) const;

private:
    void scroll(const Scene& scene, WindowSize window);
    std::vector<std::string> footer(const Scene& scene, Area visible, WindowSize window) const;

    const Translator& words_;
    Area visible_ = {};
    Picture picture_ = {};
    bool fits_ = false;
};

// The top lines, cut or padded so that the bottom ones end the window.
std::vector<std::string> stacked(std::vector<std::string> top,
                                 const std::vector<std::string>& bottom, int rows);

}  // namespace barquitos

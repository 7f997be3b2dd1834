#include "console/layout.hpp"

#include "console/grid_drawing.hpp"

namespace barquitos {
namespace {

constexpr Message too_small = {
    "La ventana es demasiado pequeña: necesita {} columnas y {} filas. q sale.",
    "The window is too small: it needs {} columns and {} rows. q quits.",
    "La finestra és massa petita: calen {} columnes i {} files. q surt."};
constexpr Message part_shown = {"Filas {}-{}/{}, col. {}-{}/{}", "Rows {}-{}/{}, cols {}-{}/{}",
                                "Files {}-{}/{}, col. {}-{}/{}"};
constexpr Message help_key = {"; ? ayuda", "; ? help", "; ? ajuda"};

constexpr int unwrapped_columns = 80;
constexpr int min_scrolling_rows = 3;
constexpr int min_rows_for_keys = 16;  // in a shorter window, a scrolling board gets their rows

int height_of(const std::vector<std::string>& lines) { return static_cast<int>(lines.size()); }

// Enough for any text below the board. In a narrow window its lines wrap.
int rows_for_text(int columns) { return columns >= unwrapped_columns ? 6 : 9; }

// Moves a range of `length` from `first` just enough to take in `low` to `high`, or else `focus`.
int scrolled(int first, int length, int low, int high, int focus, int total) {
    first = std::min(std::max(first, high - length + 1), low);
    return std::clamp(std::clamp(first, focus - length + 1, focus), 0, total - length);
}

View view_of(const Scene& scene, Area visible) { return {visible, scene.ui, scene.seconds_played}; }

// News that does not fit gives way to its summary, and then the lines above that go.
std::vector<std::string> caption_within(WindowSize room, const Scene& scene, const View& view) {
    std::vector<std::string> lines =
        wrapped(scene.game.caption(scene.latest.news, view), room.columns);
    if (height_of(lines) <= room.rows || scene.latest.summary.empty()) return lines;
    lines = wrapped(scene.game.caption(scene.latest.summary, view), room.columns);
    lines.erase(lines.begin(), lines.end() - std::clamp(room.rows, 0, height_of(lines)));
    return lines;
}

}  // namespace

std::vector<std::string> stacked(std::vector<std::string> top,
                                 const std::vector<std::string>& bottom, int rows) {
    top.resize(std::max(rows - height_of(bottom), 1));
    top.insert(top.end(), bottom.begin(), bottom.end());
    return top;
}

std::vector<std::string> ScreenLayout::arrange(const Scene& scene, WindowSize window) {
    if (scene.game.can_scroll()) {
        scroll(scene, window);
    } else {
        visible_ = scene.game.size().cells();
    }
    const View view = view_of(scene, visible_);
    picture_ = scene.game.picture(view);
    std::vector<std::string> lines = picture_.lines;
    const std::vector<std::string> bottom = footer(scene, visible_, window);
    const int width = widest(lines);
    const auto rows_needed = [&](int columns) {
        return height_of(picture_.lines) + (scene.game.can_scroll() ? 3 : rows_for_text(columns));
    };
    fits_ = window.columns >= width && window.rows >= rows_needed(window.columns);
    if (!fits_) {
        // A wide window needs fewer rows, since its text does not wrap.
        const bool is_wide = rows_needed(window.columns) < rows_needed(width);
        const int columns = is_wide ? std::max(width, unwrapped_columns) : width;
        lines = wrapped(words_.text(too_small, columns, rows_needed(columns)), window.columns);
        return stacked(lines, bottom, window.rows);
    }
    const WindowSize room = {window.rows - height_of(lines) - height_of(bottom), window.columns};
    const std::vector<std::string> caption = caption_within(room, scene, view);
    lines.insert(lines.end(), caption.begin(), caption.end());
    return stacked(lines, bottom, window.rows);
}

// The board takes every row that the text leaves, and shows the cursor's surroundings too.
void ScreenLayout::scroll(const Scene& scene, WindowSize window) {
    const Size size = scene.game.size();
    const Cell cursor = scene.ui.cursor;
    const int columns = std::clamp((window.columns - 4) / 2, 1, size.columns);
    const Area near = size.around(cursor, scene.is_pointing ? 0 : 2);
    const int left = scrolled(visible_.first.column, columns, near.first.column, near.last.column,
                              cursor.column, size.columns);
    const int last_row = size.rows - 1;
    const View sample = view_of(scene, {{last_row, left}, {last_row, left + columns - 1}});
    const int free_rows = window.rows - scene.game.picture(sample).origin.row;

    const int caption_rows = height_of(caption_within(window, scene, sample));
    const auto text_rows = [&](int first_row) {
        const Area shown = {{first_row, left}, sample.visible.last};
        return caption_rows + height_of(footer(scene, shown, window));
    };
    int rows = size.rows;
    if (rows > min_scrolling_rows &&
        rows > free_rows - std::min(text_rows(0), rows_for_text(window.columns))) {
        rows = std::clamp(free_rows - text_rows(last_row), min_scrolling_rows, rows - 1);
    }
    const int top = scene.is_pointing && !scene.game.is_over() && rows < size.rows
                        ? visible_.first.row
                        : scrolled(visible_.first.row, rows, near.first.row, near.last.row,
                                   cursor.row, size.rows);
    visible_ = {{top, left}, {std::min(top + rows - 1, last_row), left + columns - 1}};
}

std::vector<std::string> ScreenLayout::footer(const Scene& scene, Area visible,
                                              WindowSize window) const {
    if (!scene.question.empty()) return wrapped(scene.question, window.columns);
    const Size size = scene.game.size();
    const std::string keys = scene.game.key_line();
    if (visible.size() == size.cell_count()) return wrapped(keys, window.columns);
    const std::string part =
        words_.text(part_shown, visible.first.row + 1, visible.last.row + 1, size.rows,
                    visible.first.column + 1, visible.last.column + 1, size.columns);
    const bool shows_keys = window.rows >= min_rows_for_keys || scene.game.is_over();
    return wrapped(part + (shows_keys ? '\n' + keys : words_.text(help_key)), window.columns);
}

Cell ScreenLayout::place_of(Cell cell) const {
    return {picture_.origin.row + cell.row - visible_.first.row,
            picture_.origin.column + picture_.cell_width * (cell.column - visible_.first.column)};
}

std::optional<Cell> ScreenLayout::cell_at(Cell place) const {
    const Cell offset = {place.row - picture_.origin.row, place.column - picture_.origin.column};
    const Cell cell = {visible_.first.row + offset.row,
                       visible_.first.column + offset.column / picture_.cell_width};
    if (offset.column < -1 || !visible_.contains(cell)) return std::nullopt;
    return cell;
}

}  // namespace barquitos

#include "mines/game.hpp"

#include "mines/messages.hpp"
#include "mines/saved_game.hpp"
#include "platform/paths.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

// What one line asks for, and one `undo` takes back.
struct Move {
    Action action;
    std::vector<Cell> cells;
};

std::optional<Action> named_action(const TypedLine& line) {
    if (line.starts_with({"a", "abrir", "open", "obrir", "o"})) return Action::open;
    if (line.starts_with({"m", "marcar", "mark", "flag", "f"})) return Action::mark;
    if (line.starts_with({"c", "chord", "despejar"})) return Action::chord;
    return std::nullopt;
}

// From word `first` on, each once. None unless all those words are pairs of numbers.
std::vector<Cell> typed_cells(const TypedLine& line, std::size_t first) {
    std::vector<Cell> cells;
    for (std::size_t at = first; at < line.words.size(); at += 2) {
        const std::optional<int> row = parse_small_integer(line.words[at]);
        if (!row || at + 1 == line.words.size()) return {};
        const std::optional<int> column = parse_small_integer(line.words[at + 1]);
        if (!column) return {};
        const Cell cell = {*row - 1, *column - 1};
        if (!contains(cells, cell)) cells.push_back(cell);
    }
    return cells;
}

// "save and quit" is two commands, and no file's name. A name in quotes is taken as it is.
bool ends_in_and_quit(const TypedLine& line) {
    const std::vector<std::string>& words = line.words;
    return words.size() > 2 && is_letter(trimmed(line.text).back()) &&
           is_one_of(words.end()[-2], "and then & y i") && TypedLine(words.back()).asks_to_quit();
}

// The next hidden cell in reading order that touches an open one, going round; or else `from`.
Cell next_beside_a_number(const Grid<Cover>& covers, Cell from) {
    const Size size = covers.size();
    for (int step = 1; step < size.cell_count(); ++step) {
        const int index = (from.row * size.columns + from.column + step) % size.cell_count();
        const Cell cell = {index / size.columns, index % size.columns};
        if (covers[cell] == Cover::hidden && covers.count(size.around(cell), Cover::open) > 0) {
            return cell;
        }
    }
    return from;
}

class MinesGame : public Game {
public:
    MinesGame(Console& console, Minefield field, MineLayer layer, std::string file)
        : Game(console, field.size(), {messages::help, messages::key_help}),
          start_(field),
          field_(std::move(field)),
          layer_(std::move(layer)),
          file_(std::move(file)),
          is_saved_(field_.is_laid() && console.has_person()) {}

    Reply handle(const TypedLine& line) override {
        if (line.starts_with({"save", "guardar", "salvar", "desar"})) return save(line);
        if (is_over()) return after_the_end(line);
        if (line.asks_for_undo()) return undo();
        if (line.asks_for_hint() && line.words.size() == 1) return hint(std::nullopt);

        const std::optional<Action> action = named_action(line);
        const std::vector<Cell> cells = typed_cells(line, action || line.asks_for_hint() ? 1 : 0);
        if (cells.empty() || (line.asks_for_hint() && cells.size() > 1)) {
            return not_understood(console_.line(messages::not_a_move));
        }
        if (!all_of(cells, [&](Cell cell) { return size().contains(cell); })) {
            return {console_.line(messages::off_the_board, size().rows, size().columns)};
        }
        return line.asks_for_hint() ? hint(cells[0])
                                    : make_move({action.value_or(Action::open), cells});
    }

    std::optional<TypedLine> interpret(const Key& key, Ui& ui) const override {
        if (key.character == 'u' && !field_.is_won()) return TypedLine("undo");
        if (key.character == 'v' && field_.explosion()) return TypedLine("view");
        // The keys are the first letters of save, guardar and desar.
        if (is_one_of({&key.character, 1}, "s g d")) return TypedLine("save");
        if (is_over()) return {};
        const std::string cell = row_and_column(ui.cursor);
        const bool is_open = field_.covers()[ui.cursor] == Cover::open;
        if (key.kind == Key::Kind::middle_click && is_open) return TypedLine("chord " + cell);
        if (key.kind == Key::Kind::right_click) return TypedLine("mark " + cell);
        switch (key.character) {
            case ' ': return TypedLine((is_open ? "chord " : "open ") + cell);
            case 'f':
            case 'm': return TypedLine("mark " + cell);
            case 'h': return TypedLine("hint");
            case '\t': ui.cursor = next_beside_a_number(field_.covers(), ui.cursor); return {};
            default: return {};
        }
    }

    std::string key_line() const override {
        if (!is_over()) return console_.text(messages::keys);
        return (field_.is_won() ? "" : console_.text(messages::keys_after_loss)) +
               console_.text(keys_at_end);
    }

    Picture picture(const View& view) const override {
        return draw_minefield(console_, field_, view, picked_out_, shows_mines());
    }

    std::string caption(const std::string& news, const View& view) const override {
        if (!view.ui) {
            return news + status() + (is_over() ? "" : console_.text(messages::what_to_type)) +
                   '\n';
        }
        const std::string time = console_.line(messages::time, view.seconds_played / 60,
                                               two_digits(view.seconds_played % 60));
        return news + status() +
               (is_over() ? "\n"
                          : console_.text(messages::at_cell, row_and_column(view.ui->cursor))) +
               time;
    }

    bool can_scroll() const override { return true; }
    bool has_begun() const override { return field_.is_laid() || !history_.empty(); }
    bool is_over() const override { return field_.is_over(); }
    bool is_saved() const override { return is_saved_; }
    std::string unsaved_note() const override { return console_.text(messages::unsaved); }
    std::string what_next() const override {
        return console_.line(field_.is_won() ? lines_at_end : messages::lines_after_loss);
    }

private:
    // A person can undo a loss, so its mines stay hidden until they are asked for.
    bool shows_mines() const { return is_viewing_ || !console_.has_person(); }

    Reply after_the_end(const TypedLine& line) {
        if (field_.is_won()) return {what_next()};
        if (line.asks_for_undo()) return undo();
        if (!line.is({"view", "ver", "veure", "v"})) return {what_next()};
        is_viewing_ = !is_viewing_;
        return {"", true};
    }

    Reply save(const TypedLine& line) {
        const std::string named = file_name_in(line.text);
        const std::string path = named.empty() ? file_ : named;
        if (is_over()) {
            return {
                console_.line(field_.is_won() ? messages::won_already : messages::lost_already)};
        }
        if (!field_.is_laid()) return {console_.line(messages::nothing_to_save)};
        if (ends_in_and_quit(line)) return {console_.line(messages::one_command)};
        if (line.words.size() == 1 && named.empty() && console_.has_cursor()) {
            Reply reply;
            reply.usual_file = file_;
            return reply;
        }
        if (!console_.has_person() || !holds_another_game(path)) return save_to(path);
        return asking(console_.text(messages::confirm_replace, visible(path)),
                      [this, path] { return save_to(path); });
    }

    // Even this game's file may: a second window can save there, and `undo` can lay other mines.
    bool holds_another_game(const std::string& path) const {
        return kind_of_path(path) == PathKind::regular_file && !refusal_to_save(console_, path) &&
               !(is_same_file(path, file_) && has_same_mines(path, field_));
    }

    // Whatever happens, the game can go on.
    Reply save_to(const std::string& path) try {
        if (const std::optional<std::string> reason = refusal_to_save(console_, path)) {
            return {*reason};
        }
        replace_file(path, saved_text(field_));
        file_ = path;
        is_saved_ = true;
        return {console_.line(messages::saved, visible(path))};
    } catch (const std::runtime_error& error) {
        return {failed_save(console_, path, error)};
    }

    // Every cell is checked first, so that a line with a slip in it changes nothing.
    Reply make_move(const Move& move) {
        for (const Cell cell : move.cells) {
            if (const std::optional<std::string> reason = refusal(move.action, cell)) {
                return {*reason};
            }
        }
        history_.push_back(move);
        is_saved_ = false;
        picked_out_.clear();
        if (!console_.has_cursor()) picked_out_ = {move.cells.back()};
        return {play_and_tell(move), true};
    }

    std::optional<std::string> refusal(Action action, Cell cell) const {
        const std::string name = row_and_column(cell);
        switch (field_.result_of(action, cell)) {
            case MoveResult::is_open: return console_.line(messages::is_open, name);
            case MoveResult::is_marked: return is_marked_line(console_, cell);
            case MoveResult::not_a_number: return console_.line(messages::not_a_number, name);
            case MoveResult::nothing_to_open: return console_.line(messages::nothing_to_open, name);
            case MoveResult::marks_differ:
                return console_.line(messages::marks_differ, name, field_.mines_around(cell),
                                     field_.marks_around(cell));
            default: return std::nullopt;
        }
    }

    // False for a cell that is passed over, such as one that an earlier cell of its move has
    // opened.
    bool play_cell(Action action, Cell cell) {
        if (action == Action::open && !field_.is_laid()) field_.lay(layout_for(cell));
        return !is_over() && field_.play(action, cell) == MoveResult::done;
    }

    std::string play_and_tell(const Move& move) {
        std::string news;
        for (const Cell cell : move.cells) {
            const int left_before = field_.safe_cells_left();
            if (!play_cell(move.action, cell)) continue;
            const int opened = left_before - field_.safe_cells_left();
            news += console_.line(news_of(move.action, cell, opened), row_and_column(cell), opened);
        }
        return news;
    }

    const Message& news_of(Action action, Cell cell, int opened) const {
        if (action == Action::chord) return messages::chorded;
        if (action == Action::open) {
            return opened > 1 ? messages::opened_many : messages::opened_one;
        }
        return field_.covers()[cell] == Cover::marked ? messages::marked : messages::unmarked;
    }

    // Remembered for `undo`, since a large no-guess board takes seconds to lay.
    const Layout& layout_for(Cell first) {
        if (!laid_ || laid_->first != first) laid_.emplace(first, layer_(first));
        return laid_->second;
    }

    // Replays the game, which takes far less memory than a field for every move.
    Reply undo() {
        if (history_.empty()) return {console_.line(messages::nothing_to_undo)};
        history_.pop_back();
        field_ = start_;
        for (const Move& move : history_) {
            for (const Cell cell : move.cells) play_cell(move.action, cell);
        }
        ++undone_;
        is_viewing_ = false;
        is_saved_ = false;
        picked_out_.clear();
        return {console_.line(messages::undone), true};
    }

    Reply hint(std::optional<Cell> asked) {
        const Advice advice = give_hint(console_, field_, asked);
        if (console_.has_cursor()) picked_out_ = advice.cited;
        return {advice.text, false, advice.cell};
    }

    std::string status() const {
        if (field_.is_won()) {
            return console_.text(messages::win) +
                   (undone_ > 0 ? console_.text(messages::moves_undone, undone_) : "");
        }
        if (is_over()) {
            return console_.text(messages::lose, row_and_column(*field_.explosion())) +
                   (shows_mines() ? console_.text(messages::loss_symbols) : "");
        }
        return console_.text(messages::status, field_.mine_count(), field_.mark_count(),
                             field_.safe_cells_left());
    }

    Minefield start_;
    Minefield field_;
    MineLayer layer_;
    std::optional<std::pair<Cell, Layout>> laid_;
    std::vector<Move> history_;
    int undone_ = 0;
    std::string file_;  // that it was loaded from, or last saved to
    bool is_saved_;
    bool is_viewing_ = false;
    std::vector<Cell> picked_out_;
};

}  // namespace

std::shared_ptr<Game> start_game(Console& console, Minefield field, MineLayer layer,
                                 std::string file) {
    return std::make_shared<MinesGame>(console, std::move(field), std::move(layer),
                                       std::move(file));
}

}  // namespace barquitos::mines

#include "mines/game.hpp"

#include "mines/messages.hpp"
#include "mines/saved_game.hpp"
#include "mines/screen.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

class MinesGame {
public:
    MinesGame(Console& console, Minefield field, MineLayer layer)
        : console_(console), field_(std::move(field)), layer_(std::move(layer)) {}

    void run() {
        console_.write(screen(""));
        while (!field_.is_over()) {
            const std::optional<TypedLine> line =
                console_.ask([this] { return screen(""); }, console_.text(messages::help));
            if (!line) return;
            handle(*line);
        }
    }

private:
    void handle(const TypedLine& line) {
        if (line.starts_with({"save", "guardar", "salvar", "desar"})) {
            return save_game(console_, field_, line);
        }
        if (line.starts_with({"a", "abrir", "open", "obrir", "o"})) {
            return at_cell(line, 1, &MinesGame::open);
        }
        if (line.starts_with({"m", "marcar", "mark", "flag", "f"})) {
            return at_cell(line, 1, &MinesGame::mark);
        }
        if (line.starts_with({"c", "chord", "despejar"}))
            return at_cell(line, 1, &MinesGame::chord);
        if (line.asks_for_hint() && line.words.size() == 1) {
            return give_hint(console_, field_, std::nullopt);
        }
        if (line.asks_for_hint()) return at_cell(line, 1, &MinesGame::hint);
        at_cell(line, 0, &MinesGame::open);
    }

    // Does the action if the line ends, from word `first` on, with a cell of the board.
    void at_cell(const TypedLine& line, std::size_t first, void (MinesGame::*action)(Cell)) {
        if (line.words.size() != first + 2) return console_.say(messages::not_a_move);
        const std::optional<int> row = parse_small_integer(line.words[first]);
        const std::optional<int> column = parse_small_integer(line.words[first + 1]);
        if (!row || !column) return console_.say(messages::not_a_move);
        const Cell cell = {*row - 1, *column - 1};
        const Size size = field_.size();
        if (!size.contains(cell)) {
            return console_.say(messages::off_the_board, size.rows, size.columns);
        }
        (this->*action)(cell);
    }

    void open(Cell cell) {
        if (!field_.is_laid() && field_.covers()[cell] == Cover::hidden) field_.lay(layer_(cell));
        const int left_before = field_.safe_cells_left();
        const MoveResult result = field_.open(cell);
        const int opened = left_before - field_.safe_cells_left();
        report(cell, result,
               console_.text(opened > 1 ? messages::opened_many : messages::opened_one,
                             row_and_column(cell), opened));
    }

    void mark(Cell cell) {
        const Message& news =
            field_.covers()[cell] == Cover::marked ? messages::unmarked : messages::marked;
        report(cell, field_.toggle_mark(cell), console_.text(news, row_and_column(cell)));
    }

    void chord(Cell cell) {
        report(cell, field_.chord(cell), console_.text(messages::chorded, row_and_column(cell)));
    }

    void hint(Cell cell) { give_hint(console_, field_, cell); }

    // Shows the board and the news if the move was made, and otherwise why it was not.
    void report(Cell cell, MoveResult result, const std::string& news) {
        const std::string name = row_and_column(cell);
        switch (result) {
            case MoveResult::done: latest_ = cell; return console_.write(screen(news + '\n'));
            case MoveResult::is_open: return console_.say(messages::is_open, name);
            case MoveResult::is_marked: return console_.say(messages::is_marked, name, name);
            case MoveResult::not_a_number: return console_.say(messages::not_a_number, name);
            case MoveResult::nothing_to_open: return console_.say(messages::nothing_to_open, name);
            case MoveResult::marks_differ:
                return console_.say(messages::marks_differ, name, field_.mines_around(cell),
                                    field_.marks_around(cell));
        }
    }

    std::string screen(const std::string& news) const {
        return draw_minefield(console_, field_, latest_) + news + status() + '\n';
    }

    std::string status() const {
        if (field_.is_won()) return console_.text(messages::win);
        if (field_.is_over()) {
            return console_.text(messages::lose, row_and_column(*field_.explosion()));
        }
        return console_.text(messages::status, field_.mine_count(), field_.mark_count(),
                             field_.safe_cells_left());
    }

    Console& console_;
    Minefield field_;
    MineLayer layer_;
    std::optional<Cell> latest_;
};

}  // namespace

void play_game(Console& console, Minefield field, MineLayer layer) {
    MinesGame(console, std::move(field), std::move(layer)).run();
}

}  // namespace barquitos::mines

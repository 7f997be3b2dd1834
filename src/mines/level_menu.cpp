// The choice of a level under --cursor, as a board of one column with a row for each level.
#include "mines/messages.hpp"
#include "mines/settings.hpp"

namespace barquitos::mines {
namespace {

class LevelMenu : public Game {
public:
    LevelMenu(Console& console, std::function<Reply(MineSettings)> start)
        : Game(console, {classic_levels.size(), 1}, {messages::help, messages::key_help}),
          start_(std::move(start)) {}

    // The line is a level's number.
    Reply handle(const TypedLine& line) override {
        Reply game = start_(classic_levels.at(std::stoi(line.text) - 1));
        game.hinted = Cell{0, 0};
        return game;
    }

    Intent interpret(const Key& key, Ui& ui) const override {
        if (key.character == ' ') return TypedLine(std::to_string(ui.cursor.row + 1));
        if (key.character < '1' || key.character > '0' + size().rows) return {};
        return TypedLine({key.character});
    }

    Picture picture(const View& view) const override {
        constexpr int row_width = 36;
        std::vector<std::string> lines = {console_.text(messages::choose_level)};
        for (const Cell cell : size().cells()) {
            const auto [board, mine_count] = classic_levels[cell.row];
            const Emphasis emphasis = view.cursor() == cell ? Emphasis::cursor : Emphasis::none;
            lines.push_back(
                console_.painted(static_cast<char>('1' + cell.row), "", emphasis) + ' ' +
                console_.text(messages::level_row, console_.text(messages::levels[cell.row]),
                              board.rows, board.columns, mine_count));
        }
        return {lines, {1, 0}, row_width};
    }

    std::string caption(const std::string& /*news*/, const View& /*view*/) const override {
        return console_.line(messages::other_sizes);
    }

    std::string key_line() const override { return console_.text(messages::level_keys); }
    bool can_scroll() const override { return true; }  // so that it fits wherever a minefield does
    bool has_begun() const override { return false; }
    bool is_over() const override { return false; }

private:
    std::function<Reply(MineSettings)> start_;
};

}  // namespace

std::shared_ptr<Game> level_menu(Console& console, std::function<Reply(MineSettings)> start) {
    return std::make_shared<LevelMenu>(console, std::move(start));
}

}  // namespace barquitos::mines

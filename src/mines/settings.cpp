#include "mines/settings.hpp"

#include "mines/messages.hpp"
#include "mines/solver/no_guess.hpp"
#include "platform/paths.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

constexpr MineSettings beginner = classic_levels[0];
constexpr MineSettings expert = classic_levels[2];

struct Range {
    int min;
    int max;

    int nearest_to(int value) const { return std::clamp(value, min, max); }
};

// A board needs two cells: a mine and a safe one.
Range column_range(int rows) { return {rows == 1 ? 2 : 1, max_field_side}; }

// The answers so far.
struct Draft {
    std::optional<int> rows = {};
    std::optional<int> columns = {};
    std::optional<int> mines = {};

    std::optional<int>& unanswered() {
        if (!rows) return rows;
        return columns ? mines : columns;
    }
};

struct Question {
    Message name;
    Range allowed;
    Range suggested;
    int classic;  // Enter takes the suggested value nearest to it
};

Question next_question(const Draft& draft, bool no_guess) {
    if (!draft.rows) {
        return {row_noun.many,
                {1, max_field_side},
                {beginner.size.rows, expert.size.rows},
                beginner.size.rows};
    }
    if (!draft.columns) {
        return {column_noun.many,
                column_range(*draft.rows),
                {beginner.size.columns, expert.size.columns},
                beginner.size.columns};
    }
    const Size size = {*draft.rows, *draft.columns};
    const Range allowed = {1, no_guess ? max_no_guess_mines(size) : size.cell_count() - 1};
    // The densities of the classic levels.
    int min = allowed.nearest_to(size.cell_count() / 8);
    int max = allowed.nearest_to(size.cell_count() / 5);
    if (no_guess && needs_even_mines(size)) {
        min += min % 2;
        max = std::max(min, max - max % 2);
    }
    return {messages::mine_noun.many, allowed, {min, max}, beginner.mine_count};
}

// Adds one more number, a whole size or all three numbers to `answers`. If they will not do, it
// changes nothing and returns the reason.
std::string add_answer(Draft& answers, const std::vector<std::string>& words,
                       const Console& console, bool no_guess) {
    const auto is_number = [](const std::string& word) {
        return parse_small_integer(word).has_value();
    };
    if (words.empty() || words.size() > 3 || !all_of(words, is_number)) {
        return console.line(messages::bad_setting);
    }
    Draft draft = words.size() > 1 ? Draft() : answers;
    for (const std::string& word : words) {
        const int number = parse_small_integer(word).value_or(0);
        const Question question = next_question(draft, no_guess);
        if (question.allowed.nearest_to(number) != number) {
            return console.line(messages::out_of_range, console.text(question.name),
                                question.allowed.min, question.allowed.max);
        }
        draft.unanswered() = number;
        if (!no_guess || !draft.rows || !draft.columns) continue;
        const Size size = {*draft.rows, *draft.columns};
        if (max_no_guess_mines(size) == 0) return console.line(messages::too_small);
        if (draft.mines && needs_even_mines(size) && number % 2 != 0) {
            return console.line(messages::even_mines);
        }
    }
    answers = draft;
    return "";
}

void refuse_if_hopeless(Size size, int mine_count) {
    const int max = max_no_guess_mines(size);
    const std::string start =
        "--no-guess on " + std::to_string(size.rows) + " x " + std::to_string(size.columns);
    if (max == 0) throw Failure(start + " can lay no mine: the board is too small");
    const std::string limit =
        "at most " + count_of(max, "mine") + ", not " + std::to_string(mine_count);
    if (mine_count > max) throw Failure(start + " can lay " + limit);
    if (needs_even_mines(size) && mine_count % 2 != 0) {
        throw Failure(start + " needs an even number of " + limit +
                      ": a lone mine there is always a guess");
    }
}

std::optional<MineSettings> level_named(const TypedLine& line) {
    for (std::size_t level = 0; level < classic_levels.size(); ++level) {
        if (line.is_name(messages::levels[level]) ||
            line.is_name(messages::level_nicknames[level])) {
            return classic_levels[level];
        }
    }
    return std::nullopt;
}

// The choice of a level under --cursor, as a board of one column with a row for each level.
class LevelMenu : public Game {
public:
    LevelMenu(Console& console, std::function<Reply(MineSettings)> start)
        : Game(console, {classic_levels.size(), 1}, {messages::help, messages::key_help}),
          start_(std::move(start)) {}

    // The line is a level's number.
    Reply handle(const TypedLine& line) override {
        return start_(classic_levels.at(std::stoi(line.text) - 1));
    }

    std::optional<TypedLine> interpret(const Key& key, Ui& ui) const override {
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

std::optional<MineSettings> given_settings(const Arguments& arguments) {
    if (const std::optional<std::string> name = arguments.value("--level")) {
        const std::optional<MineSettings> level = level_named(TypedLine(*name));
        return level ? *level : classic_levels[*chosen_level(arguments, messages::levels)];
    }
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) return std::nullopt;
    if (operands.size() == 1 &&
        (kind_of_path(operands[0]) == PathKind::regular_file || !is_digit(operands[0][0]))) {
        const bool is_level = level_named(TypedLine(operands[0])).has_value();
        throw UsageError("expected ROWS COLUMNS MINES; did you mean " +
                         std::string(is_level ? "--level " : "--load ") + shell_word(operands[0]) +
                         '?');
    }
    if (operands.size() < 3) throw UsageError("expected all three of ROWS COLUMNS MINES");
    const auto operand = [&](std::size_t index, std::string_view name, Range range) {
        return static_cast<int>(number_within(name, operands[index], range.min, range.max));
    };
    const int rows = operand(0, "ROWS", {1, max_field_side});
    const Size size = {rows, operand(1, "COLUMNS", column_range(rows))};
    const int mine_count = operand(2, "MINES", {1, size.cell_count() - 1});
    if (arguments.has("--no-guess")) refuse_if_hopeless(size, mine_count);
    return MineSettings{size, mine_count};
}

std::optional<MineSettings> ask_for_settings(Console& console, bool no_guess) {
    console.say(messages::settings_at_once);
    Draft draft;
    while (!draft.rows || !draft.columns || !draft.mines) {
        const auto [name, allowed, suggested, classic] = next_question(draft, no_guess);
        const int usual = suggested.nearest_to(classic);
        console.say(messages::how_many, console.text(name), allowed.min, allowed.max, suggested.min,
                    suggested.max, usual);
        const std::string help =
            console.line(messages::setting_help, allowed.min, allowed.max, usual);
        std::optional<TypedLine> line =
            console.ask(help + console.line(messages::settings_at_once));
        if (!line || line->asks_to_quit()) return std::nullopt;
        if (const std::optional<MineSettings> level = level_named(*line)) return level;
        if (line->words.empty()) line->words = {std::to_string(usual)};
        if (line->asks_for_hint()) {
            console.write(help);
            continue;
        }
        const std::string typed = replace_all(join(line->words, " "), "×", " ");
        console.write(add_answer(draft, words_of(typed, "x*"), console, no_guess));
    }
    return MineSettings{{*draft.rows, *draft.columns}, *draft.mines};
}

std::shared_ptr<Game> level_menu(Console& console, std::function<Reply(MineSettings)> start) {
    return std::make_shared<LevelMenu>(console, std::move(start));
}

}  // namespace barquitos::mines

#include "mines/settings.hpp"

#include "mines/messages.hpp"
#include "mines/solver/no_guess.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr std::array<MineSettings, 3> classic_levels = {
    {{{9, 9}, 10}, {{16, 16}, 40}, {{16, 30}, 99}}};
constexpr MineSettings beginner = classic_levels[0];
constexpr MineSettings expert = classic_levels[2];

struct Range {
    int least;
    int most;

    int nearest_to(int value) const { return std::clamp(value, least, most); }
};

// A board needs two cells: a mine and a safe one.
Range column_range(int rows) { return {rows == 1 ? 2 : 1, longest_field_side}; }

std::optional<int> ask_for_number(Console& console, const Message& question, Range allowed,
                                  Range suggested, int usual) {
    console.say(question, allowed.least, allowed.most, allowed.nearest_to(suggested.least),
                allowed.nearest_to(suggested.most), usual);
    const std::string help =
        console.text(mines_text::setting_help, allowed.least, allowed.most, usual);
    while (const std::optional<TypedLine> line = console.ask(nullptr, help)) {
        if (line->words.empty()) return usual;
        const std::optional<int> number = typed_number(line->words[0]);
        if (number && line->words.size() == 1 && allowed.nearest_to(*number) == number) {
            return number;
        }
        if (!line->asks_for_hint()) console.say(mines_text::bad_setting);
        console.write(help + '\n');
    }
    return std::nullopt;
}

std::optional<Size> ask_for_size(Console& console) {
    const std::optional<int> rows =
        ask_for_number(console, mines_text::ask_rows, {1, longest_field_side},
                       {beginner.size.rows, expert.size.rows}, beginner.size.rows);
    if (!rows) return std::nullopt;
    const std::optional<int> columns =
        ask_for_number(console, mines_text::ask_columns, column_range(*rows),
                       {beginner.size.columns, expert.size.columns}, beginner.size.columns);
    if (!columns) return std::nullopt;
    return Size{*rows, *columns};
}

void refuse_if_hopeless(Size size, int mine_count) {
    const int most = most_no_guess_mines(size);
    const std::string start =
        "--no-guess on " + std::to_string(size.rows) + " x " + std::to_string(size.columns);
    if (most == 0) throw Failure(start + " can lay no mine: the board is too small");
    const std::string limit =
        "at most " + count_of(most, "mine") + ", not " + std::to_string(mine_count);
    if (mine_count > most) throw Failure(start + " can lay " + limit);
    if (needs_even_mines(size) && mine_count % 2 != 0) {
        throw Failure(start + " needs an even number of " + limit +
                      ": a lone mine there is always a guess");
    }
}

}  // namespace

std::optional<MineSettings> given_settings(const Arguments& arguments) {
    if (const std::optional<std::size_t> level =
            arguments.choice("--level", {"beginner", "intermediate", "expert"})) {
        return classic_levels[*level];
    }
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.empty()) return std::nullopt;
    if (operands.size() < 3) throw UsageError("expected all three of ROWS COLUMNS MINES");
    const auto operand = [&](std::size_t index, std::string_view name, Range range) {
        return static_cast<int>(number_within(name, operands[index], range.least, range.most));
    };
    const int rows = operand(0, "ROWS", {1, longest_field_side});
    const Size size = {rows, operand(1, "COLUMNS", column_range(rows))};
    const int mine_count = operand(2, "MINES", {1, size.cell_count() - 1});
    if (arguments.has("--no-guess")) refuse_if_hopeless(size, mine_count);
    return MineSettings{size, mine_count};
}

std::optional<MineSettings> ask_for_settings(Console& console, bool no_guess) {
    std::optional<Size> size = ask_for_size(console);
    for (; size && no_guess && most_no_guess_mines(*size) == 0; size = ask_for_size(console)) {
        console.say(mines_text::too_small);
    }
    if (!size) return std::nullopt;
    const int cells = size->cell_count();
    const Range allowed = {1, no_guess ? most_no_guess_mines(*size) : cells - 1};
    const Range classic = {cells / 8, cells / 5};  // the densities of the classic levels
    const int usual =
        beginner.mine_count <= allowed.most ? beginner.mine_count : allowed.nearest_to(2);
    while (const std::optional<int> mines =
               ask_for_number(console, mines_text::ask_mines, allowed, classic, usual)) {
        if (!no_guess || !needs_even_mines(*size) || *mines % 2 == 0) {
            return MineSettings{*size, *mines};
        }
        console.say(mines_text::even_mines);
    }
    return std::nullopt;
}

}  // namespace barquitos

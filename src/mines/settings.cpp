#include "mines/settings.hpp"

#include "mines/messages.hpp"
#include "mines/solver/no_guess.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

constexpr std::array<MineSettings, 3> classic_levels = {
    {{{9, 9}, 10}, {{16, 16}, 40}, {{16, 30}, 99}}};
constexpr MineSettings beginner = classic_levels[0];
constexpr MineSettings expert = classic_levels[2];

struct Range {
    int min;
    int max;

    int nearest_to(int value) const { return std::clamp(value, min, max); }
};

// A board needs two cells: a mine and a safe one.
Range column_range(int rows) { return {rows == 1 ? 2 : 1, max_field_side}; }

std::optional<int> ask_for_number(Console& console, const Message& question, Range allowed,
                                  Range suggested, int usual) {
    console.say(question, allowed.min, allowed.max, allowed.nearest_to(suggested.min),
                allowed.nearest_to(suggested.max), usual);
    const std::string help = console.text(messages::setting_help, allowed.min, allowed.max, usual);
    while (const std::optional<TypedLine> line = console.ask(nullptr, help)) {
        if (line->words.empty()) return usual;
        const std::optional<int> number = parse_small_integer(line->words[0]);
        if (number && line->words.size() == 1 && allowed.nearest_to(*number) == number) {
            return number;
        }
        if (!line->asks_for_hint()) console.say(messages::bad_setting);
        console.write(help + '\n');
    }
    return std::nullopt;
}

std::optional<Size> ask_for_size(Console& console) {
    const std::optional<int> rows =
        ask_for_number(console, messages::ask_rows, {1, max_field_side},
                       {beginner.size.rows, expert.size.rows}, beginner.size.rows);
    if (!rows) return std::nullopt;
    const std::optional<int> columns =
        ask_for_number(console, messages::ask_columns, column_range(*rows),
                       {beginner.size.columns, expert.size.columns}, beginner.size.columns);
    if (!columns) return std::nullopt;
    return Size{*rows, *columns};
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
        return static_cast<int>(number_within(name, operands[index], range.min, range.max));
    };
    const int rows = operand(0, "ROWS", {1, max_field_side});
    const Size size = {rows, operand(1, "COLUMNS", column_range(rows))};
    const int mine_count = operand(2, "MINES", {1, size.cell_count() - 1});
    if (arguments.has("--no-guess")) refuse_if_hopeless(size, mine_count);
    return MineSettings{size, mine_count};
}

std::optional<MineSettings> ask_for_settings(Console& console, bool no_guess) {
    std::optional<Size> size = ask_for_size(console);
    for (; size && no_guess && max_no_guess_mines(*size) == 0; size = ask_for_size(console)) {
        console.say(messages::too_small);
    }
    if (!size) return std::nullopt;
    const int cells = size->cell_count();
    const Range allowed = {1, no_guess ? max_no_guess_mines(*size) : cells - 1};
    const Range classic = {cells / 8, cells / 5};  // the densities of the classic levels
    const int usual =
        beginner.mine_count <= allowed.max ? beginner.mine_count : allowed.nearest_to(2);
    while (const std::optional<int> mines =
               ask_for_number(console, messages::ask_mines, allowed, classic, usual)) {
        if (!no_guess || !needs_even_mines(*size) || *mines % 2 == 0) {
            return MineSettings{*size, *mines};
        }
        console.say(messages::even_mines);
    }
    return std::nullopt;
}

}  // namespace barquitos::mines

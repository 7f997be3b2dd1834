#include "common/command.hpp"
#include "mines/game.hpp"
#include "mines/messages.hpp"
#include "mines/saved_game.hpp"
#include "mines/settings.hpp"
#include "mines/solver/no_guess.hpp"

namespace barquitos::mines {
namespace {

constexpr std::string_view mines_help = R"(Usage: barquitos mines [options] [ROWS COLUMNS MINES]

Busca-Minas: open every cell that has no mine. The first one is always safe.
A board has from 1 to 99 rows and columns. If you give no level or size, the
game asks for one. Type help while you play to see the commands.

Options:
  --level LEVEL  beginner (9 x 9, 10 mines), intermediate (16 x 16, 40)
                 or expert (16 x 30, 99)
  --load FILE    continue a saved game, or play a board of . and * (or 0 and 1)
  --no-guess     make a board that you can finish without guessing
  --cursor       play with the arrow keys and the mouse
  --seed N       the same seed and first cell give the same mines
  --lang L       es, en or ca (default: that of your system)
  --color WHEN   auto (default), always or never

Examples:
  barquitos mines --level expert
  barquitos mines --no-guess 12 20 50
)";

Reply new_game(Console& console, MineSettings settings, Seed seed, bool no_guess) {
    const MineLayer layer = [=](Cell first) {
        Random random(seed);
        if (!no_guess) return random_layout(settings.size, settings.mine_count, first, random);
        const std::optional<Layout> mines =
            no_guess_layout(settings.size, settings.mine_count, first, random);
        if (!mines) throw Failure("found no board that needs no guess; try fewer mines");
        return *mines;
    };
    return {console.line(messages::welcome, seed), true, std::nullopt,
            start_game(console, Minefield(settings.size, settings.mine_count), layer)};
}

void play_loaded_game(Console& console, InputFile file, Seed seed) {
    const Minefield field = load_game(file.source(), file.name()).field;
    const std::string welcome =
        console.line(messages::loaded, field.size().rows, field.size().columns, field.mine_count());
    console.greet(welcome);
    play(console, {welcome, true, std::nullopt, start_game(console, field, nullptr)}, [&] {
        return new_game(console, {field.size(), field.mine_count()}, seed++, false);
    });
}

void play_new_game(Console& console, std::optional<MineSettings> settings, Seed seed,
                   bool no_guess) {
    console.greet(console.text(messages::welcome, seed));
    if (!settings && !console.has_cursor()) {
        settings = ask_for_settings(console, no_guess);
        if (!settings) return;
    }
    const auto start = [&](MineSettings chosen) {
        settings = chosen;
        return new_game(console, chosen, seed++, no_guess);
    };
    const NewGame next_game = [&] {
        return settings ? start(*settings) : Reply{"", true, {}, level_menu(console, start)};
    };
    play(console, next_game(), next_game);
}

ExitStatus run_mines(const Arguments& arguments, const Streams& streams) {
    const std::array boards = {arguments.has("--level"), arguments.has("--load"),
                               !arguments.operands().empty()};
    if (std::count(boards.begin(), boards.end(), true) > 1) {
        throw UsageError("expected only one of --level, --load and ROWS COLUMNS MINES");
    }
    const bool no_guess = arguments.has("--no-guess");
    if (no_guess && arguments.has("--load")) {
        throw UsageError("--no-guess lays new mines, so it cannot go with --load");
    }
    const Seed seed = arguments.seed();
    Console console(arguments, streams);
    if (const std::optional<std::string> path = arguments.value("--load")) {
        play_loaded_game(console, {*path, streams.in}, seed);
    } else {
        play_new_game(console, given_settings(arguments), seed, no_guess);
    }
    return ExitStatus::done;
}

}  // namespace

extern const Command command = {
    "mines", "play Busca-Minas, the minesweeper",    mines_help,           run_mines,
    3,       "--level --load --seed --lang --color", "--no-guess --cursor"};

}  // namespace barquitos::mines

#include "common/command.hpp"
#include "common/failure_reasons.hpp"
#include "console/session.hpp"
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
    const MineLayer layer = [=, &console](Cell first) {
        Random random(seed);
        if (!no_guess) return random_layout(settings.size, settings.mine_count, first, random);
        const std::optional<Layout> mines =
            no_guess_layout(settings.size, settings.mine_count, first, random);
        if (!mines) throw Failure(console.text(messages::no_board_found));
        return *mines;
    };
    return welcoming(console.line(messages::welcome, seed),
                     start_game(console, Minefield(settings.size, settings.mine_count), layer));
}

LoadedGame loaded_from(const std::string& path, const Console& console) try {
    InputFile file(path, console.streams().in);
    return load_game(file.source(), file.name(), console);
} catch (const Failure& failure) {
    throw Failure(
        console.text(messages::cannot_read, visible(path), console.text(reason_of(failure))));
}

void play_loaded_game(Console& console, const std::string& path, Seed seed) {
    const LoadedGame loaded = loaded_from(path, console);
    const MineSettings settings = {loaded.field.size(), loaded.field.mine_count()};
    const std::string welcome = console.line(messages::loaded, settings.size.rows,
                                             settings.size.columns, settings.mine_count);
    console.greet(welcome);
    const std::string file = loaded.is_saved_game && path != "-" ? path : "";
    play(console, welcoming(welcome, start_game(console, loaded.field, nullptr, file)),
         [&] { return new_game(console, settings, seed++, false); });
}

void play_new_game(Console& console, std::optional<MineSettings> settings, Seed seed,
                   bool no_guess) {
    console.greet(console.text(messages::welcome, seed));
    if (!settings && !console.has_cursor()) {
        settings = ask_for_settings(console, no_guess);
        if (!settings) return console.say_goodbye();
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
        play_loaded_game(console, *path, seed);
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

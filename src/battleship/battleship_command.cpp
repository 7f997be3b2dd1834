#include "battleship/messages.hpp"
#include "battleship/phases.hpp"
#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/shipyard.hpp"
#include "console/session.hpp"
#include "text/strings.hpp"

namespace barquitos::battleship {
namespace {

constexpr std::string_view battleship_help = R"(Usage: barquitos battleship [options]

Hundir la flota: place your ships, then sink the machine's before it sinks
yours. After a hit, you shoot again. Type help while you play to see the
commands.

Options:
  --size N|RxC     rows and columns, as in 8 or 8x12; 2 to 26 (default 10)
  --fleet LENGTHS  the lengths of the ships (default 4,3,3,2,2,2,1,1,1,1)
  --level LEVEL    easy, normal (default) or hard
  --cursor         play with the arrow keys and the mouse
  --seed N         the same seed and moves give the same game
  --lang L         es, en or ca (default: that of your system)
  --color WHEN     auto (default), always or never

Examples:
  barquitos battleship
  barquitos battleship --level hard --size 8x12 --fleet 5,4,3,3,2
)";

Size sea_size(const std::string& text) {
    const auto side = [](std::string_view digits) {
        return static_cast<int>(number_within("--size", digits, 2, max_sea_side));
    };
    const std::size_t times = text.find_first_of("xX");
    const int rows = side(text.substr(0, times));
    return {rows, times == std::string::npos ? rows : side(text.substr(times + 1))};
}

Lengths fleet_lengths(const std::string& text) {
    Lengths lengths;
    for (const std::string& part : split(text + ',', ',')) {
        lengths.push_back(
            static_cast<int>(number_within("--fleet", trimmed(part), 1, max_sea_side)));
    }
    std::sort(lengths.rbegin(), lengths.rend());
    return lengths;
}

BattleSettings battle_settings(const Arguments& arguments) {
    BattleSettings settings;
    if (const std::optional<std::string> size = arguments.value("--size")) {
        settings.size = sea_size(*size);
    }
    if (const std::optional<std::string> fleet = arguments.value("--fleet")) {
        settings.lengths = fleet_lengths(*fleet);
    }
    if (const std::optional<std::size_t> level = chosen_level(arguments, messages::levels)) {
        settings.level = static_cast<Level>(*level);
    }
    settings.seed = arguments.seed();
    return settings;
}

// A search may fail for one side and not for the other, so this also tries the very one that
// `auto` would make on an empty board. Throws Failure.
Fleet machine_fleet_or_fail(const BattleSettings& settings, const Translator& words) {
    const Size size = settings.size;
    const auto failure = [size](const std::string& reason) {
        return Failure("cannot lay the fleet on " + std::to_string(size.rows) + " x " +
                       std::to_string(size.columns) + ": " + reason +
                       "; try a larger --size or a smaller --fleet");
    };
    if (settings.lengths.front() > std::max(size.rows, size.columns)) {
        throw failure("a ship of length " + std::to_string(settings.lengths.front()) +
                      " is longer than the board");
    }
    if (is_too_large(size, settings.lengths)) {
        throw failure("the ships and the water between them need more room");
    }
    const std::optional<Fleet> fleet = machine_fleet(settings);
    if (!fleet || !Shipyard(size, settings.lengths).completed(settings.seed)) {
        throw Failure(words.text(messages::no_layout, size.rows, size.columns, settings.seed));
    }
    return *fleet;
}

Reply new_game(Console& console, const BattleSettings& settings) {
    const Message& level = messages::levels[static_cast<std::size_t>(settings.level)];
    return welcoming(console.line(messages::welcome, console.text(level), settings.seed),
                     start_placing(console, settings,
                                   Sea(settings.size, machine_fleet_or_fail(settings, console))));
}

ExitStatus run_battleship(const Arguments& arguments, const Streams& streams) {
    Console console(arguments, streams);
    BattleSettings settings = battle_settings(arguments);
    const Reply first = new_game(console, settings);
    console.greet(first.news);
    play(console, first, [&] {
        ++settings.seed;
        return new_game(console, settings);
    });
    return ExitStatus::done;
}

}  // namespace

extern const Command command = {"battleship",
                                "play Hundir la flota against the machine",
                                battleship_help,
                                run_battleship,
                                0,
                                "--size --fleet --level --seed --lang --color",
                                "--cursor"};

}  // namespace barquitos::battleship

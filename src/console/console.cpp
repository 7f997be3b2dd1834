#include "console/console.hpp"

#include "platform/system.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

constexpr int max_line_length = 1000;

constexpr Message line_too_long = {
    "Esa línea pasa de {} bytes. Escribe una orden corta, o ayuda.",
    "That line is over {} bytes long. Type one short command, or help.",
    "Aquesta línia passa de {} bytes. Escriu una ordre curta, o ajuda."};
constexpr Message goodbye = {"¡Hasta pronto!", "Goodbye!", "Fins aviat!"};

bool wants_color(const Arguments& arguments, const Sink& out) {
    const std::size_t choice = arguments.choice("--color", {"auto", "always", "never"}).value_or(0);
    if (choice != 0) return choice == 1;
    return out.is_screen() && environment_variable("NO_COLOR").empty() &&
           environment_variable("TERM") != "dumb";
}

}  // namespace

Console::Console(const Arguments& arguments, const Streams& streams)
    : Translator(arguments.language().value_or(language_of_user())),
      streams_(streams),
      has_color_(wants_color(arguments, streams.out)) {}

std::string Console::painted(char symbol, Style style, bool picked_out) const {
    if (!has_color_ || (style.empty() && !picked_out)) return {symbol};
    return "\x1B[" + std::string(style.empty() ? "0" : style) + (picked_out ? ";7m" : "m") +
           symbol + "\x1B[0m";
}

std::optional<TypedLine> Console::ask(const std::function<std::string()>& screen,
                                      const std::string& help) {
    while (const std::optional<std::string> typed = prompt()) {
        const TypedLine command(*typed);
        if (typed->size() > max_line_length) {
            say(line_too_long, max_line_length);
        } else if (command.is({"quit", "salir", "sortir", "q"})) {
            break;
        } else if (command.starts_with({"help", "ayuda", "ajuda", "?"})) {
            write(help + '\n');
        } else if (trimmed(*typed).empty() && screen) {
            write(screen());
        } else {
            return command;
        }
    }
    say(goodbye);
    return std::nullopt;
}

// A line that is too long comes cut to one byte over the limit.
std::optional<std::string> Console::prompt() {
    write("> ");
    if (!reader_) reader_.emplace(streams_.in, "<stdin>");
    std::optional<std::string> typed = reader_->next_line(max_line_length);
    if (typed && typed->size() > max_line_length) {
        while (reader_->next().value_or('\n') != '\n') continue;
    }
    // A keyboard has echoed the newline, unless the input has ended.
    if (!typed || !streams_.in.is_keyboard()) write("\n");
    return typed;
}

}  // namespace barquitos

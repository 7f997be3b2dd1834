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
constexpr Message try_cursor = {" Con flechas: --cursor.", " For arrow keys: --cursor.",
                                " Amb fletxes: --cursor."};
constexpr Message goodbye = {"¡Hasta pronto!", "Goodbye!", "Fins aviat!"};

bool understands_escapes(const Sink& out) {
    return out.is_screen() && environment_variable("TERM") != "dumb";
}

bool wants_color(const Arguments& arguments, const Sink& out) {
    const std::size_t choice = arguments.choice("--color", {"auto", "always", "never"}).value_or(0);
    if (choice != 0) return choice == 1;
    return understands_escapes(out) && environment_variable("NO_COLOR").empty();
}

}  // namespace

Console::Console(const Arguments& arguments, const Streams& streams)
    : Translator(arguments.language().value_or(language_of_user())),
      streams_(streams),
      has_color_(wants_color(arguments, streams.out)),
      has_cursor_(arguments.has("--cursor")) {
    if (has_cursor_ && !can_have_cursor()) {
        throw UsageError(
            has_raw_mode ? "--cursor needs a terminal as both input and output, and not TERM=dumb"
                         : "--cursor is not available on Windows");
    }
}

bool Console::can_have_cursor() const {
    return has_raw_mode && streams_.in.is_keyboard() && understands_escapes(streams_.out);
}

void Console::greet(const std::string& welcome) const {
    if (!has_cursor_) {
        write(std::string(trimmed(welcome)) + (can_have_cursor() ? text(try_cursor) : "") + '\n');
    }
}

// Reverse video is the cursor's where there is one. That and its underlining need no colour.
std::string Console::painted(char symbol, Style style, Emphasis emphasis) const {
    std::string codes(has_color_ && (style != dim || emphasis == Emphasis::none) ? style : "");
    if (emphasis != Emphasis::none && (has_color_ || has_cursor_)) {
        if (codes.empty()) codes = "0";
        codes += has_cursor_ && emphasis == Emphasis::picked_out ? ";1;4" : ";7";
    }
    return codes.empty() ? std::string{symbol} : "\x1B[" + codes + 'm' + symbol + "\x1B[0m";
}

std::optional<TypedLine> Console::ask(const std::string& help) {
    while (const std::optional<std::string> typed = prompt()) {
        const TypedLine command(*typed);
        if (typed->size() > max_line_length) {
            say(line_too_long, max_line_length);
        } else if (command.asks_for_help()) {
            write(help);
        } else {
            return command;
        }
    }
    return std::nullopt;
}

bool Console::is_yes(const TypedLine& line) const {
    return line.is({"y", "yes"}) ||
           (line.is({"s", "si"}) && (language() != Language::en || !has_person()));
}

void Console::say_goodbye() const { say(goodbye); }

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

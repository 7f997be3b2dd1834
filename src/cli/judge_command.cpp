#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "text/fast_judge.hpp"

namespace barquitos {
namespace {

constexpr std::string_view judge_help = R"(Usage: barquitos [--lang L] [FILE]
       barquitos COMMAND [ARGUMENT...]

Answers an input of Jutge.org's problem X12847, Barquitos (1), from FILE or
standard input. It reads ten ships (b2 5 h: cell, length, h or v) and then shots
(j10), draws the board, and answers each shot with a hit or the distance to the
nearest ship.

Options:
  --lang L    the language of the answers: es (default), en or ca
  -h, --help  show this help
  --version   show the version

Examples:
  barquitos < samples/first.inp
  barquitos --lang en samples/first.inp

Exit status: 0 done, 1 the input is at fault, 2 the job could not be done.
)";

constexpr std::string_view keyboard_greeting =
    "Type ten ships, such as 'b2 5 h' (cell, length, h or v), and then shots, such as\n"
    "'j10'. End with Ctrl-D (Ctrl-Z on Windows).\n"
    "'barquitos --help' lists the tools and the games.\n";

ExitStatus run_judge(const Arguments& arguments, const Streams& streams) {
    arguments.allow({"--lang"}, 1);
    const Language language = arguments.language().value_or(Language::es);
    InputFile input(arguments.file_operand(0), streams.in);
    if (input.source().is_keyboard()) streams.err.write(keyboard_greeting);
    fast_judge(input.source(), input.name(), streams.out, edition_of(language).phrases);
    return ExitStatus::done;
}

}  // namespace

const Command judge_command = {"", "", judge_help, run_judge};

}  // namespace barquitos

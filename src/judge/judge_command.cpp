#include "common/command.hpp"
#include "common/input_file.hpp"
#include "judge/fast_judge.hpp"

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

ExitStatus run_judge(const Arguments& arguments, const Streams& streams) {
    arguments.allow({"--lang"}, 1);
    const Language language = arguments.language().value_or(Language::es);
    InputFile input(arguments.file_operand(0), streams.in);
    input.prompt(streams.err,
                 "ten ships, as in 'b2 5 h' (cell, length, h or v), then shots, as in 'j10'");
    fast_judge(input.source(), input.name(), streams.out, edition_of(language).phrases);
    return ExitStatus::done;
}

}  // namespace

const Command judge_command = {"", "", judge_help, run_judge};

}  // namespace barquitos

#include "common/command.hpp"
#include "tester/inputs/validator.hpp"

namespace barquitos::tester {
namespace {

constexpr std::string_view validate_help = R"(Usage: barquitos validate [FILE...]

Checks that each FILE, or standard input, obeys the problem's statement. It
lists each fault with its line: a ship or shot off the board, a wrong fleet,
ships that touch, or text that 'cin >> letter >> number' cannot read. A repeated
shot is only a warning.

Examples:
  barquitos generate > case.inp
  barquitos validate case.inp
)";

ExitStatus run_validate(const Arguments& arguments, const Streams& streams) {
    ExitStatus status = ExitStatus::done;
    for (std::size_t index = 0; index == 0 || index < arguments.operands().size(); ++index) {
        std::string text;
        try {
            InputFile file(arguments.file_operand(index), streams.in);
            file.prompt(streams.err, "the input to validate");
            const Validation validation = validate(file.source(), file.name());
            if (!validation.is_valid) status = std::max(status, ExitStatus::bad_input);
            text = validation.listing;
        } catch (const Failure& failure) {
            complain(streams.err, failure.what());
            status = ExitStatus::failed;
        }
        streams.out.write(text);
    }
    return status;
}

}  // namespace

extern const Command validate_command = {"validate",    "check that an input obeys the statement",
                                         validate_help, run_validate,
                                         SIZE_MAX,      ""};

}  // namespace barquitos::tester

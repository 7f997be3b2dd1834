#include "common/command.hpp"
#include "tester/validator.hpp"

namespace barquitos {
namespace {

constexpr std::string_view validate_help = R"(Usage: barquitos validate [FILE...]

Lists every way in which each FILE (or standard input) departs from the
statement: what the judge refuses, another fleet, ships that touch, and what
'cin >> letter >> number' cannot read. A repeated shot is only a warning.

Examples:
  barquitos validate samples/*.inp
  barquitos generate | barquitos validate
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

extern const Command validate_command = {
    "validate", "does an input obey the statement?", validate_help, run_validate, SIZE_MAX, ""};

}  // namespace barquitos

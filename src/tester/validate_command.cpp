#include <algorithm>

#include "common/command.hpp"
#include "common/input_file.hpp"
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

// In the order of their lines. Warnings never crowd a fault out of the list.
std::string listing(const Findings& findings, const std::string& name) {
    std::vector<InputError> listed = findings.faults;
    listed.insert(listed.end(), findings.warnings.begin(), findings.warnings.end());
    const bool is_cut = listed.size() > most_findings;
    if (is_cut) listed.erase(listed.begin() + most_findings, listed.end());
    std::stable_sort(listed.begin(), listed.end(),
                     [](const InputError& a, const InputError& b) { return a.line() < b.line(); });
    std::string text;
    for (const InputError& finding : listed) text += finding.what() + std::string("\n");
    if (is_cut) text += name + ": stopped after " + std::to_string(most_findings) + " findings\n";
    return findings.faults.empty() ? text + name + ": ok\n" : text;
}

ExitStatus run_validate(const Arguments& arguments, const Streams& streams) {
    arguments.allow({}, SIZE_MAX);
    ExitStatus status = ExitStatus::done;
    for (std::size_t index = 0; index == 0 || index < arguments.operands().size(); ++index) {
        std::string text;
        try {
            InputFile file(arguments.file_operand(index), streams.in);
            file.prompt(streams.err, "the input to validate");
            const Findings findings = validate(file.source(), file.name());
            if (!findings.faults.empty()) status = std::max(status, ExitStatus::bad_input);
            text = listing(findings, file.name());
        } catch (const Failure& failure) {
            complain(streams.err, failure.what());
            status = ExitStatus::failed;
        }
        streams.out.write(text);
    }
    return status;
}

}  // namespace

const Command validate_command = {"validate", "does an input obey the statement?", validate_help,
                                  run_validate};

}  // namespace barquitos

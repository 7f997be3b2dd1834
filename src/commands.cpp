#include "commands.hpp"

#include <array>

#include "platform/paths.hpp"
#include "tester/compile/plain_build.hpp"

namespace barquitos {

extern const Command judge_command;  // what runs when no command is named
namespace tester {
extern const Command test_command;
extern const Command generate_command;
extern const Command validate_command;
extern const Command check_command;
}  // namespace tester
namespace battleship {
extern const Command command;
}
namespace mines {
extern const Command command;
}

namespace {

constexpr std::array named_commands = {&tester::test_command,     &tester::generate_command,
                                       &tester::validate_command, &tester::check_command,
                                       &battleship::command,      &mines::command};

std::string command_list() {
    std::string list = "Commands, each with a --help of its own:";
    for (const Command* command : named_commands) {
        list += "\n  " + std::string(command->name) + std::string(12 - command->name.size(), ' ');
        list += command->summary;
    }
    return list;
}

// Options may come before the name, and only the command knows which of them take a value.
const Command& find_command(const std::vector<std::string>& words) {
    for (const Command* command : named_commands) {
        if (Arguments(words, command->flags).take_command(command->name)) return *command;
    }
    return judge_command;
}

// A mistyped command would otherwise be reported as a missing file.
void refuse_unknown_word(const std::string& word) {
    if (word == "-" || kind_of_path(word) != PathKind::nothing) return;
    throw UsageError("no such file or command: '" + visible(word) + "'\n" + command_list());
}

ExitStatus dispatch(const Command& command, const Arguments& arguments, const Streams& streams) {
    const bool is_judge = &command == &judge_command;
    if (arguments.has("--help")) {
        streams.out.write(std::string(command.help) +
                          (is_judge ? '\n' + command_list() + '\n' : ""));
    } else if (arguments.has("--version")) {
        streams.out.write("barquitos " BARQUITOS_VERSION "\n");
    } else {
        if (is_judge) refuse_unknown_word(arguments.file_operand(0));
        arguments.allow(command.options, command.max_operands);
        return command.run(arguments, streams);
    }
    return ExitStatus::done;
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> words, const Streams& streams) {
    if (!words.empty() && words[0] == "help" && kind_of_path("help") != PathKind::regular_file) {
        words[0] = "--help";
    }
    const Command& command = find_command(words);
    Arguments arguments(words, command.flags);
    if (&command != &judge_command) arguments.take_command(command.name);
    try {
        return dispatch(command, arguments, streams);
    } catch (const InputError& error) {
        const std::string file = arguments.file_operand(0);
        const bool meant_test = &command == &judge_command && tester::is_source_file(file);
        complain(streams.err,
                 meant_test ? visible(file) +
                                  " is a source, and not an input; did you mean: barquitos test " +
                                  shell_word(file)
                            : error.what());
        return ExitStatus::bad_input;
    } catch (const UsageError& error) {
        const std::string name = command.name.empty() ? "" : std::string(command.name) + ' ';
        complain(streams.err, std::string(error.what()) + "\nTry 'barquitos " + name + "--help'.");
    } catch (const std::bad_alloc&) {
        complain(streams.err, "ran out of memory; try a smaller input");
    } catch (const std::exception& error) {
        complain(streams.err, error.what());
    }
    return ExitStatus::failed;
}

}  // namespace barquitos

#include "cli/command_line.hpp"

#include "text/input_error.hpp"

namespace barquitos {
namespace {

ExitStatus dispatch(const Command& command, const Arguments& arguments, const Streams& streams) {
    if (arguments.has("--help")) {
        streams.out.write(command.help);
    } else if (arguments.has("--version")) {
        streams.out.write("barquitos " BARQUITOS_VERSION "\n");
    } else {
        return command.run(arguments, streams);
    }
    return ExitStatus::done;
}

}  // namespace

ExitStatus run_command_line(const std::vector<std::string>& words, const Streams& streams) {
    const Arguments arguments(words);
    try {
        return dispatch(judge_command, arguments, streams);
    } catch (const InputError& error) {
        complain(streams.err, error.what());
        return ExitStatus::bad_input;
    } catch (const UsageError& error) {
        complain(streams.err, std::string(error.what()) + "\nTry 'barquitos --help'.");
    } catch (const std::exception& error) {
        complain(streams.err, error.what());
    }
    return ExitStatus::failed;
}

}  // namespace barquitos

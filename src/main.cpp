#include "commands.hpp"
#include "platform/file.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    using namespace barquitos;
    const std::vector<std::string> words = start_up(argc, argv);
    File in(StandardStream::input);
    File out(StandardStream::output);
    File err(StandardStream::error);
    return static_cast<int>(run_command_line(words, {in, out, err}));
}

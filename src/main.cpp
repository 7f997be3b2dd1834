#include "commands.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    using namespace barquitos;
    File in(StandardStream::input);
    File out(StandardStream::output);
    File err(StandardStream::error);
    return static_cast<int>(run_command_line(start_up(argc, argv), {in, out, err}));
}

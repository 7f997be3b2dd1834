#include <csignal>

#include "platform/system.hpp"

namespace barquitos {

std::vector<std::string> start_up(int argc, char** argv) {
    // A file that outgrows its quota is then a failed write with a reason, not a crash.
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::string system_locale() { return ""; }

}  // namespace barquitos

// Joins the targets to libFuzzer. Usage: fuzz --target=NAME [LIBFUZZER'S ARGUMENTS]
#include "fuzz.hpp"

#include <cstdint>
#include <map>

namespace barquitos::fuzz {
namespace {

using Target = void (*)(const std::string& input);

Target chosen = nullptr;

}  // namespace

// libFuzzer leaves alone an argument that starts with two dashes.
// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::map<std::string, Target> targets = {{"battleship", try_battleship},
                                                   {"check", try_check},
                                                   {"errors", try_errors},
                                                   {"flood", try_flood},
                                                   {"judge", try_judge},
                                                   {"keys", try_keys},
                                                   {"load", try_load},
                                                   {"mines", try_mines},
                                                   {"output", try_output},
                                                   {"validate", try_validate}};
    for (const auto& [name, target] : targets) {
        if (*argc > 1 && (*argv)[1] == "--target=" + name) chosen = target;
    }
    require(chosen != nullptr, "the first argument is --target=NAME, with a name from fuzz.cpp");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen(std::string(data, data + size));
    return 0;
}

}  // namespace barquitos::fuzz

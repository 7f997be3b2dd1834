#include <array>

#include "fuzz.hpp"
#include "support/files.hpp"
#include "support/transcript.hpp"

// The first byte chooses the settings, and the rest is typed.
void barquitos::fuzz::try_mines(const std::string& input) {
    if (input.empty()) return;
    const std::array<std::vector<std::string>, 4> lines = {{{"mines"},
                                                            {"mines", "--no-guess"},
                                                            {"mines", "6", "7", "9"},
                                                            {"mines", "--level=intermediate"}}};
    // With no slash in what is typed, `save` can write only in the scratch folder.
    const Scratch scratch;
    const std::filesystem::path home = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path(""));
    const RunResult result = play(lines[static_cast<unsigned char>(input[0]) % lines.size()],
                                  replace_all(input.substr(1), "/", "_"));
    std::filesystem::current_path(home);

    require(result.status == 0 && result.err.empty(), "nothing typed is an error");
    const std::string last = lines_of(result.out).back();
    require(last == "Goodbye!" || has(last, "You win") || has(last, "You lose"),
            "a game has an end");
}

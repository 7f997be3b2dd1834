#include <array>

#include "fuzz.hpp"
#include "support/transcript.hpp"

// The first byte chooses the settings, and the rest is typed.
void barquitos::fuzz::try_battleship(const std::string& input) {
    if (input.empty()) return;
    const auto choice = static_cast<unsigned char>(input[0]);
    const RunResult result =
        play({"battleship", std::array{"--size=4", "--size=3x18"}[choice % 2], "--fleet=2,1,1",
              std::array{"--level=easy", "--level=normal", "--level=hard"}[choice % 3]},
             input.substr(1));
    require(result.status == 0 && result.err.empty(), "nothing typed is an error");
    const std::array ends = {has(result.out, "You win"), has(result.out, "The machine wins"),
                             has(result.out, "Goodbye")};
    require(std::count(ends.begin(), ends.end(), true) == 1, "a game ends in one way");
}

#include "fuzz.hpp"
#include "mines/saved_game.hpp"
#include "support/run.hpp"

void barquitos::fuzz::try_load(const std::string& input) {
    using namespace mines;
    const RunResult result = run({"mines", "--load=-"}, input);
    require(result.status == (result.err.empty() ? 0 : 1), "a fault has a message and status 1");
    if (result.status != 0) return;
    StringSource source(input);
    const std::string saved = saved_text(load_game(source, "first").field);
    StringSource again(saved);
    require(saved_text(load_game(again, "second").field) == saved, "saving loses nothing");
    require(run({"mines", "--load=-"}, saved).out == result.out, "the saved game looks the same");
}

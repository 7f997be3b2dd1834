#include "fuzz.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

void barquitos::fuzz::try_judge(const std::string& input) {
    const RunResult whole = run({}, input);
    const RunResult trickled = run({}, input, 1 + input.size() % 7);
    require(whole.out == trickled.out && whole.err == trickled.err,
            "the size of reads changes nothing");
    require(whole.status == (whole.err.empty() ? 0 : 1), "a fault has a message and status 1");

    std::istringstream in(input);
    std::ostringstream out;
    judge(in, out, spanish);
    if (whole.status == 0 && !in.fail()) require(whole.out == out.str(), "the core agrees");
}

#include "fuzz.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

void barquitos::try_input(const std::string& input) {
    const Ran ran = run({"validate"}, input);
    require(ran.status == (has(ran.out, "<stdin>: ok\n") ? 0 : 1),
            "the status goes with the listing");
    require(lines_of(ran.out).size() <= 101, "the listing is bounded");
    if (ran.status != 0) return;
    const Ran judged = run({}, input);
    require(judged.status == 0 && judged.out == core_output(input),
            "both judges answer a valid input");
}

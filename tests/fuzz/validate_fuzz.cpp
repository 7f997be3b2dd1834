#include "fuzz.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

void barquitos::fuzz::try_validate(const std::string& input) {
    const RunResult result = run({"validate"}, input);
    require(result.status == (has(result.out, "<stdin>: ok\n") ? 0 : 1),
            "the status goes with the listing");
    require(lines_of(result.out).size() <= 101, "the listing is bounded");
    if (result.status != 0) return;
    const RunResult judged = run({}, input);
    require(judged.status == 0 && judged.out == core_output(input),
            "both judges answer a valid input");
}

#include "fuzz.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

// The input is tried as OUTPUT, as an ending for the right output, as ANSWER and as INPUT.
// Its length chooses the number of shots, from 0 to 100.
void barquitos::fuzz::try_check(const std::string& input) {
    static const Scratch scratch;
    static const std::string longest = run({"generate", "--seed=1", "--shots=100"}).out;
    const std::vector<std::string> lines = lines_of(longest);
    const auto shots = static_cast<std::ptrdiff_t>(input.size() % 101);
    const std::string problem = join({lines.begin(), lines.end() - 100 + shots}, "\n");
    const std::string right = core_output(problem);
    const std::string problem_path = scratch.file("input", problem);
    const std::string right_path = scratch.file("output", right);

    for (const std::string& output :
         {input, right.substr(0, 140 + input.size() * 37 % right.size()) + input}) {
        const RunResult result = run({"check", "--lang=es", problem_path}, output);
        require(result.status == (result.out.rfind("AC ", 0) == 0 ? 0 : 1),
                "the status goes with the verdict");
        require(lines_of(result.out).size() <= 55 && result.out.size() < 3000 &&
                    !has(result.out, "\x1B"),
                "the report is short and plain");
        if (output.rfind("  ", 0) != 0) continue;  // it may have a byte-order mark
        require((result.status == 0) ==
                    (replace_all(replace_all(output, "\r\n", "\n"), "\r", "\n") == right),
                "only the right output passes");
    }
    require(run({"check", problem_path, right_path, "-"}, input).status < 2,
            "any ANSWER gets a verdict");
    require((run({"check", "-", right_path}, input).status == 2) == (run({}, input).status == 1),
            "INPUT is read as the judge reads it");
}

#include "fuzz.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/sample.hpp"

// The fuzzer's time limit is the check here: work that grows with the square of an output passes
// it. Each of the input's first words is printed thousands of times, unless it is a single letter.
void barquitos::fuzz::try_flood(const std::string& input) {
    using namespace tester;
    static const Problem problem = {TestCases(1).next().fleet, {{0, 0}, {1, 1}}};
    std::string text;
    Words pieces = words_of(input.substr(0, 30));
    pieces.resize(std::min<std::size_t>(pieces.size(), 3));
    for (std::string& piece : pieces) {
        const bool is_once = piece.size() == 1 && is_letter(piece[0]);
        piece = replace_all(piece, "/", "\n");
        for (std::size_t size = 0; size < (is_once ? 1 : 80'000); size += piece.size()) {
            text += piece;
        }
    }
    const Printout printout(problem, text + '\n' + right_output(problem, Language::es));
    for (const Words& extra : {Words(), pieces}) {
        const Pairs lines = align(printout, Language::es, extra);
        require(std::count_if(lines.begin(), lines.end(), std::mem_fn(&Pair::right)) == 14,
                "each right line is there once");
    }
}

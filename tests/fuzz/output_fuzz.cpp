#include "fuzz.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

// The input is what a program prints. On enough boards for a description, it is also a list of
// changes to the right output: each line replaces its first word with the rest of it.
void barquitos::fuzz::try_output(const std::string& input) {
    static const std::vector<Problem> problems = [] {
        TestCases cases(1);
        std::vector<Problem> found(boards_for_a_description + 2);
        for (Problem& problem : found) {
            problem = cases.next();
            problem.shots.resize(std::min<std::size_t>(problem.shots.size(), 2));
        }
        return found;
    }();
    Samples changed;
    for (const Problem& problem : problems) {
        std::string output = right_output(problem, Language::es);
        std::string_view rest = input;
        for (int count = 0; count < 3; ++count) {
            std::string_view line = take_line(rest).substr(0, 20);
            const std::string_view word = take_word(line);
            output = replace_all(output, word, trimmed(line));
        }
        changed.emplace_back(problem, output);
    }
    for (const Samples& samples : {Samples{Sample(problems[0], input)}, changed}) {
        Judgement judgement = {Verdict::wrong_answer, {}};
        describe_mistakes(judgement, samples, Language::es);
        const Words lines = split(report(Translator(Language::en), judgement), '\n');
        require(lines.size() < 100, "the description is short");
        for (const std::string& line : lines) {
            require(line.size() < 500 && visible(line) == line, "each line is short and plain");
        }
    }
}

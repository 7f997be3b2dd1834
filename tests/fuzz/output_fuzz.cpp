#include "fuzz.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

// The input is what a program prints. On enough boards for a description, it is also a list of
// changes to the right output: each line replaces its first word with the rest of it.
void barquitos::fuzz::try_output(const std::string& input) {
    using namespace tester;
    static const std::vector<Problem> problems = [] {
        TestCases cases(1);
        std::vector<Problem> found(boards_for_a_description + 2);
        for (std::size_t index = 0; index < found.size(); ++index) {
            found[index] = cases.next();
            // The first has up to 100 shots. So many on every board would make the search slow.
            const std::size_t most = index == 0 ? 100 : 2;
            found[index].shots.resize(std::min(found[index].shots.size(), most));
        }
        return found;
    }();
    std::vector<Printout> changed;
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
    for (const auto& printouts : {std::vector{Printout(problems[0], input)}, changed}) {
        const Judgement failure =
            judge_output(right_output(problems[0], Language::es), {printouts[0].text, true});
        const Samples samples = samples_of(printouts, Language::es);
        const Judgement judgement =
            described(failure, samples[0], diagnosis_of(samples, Language::es), Runtime::cpp);
        require(byte_at_fault(samples[0], Language::es).value_or(0) <= printouts[0].text.size(),
                "the byte at fault is in the output");
        const Words lines = split(report(Translator(Language::en), judgement), '\n');
        require(lines.size() < 100, "the description is short");
        for (const std::string& line : lines) {
            require(line.size() < 500 && visible(line) == line, "each line is short and plain");
        }
    }
}

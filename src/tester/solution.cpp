#include "tester/solution.hpp"

#include "tester/report.hpp"
#include "tester/shrink.hpp"
#include "tester/verdict.hpp"
#include "text/stream.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Enough to judge as `check` does, even in UTF-16 with CRLF: four bytes for each newline.
constexpr std::size_t max_raw_output = 4 * (max_excess_output + block_size);

// Each run of a solution that is too slow costs the whole time limit.
constexpr int max_runs_after_timeout = 3;

// A script's traceback or a sanitizer's report comes with no crash, so any failure shows it.
std::string error_report(const std::string& errors) {
    std::string text = errors.empty() ? "" : "Its standard error ends with:\n";
    for (const std::string& line : split(errors, '\n')) {
        text += "  " + visible(trimmed(line)) + '\n';
    }
    return text;
}

}  // namespace

Solution::Solution(std::vector<std::string> command, double seconds, std::optional<Language> asked)
    : launch_{std::move(command), seconds, max_raw_output}, asked_(asked) {}

Trial Solution::run(const Problem& problem) {
    const Outcome outcome = run_process(launch_, input_text(problem));
    StringSource source(outcome.output);
    SolutionOutput output(source);
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output.text());
    const std::string expected =
        right_output(problem, edition_of(judged_language(asked_, seen_)).phrases);
    output.read_to_match(expected);

    Trial trial = {problem, compare_output(expected, output.text()), "",
                   first_wrong_shot(problem, expected, output.text())};
    if (outcome.end == Outcome::End::crashed) {
        trial.verdict = Verdict::execution_error;
        trial.report = "The program crashed: " + outcome.crash + ".\n";
    } else if (outcome.end == Outcome::End::timed_out) {
        trial.verdict = Verdict::time_limit_exceeded;
        trial.report = "The program did not end within --time-limit.\n";
    } else if (trial.verdict != Verdict::accepted) {
        trial.report = difference_report(problem, expected, output.text(), trial.verdict);
    }
    if (problem.shots.empty() &&
        (outcome.end == Outcome::End::timed_out || outcome.end == Outcome::End::flooded)) {
        trial.report += "Does it stop at the end of the input?\n";
    }
    trial.report += error_report(outcome.errors);
    if (trial.verdict != Verdict::accepted || output_notes_.empty()) output_notes_ = output.notes();
    return trial;
}

Trial Solution::smallest_failure(Trial failure) {
    const Verdict uncut = failure.verdict;
    const Fleet fleet = failure.problem.fleet;
    int runs_left = max_runs_after_timeout;
    // The trial is kept, since a faulty program may not fail the same way twice.
    failure.problem.shots =
        shrink(failure.problem.shots, failure.wrong_shot, [&](const Shots& shots) {
            if (failure.verdict == Verdict::time_limit_exceeded && runs_left-- <= 0) return false;
            Trial trial = run({fleet, shots});
            if (trial.verdict == Verdict::accepted) return false;
            failure = std::move(trial);
            return true;
        });
    if (failure.verdict != uncut) {
        failure.report += "Before it was cut down, the input gave " + verdict_name(uncut) + ".\n";
    }
    return failure;
}

std::string Solution::notes() const { return output_notes_ + language_note(asked_, seen_) + '\n'; }

}  // namespace barquitos

#include "tester/solution.hpp"

#include "tester/messages.hpp"
#include "tester/report.hpp"
#include "tester/shrink.hpp"

namespace barquitos {

Trial Solution::run(const Problem& problem) {
    ErrorLog errors;
    const Outcome outcome = start_process(launch_, input_text(problem))->wait(errors);
    StringSource bytes(outcome.output);
    SolutionOutput output;
    output.read(bytes, max_output);
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output.text);
    const std::string expected = right_output(problem, judged_language(asked_, seen_));

    Trial trial = {problem, compare_output(expected, output.text), "",
                   first_wrong_shot(problem, expected, output.text)};
    if (trial.verdict != Verdict::accepted) {
        trial.report = difference_report(words_, problem, expected, output.text, trial.verdict);
    }
    if (output.had_cr) trial.report += output_notes(words_, output, Encoding::plain);
    judge_ending(trial, outcome, errors);
    if (outcome.status != 0 && trial.verdict != Verdict::execution_error) {
        trial.report += words_.line(messages::exit_status, outcome.status);
    }
    if (trial.verdict != Verdict::accepted || outcome.status != 0 || errors.has_traceback()) {
        trial.report += errors.excerpt(words_, source_);
    }
    return trial;
}

// A bad ending outweighs whatever the output was.
void Solution::judge_ending(Trial& trial, const Outcome& outcome, const ErrorLog& errors) const {
    using End = Outcome::End;
    trial.has_crashed = outcome.end == End::crashed;
    const bool is_endless = outcome.end == End::flooded ||
                            (outcome.end == End::timed_out && outcome.output.size() > block_size);
    if (launch_.max_memory > 0 && !outcome.succeeded() && errors.ran_out_of_memory()) {
        trial.verdict = Verdict::execution_error;
        trial.report = words_.line(messages::out_of_memory);
        trial.has_named_fault = true;
    } else if (trial.has_crashed || errors.has_sanitizer_report()) {
        trial.verdict = Verdict::execution_error;
        trial.report = errors.fault(words_, source_);
        trial.has_named_fault = !trial.report.empty();
        if (!trial.has_named_fault) trial.report = words_.line(messages::crashed, outcome.crash);
    } else if (outcome.end != End::exited) {
        trial.verdict = is_endless ? Verdict::execution_error : Verdict::time_limit_exceeded;
        trial.report = words_.line(is_endless ? messages::flooded : messages::timed_out);
        if (trial.problem.shots.empty()) trial.report += words_.line(messages::misses_the_end);
    }
}

Trial Solution::smallest_failure(Trial failure) {
    const Problem uncut = failure.problem;
    int slow_runs_left = 3;  // each may cost the whole time limit
    // The trial is kept, since a faulty program may not fail the same way twice.
    failure.problem.shots = shrink(uncut.shots, failure.wrong_shot, [&](const Shots& shots) {
        if (slow_runs_left == 0) return false;
        Trial trial = run({uncut.fleet, shots});
        if (failure.verdict == Verdict::time_limit_exceeded ||
            trial.verdict == Verdict::time_limit_exceeded) {
            --slow_runs_left;
        }
        if (trial.verdict != failure.verdict || trial.has_named_fault != failure.has_named_fault) {
            return false;
        }
        failure = std::move(trial);
        return true;
    });
    return failure;
}

std::string Solution::edition_note() const { return language_note(words_, asked_, seen_); }

}  // namespace barquitos

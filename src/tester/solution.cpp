#include "tester/solution.hpp"

#include <algorithm>
#include <functional>

#include "tester/shrink.hpp"

namespace barquitos {
namespace {

// Each fault of a run says more than the one before: a wrong line, and then a wrong distance.
const Finding& cause_of(const Trial& failure) {
    return *std::find_if(failure.findings.rbegin(), failure.findings.rend(),
                         std::mem_fn(&Finding::fails));
}

bool fail_alike(const Trial& one, const Trial& other) {
    return one.verdict == other.verdict && cause_of(one).kind == cause_of(other).kind &&
           cause_of(one).line == cause_of(other).line;
}

}  // namespace

bool Trial::has_named_fault() const {
    return verdict == Verdict::execution_error && !findings[0].is("crash") &&
           !findings[0].is("endless-output");
}

Trial Solution::run(const Problem& problem) {
    ErrorLog errors;
    const Outcome outcome = start_process(launch_, input_text(problem))->wait(errors);
    StringSource bytes(outcome.output);
    SolutionOutput output;
    output.read(bytes, max_output);
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output.text);
    const std::string expected = right_output(problem, judged_language(asked_, seen_));

    const std::optional<Judgement> bad_ending = judge_ending(problem, outcome, errors);
    Trial trial = {bad_ending ? *bad_ending : judge_output(problem, expected, output), problem,
                   outcome.end == Outcome::End::crashed,
                   first_wrong_shot(problem, expected, output.text)};
    if (outcome.status != 0 && trial.verdict != Verdict::execution_error) {
        trial.findings.push_back(Finding("exit-status", {std::to_string(outcome.status)}));
    }
    if (trial.verdict != Verdict::accepted || outcome.status != 0 || errors.has("Traceback (")) {
        if (const auto excerpt = errors.excerpt(source_)) trial.findings.push_back(*excerpt);
    }
    return trial;
}

// A bad ending outweighs whatever the output was.
std::optional<Judgement> Solution::judge_ending(const Problem& problem, const Outcome& outcome,
                                                const ErrorLog& errors) const {
    using End = Outcome::End;
    if (launch_.max_memory > 0 && !outcome.succeeded() &&
        errors.has("std::bad_alloc|MemoryError")) {
        return {{Verdict::execution_error, {Finding("out-of-memory")}}};
    }
    if (outcome.end == End::crashed || errors.has_sanitizer_report()) {
        return {{Verdict::execution_error,
                 {errors.fault(source_).value_or(Finding("crash", {outcome.crash}))}}};
    }
    if (outcome.end == End::exited) return std::nullopt;
    const bool is_endless = outcome.end == End::flooded || outcome.output.size() > block_size;
    Findings findings = {Finding(is_endless ? "endless-output" : "time-limit")};
    if (problem.shots.empty()) findings.emplace_back("may-miss-the-end");
    return {{is_endless ? Verdict::execution_error : Verdict::time_limit_exceeded, findings}};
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
        if (!fail_alike(trial, failure)) return false;
        failure = std::move(trial);
        return true;
    });
    return failure;
}

}  // namespace barquitos

#include "tester/solution.hpp"

#include <algorithm>
#include <functional>

#include "platform/paths.hpp"
#include "tester/shrink.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

bool fail_alike(const Trial& one, const Trial& other) {
    return one.verdict == other.verdict && one.cause().kind == other.cause().kind &&
           one.cause().line == other.cause().line;
}

void require_modules(const ErrorLog& errors) {
    for (const std::string name : {"yogi", "easyinput", "pytokr"}) {
        if (!has_part(errors.text(), "ModuleNotFoundError: No module named '" + name + '\'')) {
            continue;
        }
        throw Failure(
            "the solution needs a module that Jutge.org has and this machine lacks; "
            "install it with: python3 -m pip install " +
            name);
    }
}

}  // namespace

// In an output, each fault says more than the one before: a wrong line, and then a wrong distance.
const Finding& Trial::cause() const {
    if (verdict >= Verdict::execution_error) return findings.front();
    return *std::find_if(findings.rbegin(), findings.rend(), std::mem_fn(&Finding::fails));
}

bool Trial::has_named_fault() const {
    return verdict == Verdict::execution_error && !has("crash") && !has("endless-output");
}

bool Trial::has(std::string_view kind) const {
    return std::any_of(findings.begin(), findings.end(),
                       [&](const Finding& finding) { return finding.is(kind); });
}

Trial Solution::run(const Problem& problem) {
    ErrorLog errors;
    const Outcome outcome = start_process(launch_, input_text(problem))->wait(errors);
    if (is_under_load_ && outcome.end == Outcome::End::timed_out) throw SlowUnderLoad();
    if (outcome.status != 0) require_modules(errors);
    StringSource bytes(outcome.output);
    SolutionOutput output;
    output.read(bytes, outcome.output.size());
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output.text);
    const std::string expected = right_output(problem, judged_language(asked_, seen_));

    const bool is_past_the_end =
        has_part(errors.text(), "barquitos: the input has ended") ||
        (output.text.size() > expected.size() && output.text.rfind(expected, 0) == 0);
    const std::optional<Judgement> bad_ending =
        judge_ending(problem, is_past_the_end, outcome, errors);
    Trial trial = {bad_ending ? *bad_ending : judge_output(problem, expected, output), problem,
                   outcome, errors.text(), first_wrong_shot(problem, expected, output.text)};
    add_evidence(trial, errors);
    is_mixed_ = is_mixed_ || trial.has("mixed-editions");
    return trial;
}

// A bad ending outweighs whatever the output was.
std::optional<Judgement> Solution::judge_ending(const Problem& problem, bool is_past_the_end,
                                                const Outcome& outcome,
                                                const ErrorLog& errors) const {
    using End = Outcome::End;
    if (launch_.limits.data > 0 && outcome.status != 0 && has_part(errors.text(), "MemoryError")) {
        return {{Verdict::execution_error, {Finding("python-memory")}}};
    }
    Judgement ending = {Verdict::execution_error, {}};
    if (outcome.end == End::crashed || errors.has_sanitizer_report()) {
        Finding fault = errors.fault().value_or(Finding("crash", {outcome.crash}));
        if (launch_.folder.empty()) {  // the lines of a ready-built program are not ours to show
            fault.line.reset();
            fault.callers.clear();
        }
        ending.findings = {fault};
    } else if (outcome.end == End::exited) {
        return std::nullopt;
    } else if (outcome.output.size() > max_output_size(problem) + block_size) {
        ending.findings = {Finding("endless-output")};
    } else {
        ending = {Verdict::time_limit_exceeded, {Finding("time-limit")}};
    }
    if (is_past_the_end) {
        ending.findings.emplace_back("reads-past-the-end");
    } else if (problem.shots.empty() && outcome.end != End::crashed && outcome.end != End::exited) {
        ending.findings.emplace_back("may-miss-the-end");
    }
    return ending;
}

void Solution::add_evidence(Trial& trial, const ErrorLog& errors) const {
    const Outcome& outcome = trial.outcome;
    if (outcome.output.empty() && !launch_.folder.empty()) {
        const std::vector<std::string> files = files_under(launch_.folder);
        if (!files.empty()) {
            trial.findings.push_back(
                Finding("wrote-a-file", {in_quotes(files[0].substr(launch_.folder.size() + 1))}));
        }
    }
    if (outcome.status != 0 && has_part(errors.text(), "SyntaxError: Non-UTF-8")) {
        trial.findings.emplace_back("source-encoding");
    }
    if (outcome.status != 0 && trial.verdict != Verdict::execution_error) {
        trial.findings.push_back(Finding("exit-status", {std::to_string(outcome.status)}));
    }
    const bool is_explained =
        trial.has_named_fault() && trial.cause().line && !trial.has("failed-check");
    const bool is_suspect = trial.verdict != Verdict::accepted || outcome.status != 0 ||
                            has_part(errors.text(), "Traceback (");
    if (is_explained || !is_suspect) return;
    if (const std::optional<Finding> excerpt = errors.excerpt()) trial.findings.push_back(*excerpt);
}

Solution Solution::rebuilt_as(Launch launch) const {
    launch.command.insert(launch.command.end(), launch_.command.begin() + 1, launch_.command.end());
    launch.folder = launch_.folder;
    launch.limits.file_size = launch_.limits.file_size;
    Solution other = *this;
    other.launch_ = std::move(launch);
    return other;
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

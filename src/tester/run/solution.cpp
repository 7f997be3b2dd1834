#include "tester/run/solution.hpp"

#include <chrono>

#include "platform/paths.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/inputs/shrink.hpp"
#include "tester/run/stamp.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

bool fail_alike(const Trial& one, const Trial& other) {
    return one.verdict == other.verdict && one.cause().kind == other.cause().kind &&
           one.cause().line == other.cause().line;
}

// Did Python end with this error? It names it in its last line, after the place.
bool python_raised(const std::string& error, const Outcome& outcome, const ErrorLog& errors) {
    const std::string_view text = trimmed(errors.text());
    return outcome.status != 0 && starts_with(text.substr(text.rfind('\n') + 1), error) &&
           (has_part(text, "Traceback (") || starts_with(error, "SyntaxError"));
}

// Also gives the outcome's own copy plain line ends.
SolutionOutput as_judge_reads(Outcome& outcome) {
    StringSource bytes(outcome.output);
    SolutionOutput output;
    output.read(bytes, outcome.output.size());
    outcome.output = output.text;
    return output;
}

void require_modules(const Outcome& outcome, const ErrorLog& errors) {
    for (const std::string name : {"yogi", "easyinput", "pytokr"}) {
        const std::string error = "ModuleNotFoundError: No module named '" + name + '\'';
        if (!python_raised(error, outcome, errors)) continue;
        throw Failure(
            "the solution needs a module that Jutge.org has and this machine lacks; "
            "install it with: python3 -m pip install " +
            name);
    }
}

}  // namespace

Trial Solution::run(const Problem& problem) {
    ErrorLog errors;
    const auto began = std::chrono::steady_clock::now();
    Words files;
    Outcome outcome = start(launch_, problem, errors, files);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    if (outcome.end == Outcome::End::exited) slowest_ = std::max(slowest_, time.count());
    if (is_under_load_ && outcome.end == Outcome::End::timed_out) throw SlowUnderLoad();
    require_modules(outcome, errors);
    const SolutionOutput output = as_judge_reads(outcome);
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output.text);
    const std::string expected = right_output(problem, judged_language(asked_, seen_));

    const bool is_past_the_end =
        told(errors.text(), Fact::input_ended) ||
        (output.text.size() > expected.size() && starts_with(output.text, expected));
    const std::optional<Judgement> bad_ending =
        judge_ending(problem, is_past_the_end, outcome, errors);
    Trial trial = {bad_ending ? *bad_ending : judge_output(problem, expected, output), problem,
                   outcome, errors.text(), first_wrong_shot(problem, expected, output.text)};
    if (!files.empty()) {
        trial.findings.push_back(Finding(kinds::wrote_a_file, {in_quotes(files[0])}));
    }
    add_evidence(trial, errors);
    is_mixed_ = is_mixed_ || trial.has(kinds::mixed_editions);
    return trial;
}

Outcome Solution::run_briefly(const Problem& problem) const {
    Launch launch = launch_;
    launch.seconds = std::min(launch.seconds, 0.03 + 5 * slowest_);
    // Only sanitizers are given variables, and naming a report's lines takes them long.
    for (auto& [name, options] : launch.environment) options += ":symbolize=0";
    ErrorLog errors;
    Words files;
    Outcome outcome = start(launch, problem, errors, files);
    as_judge_reads(outcome);
    return outcome;
}

// A source gets a new, empty folder for each run. So what it writes replaces no file of the user's,
// and no other run meets it.
Outcome Solution::start(Launch launch, const Problem& problem, ErrorLog& errors,
                        Words& files) const {
    if (runtime_ == Runtime::ready_built)
        return start_process(launch, input_text(problem))->wait(errors);
    const TemporaryFolder folder;
    launch.folder = folder.path("");
    launch.limits.file_size = 16 * megabyte;
    Outcome outcome = start_process(launch, input_text(problem))->wait(errors);
    if (outcome.output.empty()) {
        for (const std::string& file : files_under(*launch.folder))
            files.push_back(path_from(*launch.folder, file));
    }
    return outcome;
}

// A bad ending outweighs whatever the output was.
std::optional<Judgement> Solution::judge_ending(const Problem& problem, bool is_past_the_end,
                                                const Outcome& outcome,
                                                const ErrorLog& errors) const {
    using End = Outcome::End;
    if (runtime_ == Runtime::python && python_raised("MemoryError", outcome, errors)) {
        return {{Verdict::execution_error, {Finding(kinds::python_memory)}}};
    }
    Judgement ending = {Verdict::execution_error, {}};
    if (outcome.end == End::crashed || errors.has_sanitizer_report()) {
        Finding fault =
            errors.fault(outcome.has_aborted).value_or(Finding(kinds::crash, {outcome.crash}));
        if (runtime_ != Runtime::cpp) {  // the lines of any other program are not ours to show
            fault.line.reset();
            fault.callers.clear();
        }
        ending.findings = {fault};
    } else if (outcome.end == End::exited) {
        return std::nullopt;
    } else if (outcome.output.size() > max_output_size(problem) + block_size) {
        ending.findings = {Finding(kinds::endless_output)};
    } else {
        ending = {Verdict::time_limit_exceeded, {Finding(kinds::time_limit)}};
    }
    if (is_past_the_end) {
        ending.findings.emplace_back(kinds::reads_past_the_end);
    } else if (problem.shots.empty() && outcome.end != End::crashed && outcome.end != End::exited) {
        ending.findings.emplace_back(kinds::may_miss_the_end);
    }
    return ending;
}

void Solution::add_evidence(Trial& trial, const ErrorLog& errors) const {
    const Outcome& outcome = trial.outcome;
    if (python_raised("SyntaxError: Non-UTF-8", outcome, errors)) {
        trial.findings.emplace_back(kinds::source_encoding);
    }
    if (outcome.status != 0 && trial.verdict != Verdict::execution_error) {
        trial.findings.push_back(Finding(kinds::exit_status, {std::to_string(outcome.status)}));
    }
    const bool is_explained =
        trial.has_named_fault() && trial.cause().line && !trial.has(kinds::failed_check);
    const bool is_suspect = trial.verdict != Verdict::accepted || outcome.status != 0 ||
                            has_part(errors.text(), "Traceback (");
    if (is_explained || !is_suspect) return;
    if (const std::optional<Finding> excerpt = errors.excerpt()) trial.findings.push_back(*excerpt);
}

Solution Solution::rebuilt_as(Launch launch) const {
    launch.command.insert(launch.command.end(), launch_.command.begin() + 1, launch_.command.end());
    Solution other = *this;
    other.launch_ = std::move(launch);
    return other;
}

Trial Solution::smallest_failure(Trial failure) {
    const Problem uncut = failure.problem;
    int slow_runs_left = 3;  // each costs the whole time limit
    // A program that hangs does not show at which shot, but the others are quick to try alone.
    Shots suspects = failure.verdict == Verdict::time_limit_exceeded ? uncut.shots : Shots();
    if (failure.wrong_shot) suspects.insert(suspects.begin(), *failure.wrong_shot);
    // The trial is kept, since a faulty program may not fail the same way twice.
    failure.problem.shots = shrink(uncut.shots, suspects, [&](const Shots& shots) {
        if (slow_runs_left == 0) return false;
        Trial trial = run({uncut.fleet, shots});
        if (trial.verdict == Verdict::time_limit_exceeded) --slow_runs_left;
        if (!fail_alike(trial, failure)) return false;
        failure = std::move(trial);
        return true;
    });
    return failure;
}

}  // namespace barquitos

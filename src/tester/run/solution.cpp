#include "tester/run/solution.hpp"

#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/inputs/shrink.hpp"
#include "tester/run/stamp.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// The module that is missing may also be one that such a module imports.
bool lacks_judges_module(const Finding& error, const ErrorLog& errors) {
    const std::string traceback = replace_all(errors.text(), "\\", "/");
    return error.is(kinds::missing_module) &&
           any_of(words_of(judges_modules), [&](const std::string& name) {
               return error.name() == name ||
                      matches(traceback, replace_all("/@.py\"|/@/__init__.py\"", "@", name));
           });
}

// Debian, Ubuntu and Homebrew let pip install only into a virtual environment (PEP 668).
[[noreturn]] void fail_for_module(const std::string& name, const std::string& python) {
    const std::string steps =
        is_windows
            ? "\n  py"
            : " in this terminal (Debian and Ubuntu first need: apt install python3-venv)"
              "\n  " +
                  shell_word(python) + " -m venv ~/jutge\n  . ~/jutge/bin/activate\n  python3";
    throw Failure(
        "the solution needs a module that Jutge.org has and this machine lacks\nInstall it, and "
        "test again" +
        steps + " -m pip install " + shell_word(name));
}

// What its exit status and standard error say.
void add_remarks(JudgedRun& judged, const ErrorLog& errors) {
    const ProcessResult& outcome = judged.outcome;
    if (outcome.status != 0 && judged.verdict != Verdict::execution_error) {
        judged.findings.push_back(Finding(kinds::exit_status, {std::to_string(outcome.status)}));
    }
    const bool is_explained =
        judged.has_named_fault() && judged.cause().line && !judged.has(kinds::failed_check);
    const bool is_suspect = judged.verdict != Verdict::accepted || outcome.status != 0 ||
                            has_part(errors.text(), "Traceback (");
    if (is_explained || !is_suspect) return;
    if (const std::optional<Finding> excerpt = errors.excerpt()) {
        judged.findings.push_back(*excerpt);
    }
}

}  // namespace

bool fail_alike(const JudgedRun& one, const JudgedRun& other) {
    return one.verdict == other.verdict && one.cause().kind == other.cause().kind &&
           one.cause().line == other.cause().line;
}

Launch in_own_environment(Launch launch) {
    launch.inherited =
        "PATH HOME LD_LIBRARY_PATH DYLD_LIBRARY_PATH PYTHONHOME PYTHONPATH PYTHONUSERBASE "
        "APPDATA SYSTEMROOT USERPROFILE";
    launch.environment.emplace_back("BARQUITOS_STAMP", stamp());
    return launch;
}

JudgedRun Solution::judge(const Problem& problem, const Run& run) {
    const std::string& output = run.output.text;
    // Not from the first run alone, which may have crashed before it wrote a word.
    if (!seen_) seen_ = language_of(output);
    const std::string expected = right_output(problem, judged_edition());

    const bool answers_too_much = starts_with(output, expected) &&
                                  has_an_answer(std::string_view(output).substr(expected.size()));
    const bool is_past_the_end = told(run.errors.text(), "input-ended") || answers_too_much;
    const std::optional<Judgement> bad_ending = judge_ending(problem, is_past_the_end, run);
    JudgedRun judged = {bad_ending ? *bad_ending : judge_output(expected, run.output), problem,
                        run.outcome, run.errors.text()};
    if (run.written_file) {
        judged.findings.push_back(Finding(kinds::wrote_a_file, {in_quotes(*run.written_file)}));
    }
    // An exception counts only if lines are missing. It is the cause if the others are right.
    if (run.exception && runtime_ == Runtime::python && judged.verdict == Verdict::wrong_answer &&
        newlines_in(output) < newlines_in(expected)) {
        if (starts_with(expected, output)) judged.findings.clear();
        judged.findings.push_back(*run.exception);
    } else {
        add_remarks(judged, run.errors);
    }
    is_mixed_ = is_mixed_ || judged.has(kinds::mixed_editions);
    return judged;
}

Solution Solution::without_symbols() const {
    Solution quicker = *this;
    for (auto& [name, options] : quicker.launch_.environment) {
        if (has_part(name, "SAN_OPTIONS")) options += ":symbolize=0";
    }
    return quicker;
}

std::optional<LineNumber> Solution::line_that_prints(const JudgedRun& failure,
                                                     std::size_t byte) const {
    const Run run =
        execute(input_text(failure.problem), {{"BARQUITOS_LAST_BYTE", std::to_string(byte)}});
    if (run.output.text != failure.outcome.output.substr(0, byte + 1)) return std::nullopt;
    if (runtime_ == Runtime::python) return told(run.errors.text(), "line");
    const std::optional<Finding> stop = run.errors.fault(true);
    return stop ? stop->line : std::nullopt;
}

// A source gets a new, empty folder for each run. So what it writes replaces no file of the user's,
// and no other run meets it.
Solution::Run Solution::execute(const std::string& input,
                                const Launch::Variables& variables) const {
    Launch launch = launch_;
    append(launch.environment, variables);
    if (!variables.empty()) launch.seconds += 5;
    std::optional<TemporaryFolder> folder;
    if (runtime_ != Runtime::ready_built) {
        launch = in_own_environment(launch);
        launch.folder = folder.emplace().path("");
        launch.limits.file_size = 16 * megabyte;
    }
    Run run;
    run.outcome = starter_(launch, input)->wait(run.errors);
    if (is_under_load_ && run.outcome.end == ProcessResult::End::timed_out) throw SlowUnderLoad();
    if (run.outcome.status != 0) run.exception = run.errors.python_exception();
    if (run.exception && lacks_judges_module(*run.exception, run.errors)) {
        fail_for_module(run.exception->name(),
                        runtime_ == Runtime::python ? launch.command[0] : "python3");
    }
    StringSource bytes(run.outcome.output);
    run.output.read(bytes, run.outcome.output.size());
    run.outcome.output = run.output.text;  // with plain line ends
    const Words files = folder && run.output.text.empty() ? files_under(*launch.folder) : Words();
    if (!files.empty()) run.written_file = path_from(*launch.folder, files[0]);
    return run;
}

// A bad ending outweighs whatever the output was.
std::optional<Judgement> Solution::judge_ending(const Problem& problem, bool is_past_the_end,
                                                const Run& run) const {
    const ProcessResult& outcome = run.outcome;
    const ErrorLog& errors = run.errors;
    using End = ProcessResult::End;
    const std::optional<Finding>& error = run.exception;
    if (runtime_ == Runtime::python && error && error->is(kinds::exception) &&
        error->name() == "MemoryError") {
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
    } else if (problem.shots.empty() && outcome.was_stopped()) {
        ending.findings.emplace_back(kinds::may_miss_the_end);
    }
    return ending;
}

Solution Solution::rebuilt_as(Launch launch) const {
    launch.command.insert(launch.command.end(), launch_.command.begin() + 1, launch_.command.end());
    Solution other = *this;
    other.launch_ = std::move(launch);
    return other;
}

JudgedRun Solution::smallest_failure(JudgedRun failure,
                                     const std::function<bool(const JudgedRun&)>& keeps) {
    const Problem uncut = failure.problem;
    int slow_runs_left = 3;  // each costs the whole time limit
    // A program that hangs does not show at which shot, but the others are quick to try alone.
    Shots suspects = failure.verdict == Verdict::time_limit_exceeded ? uncut.shots : Shots();
    const std::optional<Difference> difference = failure.findings[0].difference;
    if (difference && difference->lines_before >= lines_before_answers &&
        !difference->expected.empty()) {
        suspects = {uncut.shots[difference->lines_before - lines_before_answers]};
    }
    // The run is kept, since a faulty program may not fail the same way twice.
    const auto fails = [&](const Shots& shots) {
        // With no shots, an empty line at the end would seem to belong to the board.
        const bool is_last_line =
            failure.verdict == Verdict::presentation_error && difference->expected.empty();
        if (slow_runs_left == 0 || (shots.empty() && is_last_line)) return false;
        JudgedRun judged = run({uncut.fleet, shots});
        if (judged.verdict == Verdict::time_limit_exceeded) --slow_runs_left;
        if (!fail_alike(judged, failure) || (keeps && !keeps(judged))) return false;
        failure = std::move(judged);
        return true;
    };
    failure.problem.shots =
        keeps ? without_needless(uncut.shots, fails) : shrink(uncut.shots, suspects, fails);
    return failure;
}

}  // namespace barquitos::tester

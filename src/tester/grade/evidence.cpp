#include "tester/grade/evidence.hpp"

#include "tester/compile/python_build.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/example.hpp"
#include "tester/mistakes/reads.hpp"
#include "tester/mistakes/survey.hpp"
#include "tester/run/run_queue.hpp"
#include "tester/run/stamp.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using Variant = CheckedBuilder::Variant;

// Anything else may be the checks' own doing, such as a sanitizer that did not start.
bool is_conclusive(const Trial& trial) {
    if (trial.has_bad_ending()) return trial.has_named_fault() || trial.has(kinds::endless_output);
    return trial.outcome.succeeded() || !trial.outcome.output.empty();
}

class CheckedRunner {
public:
    CheckedRunner(Evidence& evidence, const Solution& plain, CheckedBuilder& builder)
        : evidence_(evidence), plain_(plain), builder_(builder) {
        use(Variant::usual);
        if (is_too_slow()) use(Variant::watching_loops);
    }

    bool can_run() const { return checked_.has_value(); }

    // Runs the failing input again, with the checks on.
    void rerun(const Trial& failure) {
        std::optional<CheckedTrial>& trial = evidence_.rerun = run(failure.problem);
        if (trial && !trial->has_named_fault() && trial->outcome.output != failure.outcome.output) {
            trial->changes_with_fill = changes_with_fill(*trial);
        }
        if (trial && evidence_.byte_at_fault) {
            evidence_.printing_line = checked_->line_that_prints(failure, *evidence_.byte_at_fault);
        }
        if (!evidence_.wrong_miss || !trial || trial->outcome.output != failure.outcome.output ||
            trial->has_bad_ending())
            return;
        if (const std::optional<Launch> watched = builder_.build(Variant::watching_reads).launch) {
            evidence_.reads =
                reads_for(*evidence_.wrong_miss, failure, plain_.rebuilt_as(*watched), plain_);
        }
    }

    // Stops at the first case that shows something new, or that no build can finish.
    void search(TestCases cases, std::uint64_t count, const Progress& progress) {
        while (evidence_.checked_cases < count && !evidence_.hidden &&
               !evidence_.has_search_stopped) {
            progress(Stage::checked_case, ++evidence_.checked_cases);
            const std::optional<CheckedTrial> trial = run(cases.next());
            evidence_.has_search_stopped = !trial;
            if (trial && is_news(*trial)) evidence_.hidden = looked_into(*trial);
        }
    }

private:
    bool is_too_slow() const {
        return evidence_.plain && evidence_.plain->verdict == Verdict::time_limit_exceeded;
    }

    // A build that cannot be had leaves the one before in use.
    void use(Variant variant) {
        const CheckedBuild build = builder_.build(variant);
        variant_ = variant;
        if (variant == Variant::usual || build.launch) evidence_.missing_checks = build.missing;
        if (build.launch) checked_ = plain_.rebuilt_as(*build.launch);
    }

    // A run that is not conclusive is tried again with the next build.
    std::optional<CheckedTrial> run(const Problem& problem) {
        while (true) {
            const Trial trial = checked_->run(problem);
            if (is_conclusive(trial)) return {{trial}};
            if (is_too_slow() || variant_ == Variant::without_address_sanitizer) return {};
            use(variant_ == Variant::usual ? Variant::watching_loops
                                           : Variant::without_address_sanitizer);
        }
    }

    // Once the plain build has failed, a wrong output is to be expected.
    bool is_news(const Trial& trial) const {
        return evidence_.plain ? trial.has_named_fault() : trial.verdict != Verdict::accepted;
    }

    CheckedTrial looked_into(const Trial& trial) {
        if (trial.has(kinds::endless_loop)) return {trial};
        const Trial smallest = checked_->smallest_failure(trial);
        return {smallest, !trial.has_named_fault() && changes_with_fill(smallest)};
    }

    // Running the same build again rules out an output that changes by itself.
    bool changes_with_fill(const Trial& trial) {
        const std::string& output = trial.outcome.output;
        if (checked_->run(trial.problem).outcome.output != output) return false;
        const std::optional<Launch> zeroed = builder_.build(Variant::zero_filled).launch;
        if (!zeroed) return false;
        const Trial other = plain_.rebuilt_as(*zeroed).run(trial.problem);
        return is_conclusive(other) && other.outcome.output != output;
    }

    Evidence& evidence_;
    const Solution& plain_;
    CheckedBuilder& builder_;
    Variant variant_ = Variant::usual;
    std::optional<Solution> checked_;
};

// Only a wrong output that the checked build does not explain leaves a reason to look further.
bool may_hide_a_fault(const Trial& failure, const std::optional<CheckedTrial>& rerun) {
    return !failure.has_bad_ending() && rerun && !rerun->has_named_fault() &&
           !rerun->changes_with_fill;
}

// A checked build is slow, so it gets only the first cases, which probe the edges. A costly
// solution gets fewer. Steps and not the clock decide, so a busy machine finds the same faults.
std::uint64_t checked_case_count(std::optional<std::uint64_t> run_steps) {
    constexpr std::uint64_t steps_in_all = 5'000'000;
    constexpr std::uint64_t usual_steps = 200'000;
    return std::clamp<std::uint64_t>(steps_in_all / run_steps.value_or(usual_steps), 10, 100);
}

// It needs shots, or a program could pass only because the loop that reads them never runs.
bool trips_on_empty_line(const Solution& solution, const Trial& failure) {
    if (failure.outcome.was_stopped() || failure.problem.shots.empty()) return false;
    const std::string input = input_text(failure.problem);
    const std::string right = right_output(failure.problem, solution.judged_edition());
    const Outcome other = solution.execute(replace_all(input, "\n\n", "\n")).outcome;
    const bool is_right = other.end == Outcome::End::exited && other.output == right &&
                          failure.outcome.output != right;
    const bool gets_further =
        !failure.outcome.succeeded() && newlines_in(other.output) == newlines_in(right) &&
        (other.succeeded() || newlines_in(failure.outcome.output) < newlines_in(right));
    // The last run rules out a program that fails only now and then.
    return (is_right || gets_further) &&
           solution.execute(input).outcome.output == failure.outcome.output;
}

void add_failure(Evidence& evidence, Solution& solution, const Trial& uncut,
                 const TestSettings& settings) {
    const Trial failure = solution.smallest_failure(uncut);
    const Language edition = solution.judged_edition();
    const Solution quicker = solution.without_symbols();
    const Samples samples =
        samples_of(survey(quicker, failure, settings.seed, settings.cases), edition);
    if (trips_on_empty_line(quicker, uncut)) {  // that explains whatever it answers
        evidence.plain = failure;
        evidence.plain->mistakes = {Finding(kinds::empty_line_read)};
        const Mark board = checklist_of(samples).board;
        evidence.plain->checklist = {is_wrong(board) ? Mark::awaits_fault : board,
                                     Mark::awaits_fault, Mark::awaits_fault};
        return;
    }
    const auto [trial, sample] =
        example_of(solution, uncut, failure, samples, settings.input.has_value());
    evidence.plain = trial;
    if (trial.has(kinds::wrong_line)) evidence.byte_at_fault = byte_at_fault(sample, edition);
    if (!is_misdrawn(sample) && !has_kind(trial.mistakes, kinds::earlier_shots))
        evidence.wrong_miss = sample.first_wrong_distance();
}

}  // namespace

Evidence gather_plain(Solution& solution, const TestSettings& settings, const Progress& progress) {
    Evidence evidence;
    TestCases cases(settings.seed, settings.input);
    RunQueue queue(solution, settings.cases, [&] { return cases.next(); });
    while (const std::optional<Problem> problem = queue.next()) {
        progress(Stage::plain_case, ++evidence.cases);
        Trial trial = solution.judge(*problem, queue.run());
        // One slow start may be the machine's doing.
        if (trial.verdict == Verdict::time_limit_exceeded) trial = solution.run(trial.problem);
        if (trial.verdict != Verdict::accepted) {
            add_failure(evidence, solution, trial, settings);
            break;
        }
        add_new_kinds(evidence.remarks, trial.findings);
    }
    return evidence;
}

void gather_from_python(Evidence& evidence, const Solution& plain, const Launch& launch,
                        const TemporaryFolder& folder) {
    if (!evidence.plain) return;
    Trial& failure = *evidence.plain;
    if (evidence.byte_at_fault)
        evidence.printing_line = plain.line_that_prints(failure, *evidence.byte_at_fault);
    if (evidence.wrong_miss) {
        const Solution watched = plain.rebuilt_as(watched_by("watch_reads.py", launch, folder));
        evidence.reads = reads_for(*evidence.wrong_miss, failure, watched, plain);
    }
    if (!failure.has(kinds::time_limit)) return;
    const Solution::Run run = plain.rebuilt_as(watched_by("watch_loops.py", launch, folder))
                                  .execute(input_text(failure.problem),
                                           {{"BARQUITOS_SECONDS", std::to_string(launch.seconds)}});
    if (const auto line = told(run.errors.text(), "line"))
        failure.findings[0] = Finding(kinds::endless_loop, {}, line);
}

void gather_checked(Evidence& evidence, const Solution& plain, CheckedBuilder& builder,
                    std::optional<std::uint64_t> run_steps, const TestSettings& settings,
                    const Progress& progress) {
    // What is read after the end has no value, so any other fault would only follow from that.
    if (evidence.plain && evidence.plain->has(kinds::reads_past_the_end)) return;
    CheckedRunner runner(evidence, plain, builder);
    if (!runner.can_run()) return;
    if (evidence.plain) {
        runner.rerun(*evidence.plain);
        if (!may_hide_a_fault(*evidence.plain, evidence.rerun)) return;
    }
    runner.search(TestCases(settings.seed, settings.input),
                  std::min(settings.cases, checked_case_count(run_steps)), progress);
}

}  // namespace barquitos

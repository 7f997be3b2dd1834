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

namespace barquitos::tester {
namespace {

using Variant = CheckedBuilder::Variant;

// Anything else may be the checks' own doing, such as a sanitizer that did not start.
bool is_conclusive(const JudgedRun& judged) {
    if (judged.has_bad_ending()) {
        return judged.has_named_fault() || judged.has(kinds::endless_output);
    }
    return judged.outcome.succeeded() || !judged.outcome.output.empty();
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
    void rerun(const JudgedRun& failure) {
        std::optional<CheckedRun>& judged = evidence_.rerun = run(failure.problem);
        if (judged && !judged->has_named_fault() &&
            judged->outcome.output != failure.outcome.output) {
            judged->changes_with_fill = changes_with_fill(*judged);
        }
        if (judged && evidence_.byte_at_fault) {
            evidence_.printing_line = checked_->line_that_prints(failure, *evidence_.byte_at_fault);
        }
        if (!evidence_.wrong_miss || !judged || judged->outcome.output != failure.outcome.output ||
            judged->has_bad_ending()) {
            return;
        }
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
            const std::optional<CheckedRun> judged = run(cases.next());
            evidence_.has_search_stopped = !judged;
            if (judged && is_news(*judged)) evidence_.hidden = looked_into(*judged);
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
    std::optional<CheckedRun> run(const Problem& problem) {
        while (true) {
            const JudgedRun judged = checked_->run(problem);
            if (is_conclusive(judged)) return {{judged}};
            if (is_too_slow() || variant_ == Variant::without_address_sanitizer) return {};
            use(variant_ == Variant::usual ? Variant::watching_loops
                                           : Variant::without_address_sanitizer);
        }
    }

    // Once the plain build has failed, a wrong output is to be expected.
    bool is_news(const JudgedRun& judged) const {
        return evidence_.plain ? judged.has_named_fault() : judged.verdict != Verdict::accepted;
    }

    CheckedRun looked_into(const JudgedRun& judged) {
        if (judged.has(kinds::endless_loop)) return {judged};
        const JudgedRun smallest = checked_->smallest_failure(judged);
        return {smallest, !judged.has_named_fault() && changes_with_fill(smallest)};
    }

    // Running the same build again rules out an output that changes by itself.
    bool changes_with_fill(const JudgedRun& judged) {
        const std::string& output = judged.outcome.output;
        if (checked_->run(judged.problem).outcome.output != output) return false;
        const std::optional<Launch> zeroed = builder_.build(Variant::zero_filled).launch;
        if (!zeroed) return false;
        const JudgedRun other = plain_.rebuilt_as(*zeroed).run(judged.problem);
        return is_conclusive(other) && other.outcome.output != output;
    }

    Evidence& evidence_;
    const Solution& plain_;
    CheckedBuilder& builder_;
    Variant variant_ = Variant::usual;
    std::optional<Solution> checked_;
};

// Only a wrong output that the checked build does not explain leaves a reason to look further.
bool may_hide_a_fault(const JudgedRun& failure, const std::optional<CheckedRun>& rerun) {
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
bool trips_on_empty_line(const Solution& solution, const JudgedRun& failure) {
    if (failure.outcome.was_stopped() || failure.problem.shots.empty()) return false;
    const std::string input = input_text(failure.problem);
    const std::string right = right_output(failure.problem, solution.judged_edition());
    const ProcessResult other = solution.execute(replace_all(input, "\n\n", "\n")).outcome;
    const bool is_right = other.end == ProcessResult::End::exited && other.output == right &&
                          failure.outcome.output != right;
    const bool gets_further =
        !failure.outcome.succeeded() && newlines_in(other.output) == newlines_in(right) &&
        (other.succeeded() || newlines_in(failure.outcome.output) < newlines_in(right));
    // The last run rules out a program that fails only now and then.
    return (is_right || gets_further) &&
           solution.execute(input).outcome.output == failure.outcome.output;
}

void add_failure(Evidence& evidence, Solution& solution, const JudgedRun& uncut,
                 const TestSettings& settings) {
    const JudgedRun failure = solution.smallest_failure(uncut);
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
    const auto [judged, sample] =
        example_of(solution, uncut, failure, samples, settings.input.has_value());
    evidence.plain = judged;
    if (judged.has(kinds::wrong_line)) evidence.byte_at_fault = byte_at_fault(sample, edition);
    if (!is_misdrawn(sample) && !has_kind(judged.mistakes, kinds::earlier_shots)) {
        evidence.wrong_miss = sample.first_wrong_distance();
    }
}

}  // namespace

Evidence gather_plain(Solution& solution, const TestSettings& settings, const Progress& progress) {
    Evidence evidence;
    TestCases cases(settings.seed, settings.input);
    RunQueue queue(solution, settings.cases, [&] { return cases.next(); });
    while (const std::optional<Problem> problem = queue.next()) {
        progress(Stage::plain_case, ++evidence.cases);
        JudgedRun judged = solution.judge(*problem, queue.run());
        // One slow start may be the machine's doing.
        if (judged.verdict == Verdict::time_limit_exceeded) judged = solution.run(judged.problem);
        if (judged.verdict != Verdict::accepted) {
            add_failure(evidence, solution, judged, settings);
            break;
        }
        add_new_kinds(evidence.remarks, judged.findings);
    }
    return evidence;
}

void gather_from_python(Evidence& evidence, const Solution& plain, const Launch& launch,
                        const TemporaryFolder& folder) {
    if (!evidence.plain) return;
    JudgedRun& failure = *evidence.plain;
    if (evidence.byte_at_fault) {
        evidence.printing_line = plain.line_that_prints(failure, *evidence.byte_at_fault);
    }
    if (evidence.wrong_miss) {
        const Solution watched = plain.rebuilt_as(watched_by("watch_reads.py", launch, folder));
        evidence.reads = reads_for(*evidence.wrong_miss, failure, watched, plain);
    }
    if (!failure.has(kinds::time_limit)) return;
    const Solution::Run run = plain.rebuilt_as(watched_by("watch_loops.py", launch, folder))
                                  .execute(input_text(failure.problem),
                                           {{"BARQUITOS_SECONDS", std::to_string(launch.seconds)}});
    if (const auto line = told(run.errors.text(), "line")) {
        failure.findings[0] = Finding(kinds::endless_loop, {}, line);
    }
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

}  // namespace barquitos::tester

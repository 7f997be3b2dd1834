#include "tester/grade/evidence.hpp"

#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/survey.hpp"

namespace barquitos {
namespace {

using Variant = CheckedBuilder::Variant;

// Anything else may be the checks' own doing, such as a sanitizer that did not start.
bool is_conclusive(const Trial& trial) {
    if (trial.verdict >= Verdict::execution_error) {
        return trial.has_named_fault() || trial.has(kinds::endless_output);
    }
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

    // Runs the failing input again with the checks on. Returns true if that ends the search.
    bool rerun(const Trial& failure) {
        std::optional<CheckedTrial>& trial = evidence_.rerun = run(failure.problem);
        if (!trial || trial->has_named_fault()) return true;
        trial->changes_with_fill =
            trial->outcome.output != failure.outcome.output && changes_with_fill(*trial);
        return trial->changes_with_fill || failure.verdict >= Verdict::execution_error;
    }

    // Meanwhile another core runs the second half, as far as it finds nothing.
    void search(const std::vector<Problem>& problems, const Progress& progress) {
        const auto finds_nothing_in = [&](std::size_t first, std::size_t end) {
            for (; first < end; ++first) {
                progress(Stage::checked_case, evidence_.checked_cases = first + 1);
                if (finds_something(problems[first])) return false;
            }
            return true;
        };
        const std::size_t half = (problems.size() + 1) / 2;
        std::size_t doubtful = half;
        std::future<void> helper = in_background([&, twin = *checked_]() mutable {
            while (doubtful < problems.size() && is_no_news(twin.run(problems[doubtful]))) {
                ++doubtful;
            }
        });
        if (!finds_nothing_in(0, half)) return;
        helper.get();
        if (finds_nothing_in(doubtful, problems.size())) evidence_.checked_cases = problems.size();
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
    bool is_no_news(const Trial& trial) const {
        return trial.verdict == Verdict::accepted ||
               (evidence_.plain && is_conclusive(trial) && !trial.has_named_fault());
    }

    bool finds_something(const Problem& problem) {
        std::optional<CheckedTrial> trial = run(problem);
        evidence_.has_search_stopped = !trial;
        if (!trial) return true;
        if (is_no_news(*trial)) return false;
        const bool is_named = trial->has_named_fault();
        if (!trial->has(kinds::endless_loop)) trial = {{checked_->smallest_failure(*trial)}};
        trial->changes_with_fill = !is_named && changes_with_fill(*trial);
        evidence_.hidden = trial;
        return true;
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

}  // namespace

Evidence gather_plain(Solution& solution, const TestSettings& settings, const Progress& progress) {
    Evidence evidence;
    TestCases cases(settings.seed, settings.input);
    while (!evidence.plain && evidence.cases < settings.cases) {
        progress(Stage::plain_case, ++evidence.cases);
        Trial trial = solution.run(cases.next());
        // One slow start may be the machine's doing.
        if (trial.verdict == Verdict::time_limit_exceeded) trial = solution.run(trial.problem);
        if (trial.verdict == Verdict::accepted) {
            add_new_kinds(evidence.remarks, trial.findings);
        } else {
            evidence.plain = solution.smallest_failure(trial);
        }
    }
    if (!evidence.plain) return evidence;
    // So many runs, with those that cut the failure down, take less time than a right solution's.
    const std::uint64_t limit = settings.cases < min_boards
                                    ? 0
                                    : std::clamp<std::uint64_t>(settings.cases / 5 * 3, 60, 300);
    evidence.mistakes = describe_mistakes(
        *evidence.plain, [&](const Problem& problem) { return solution.run_briefly(problem); },
        solution.edition().value_or(Language::es), {settings.seed, evidence.cases - 1, limit});
    return evidence;
}

void gather_checked(Evidence& evidence, const Solution& plain, CheckedBuilder& builder,
                    std::optional<std::uint64_t> run_steps, const TestSettings& settings,
                    const Progress& progress) {
    // What is read after the end has no value, so any other fault would only follow from that.
    if (evidence.plain && evidence.plain->has(kinds::reads_past_the_end)) return;
    CheckedRunner runner(evidence, plain, builder);
    if (!runner.can_run() || (evidence.plain && runner.rerun(*evidence.plain))) return;

    // A checked build is slow, so it gets only the first cases, which probe the edges. A costly
    // solution gets fewer. Steps and not the clock decide, so a busy machine finds the same faults.
    // After a failure, half of that time has gone to looking for the mistake.
    const auto count = std::clamp<std::uint64_t>(5'000'000 / run_steps.value_or(200'000), 10,
                                                 evidence.plain ? 50 : 100);
    TestCases cases(settings.seed, settings.input);
    std::vector<Problem> problems(std::min(settings.cases, count));
    std::generate(problems.begin(), problems.end(), [&] { return cases.next(); });
    runner.search(problems, progress);
}

}  // namespace barquitos

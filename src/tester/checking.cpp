#include "tester/checking.hpp"

#include <algorithm>
#include <future>

#include "tester/messages.hpp"
#include "tester/test_cases.hpp"

namespace barquitos {
namespace {

using Variant = CheckedBuilder::Variant;

// A checked build is slow, so it gets only the first cases, which probe the edges. A costly
// solution gets fewer. Steps and not the clock decide, so that a busy machine finds the same
// faults.
std::uint64_t checked_case_count(const Study& study) {
    return std::clamp<std::uint64_t>(5'000'000 / study.run_steps.value_or(200'000), 10, 100);
}

// Compilers seldom warn of arrays, so these are found in the text, and are only suspects.
Findings arrays_without_values(const SourceFile& source) {
    Findings found;
    LineNumber number = 0;
    std::ptrdiff_t open_braces = 0;  // a global array starts as zeros
    for (const std::string& line : source.lines()) {
        ++number;
        const std::string code = line.substr(0, line.find(';'));
        const Words words = words_of(code.substr(0, code.find('[')));

        if (open_braces > 0 && words.size() == 2 &&
            matches(' ' + words[0] + ' ', " int | bool | char ") && has_part(code, "[") &&
            !matches(code, "=|(") && code.back() == ']') {
            found.push_back(Finding("maybe-uninitialised", {visible(words[1])}));
            found.back().line = number;
        }
        open_braces +=
            std::count(line.begin(), line.end(), '{') - std::count(line.begin(), line.end(), '}');
    }
    return found;
}

// Anything else may be the checks' own doing, such as a sanitizer that did not start.
bool is_telling(const Trial& trial) {
    if (trial.verdict >= Verdict::execution_error) {
        return trial.has_named_fault() || trial.has("endless-output");
    }
    return trial.outcome.succeeded() || !trial.outcome.output.empty();
}

std::size_t first_not_accepted(Solution solution, const std::vector<Problem>& problems,
                               std::size_t from) {
    while (from < problems.size() && solution.run(problems[from]).verdict == Verdict::accepted) {
        ++from;
    }
    return from;
}

class FaultFinder {
public:
    FaultFinder(Results& results, const Subject& subject)
        : results_(results), failure_(results.failure), subject_(subject) {}

    void check() {
        if (is_past_the_end()) return;
        use(Variant::usual);
        if (is_too_slow()) use(Variant::watching_loops);
        if (checked_ && !(failure_ && explain_failure())) run_cases();
        if (!is_past_the_end()) weigh_suspects();
        append(results_.coverage, missing_);
    }

private:
    bool is_too_slow() const {
        return failure_ && failure_->verdict == Verdict::time_limit_exceeded;
    }

    // What is read after the end has no value, so any other fault would only follow from that.
    bool is_past_the_end() const { return failure_ && failure_->has("reads-past-the-end"); }

    // A build that cannot be had leaves the one before in use.
    void use(Variant variant) {
        const CheckedBuild build = subject_.builder.build(variant);
        variant_ = variant;
        if (variant == Variant::usual || build.launch) missing_ = build.missing;
        if (build.launch) checked_ = subject_.plain.rebuilt_as(*build.launch);
    }

    // A run that tells nothing is tried again with the next build.
    std::optional<Trial> run(const Problem& problem) {
        while (checked_) {
            const Trial trial = checked_->run(problem);
            if (is_telling(trial)) return trial;
            if (is_too_slow() || variant_ == Variant::without_address_sanitizer) break;
            use(variant_ == Variant::usual ? Variant::watching_loops
                                           : Variant::without_address_sanitizer);
        }
        return std::nullopt;
    }

    // From the checked build's run on the same input. Is there no more to look for?
    bool explain_failure() {
        const std::optional<Trial> checked = run(failure_->problem);
        const bool has_crashed = failure_->outcome.end == Outcome::End::crashed;
        if (!checked) return true;
        if (checked->has("endless-loop")) {
            const bool has_ended = !is_too_slow();
            failure_->verdict = Verdict::time_limit_exceeded;
            failure_->findings = checked->findings;
            if (has_ended) failure_->findings.emplace_back("loop-removed");
        } else if (checked->has_named_fault() &&
                   (has_crashed || checked->has("reads-past-the-end") ||
                    checked->has("uninitialised-value"))) {
            failure_->verdict = checked->verdict;
            failure_->findings = checked->findings;  // the same fault, with its line
        } else if (checked->has_named_fault()) {
            results_.more_faults = {Finding("fails-too")};
            append(results_.more_faults, checked->findings);
        } else if (checked->outcome.output != failure_->outcome.output &&
                   changes_with_fill(*checked)) {
            blame(Finding("uninitialised-output"));
        } else if (has_crashed && !failure_->has_named_fault() &&
                   checked->verdict == Verdict::accepted) {
            failure_->findings.emplace_back("maybe-out-of-memory");
        }
        return checked->has_named_fault() || failure_->verdict >= Verdict::execution_error;
    }

    void run_cases() {
        TestCases cases(subject_.settings.seed, subject_.settings.input);
        const std::size_t count =
            std::min(subject_.settings.cases, checked_case_count(subject_.study));
        std::vector<Problem> problems(count);
        std::generate(problems.begin(), problems.end(), [&] { return cases.next(); });
        const auto finds_nothing_in = [&](std::size_t first, std::size_t end) {
            while (first < end && !finds_something(problems[first], first + 1)) ++first;
            return first == end;
        };
        // Meanwhile another core runs the second half, as far as it is accepted.
        const std::size_t half = (count + 1) / 2;
        std::future<std::size_t> first_doubtful = std::async(std::launch::async, first_not_accepted,
                                                             *checked_, std::cref(problems), half);
        if (!finds_nothing_in(0, half) || !finds_nothing_in(first_doubtful.get(), count)) return;
        if (failure_ || (!suspects_.empty() && suspects_[0].fails())) return;
        const Message unit = count == 1 ? messages::cases.one : messages::cases.many;
        results_.coverage.push_back(Finding("checks-passed", {std::to_string(count), unit}));
    }

    bool finds_something(const Problem& problem, std::uint64_t number) {
        subject_.progress(Stage::checked_case, number);
        const std::optional<Trial> trial = run(problem);
        if (!trial) {
            results_.notes.emplace_back("checks-stopped");
        } else if (trial->has("endless-loop")) {
            // The plain build ended, so the loop may be only slow.
            results_.notes.emplace_back("slow-loop");
            results_.notes.back().line = trial->cause().line;
        } else if (trial->has_named_fault()) {
            add_hidden_fault(checked_->smallest_failure(*trial), number);
        } else if (trial->verdict == Verdict::accepted || failure_) {
            return false;
        } else if (Trial smallest = checked_->smallest_failure(*trial);
                   changes_with_fill(smallest)) {
            smallest.verdict = Verdict::execution_error;
            smallest.findings = {Finding("uninitialised-output")};
            add_hidden_fault(smallest, number);
        } else {
            results_.notes.emplace_back("checked-differs");
        }
        return true;
    }

    // Running the same build again rules out an output that changes by itself.
    bool changes_with_fill(const Trial& trial) {
        const std::string& output = trial.outcome.output;
        if (checked_->run(trial.problem).outcome.output != output) return false;
        const std::optional<Launch> zeroed = subject_.builder.build(Variant::zero_filled).launch;
        if (!zeroed) return false;
        const Trial other = subject_.plain.rebuilt_as(*zeroed).run(trial.problem);
        return is_telling(other) && other.outcome.output != output;
    }

    void add_hidden_fault(Trial trial, std::uint64_t number) {
        if (failure_) {
            trial.findings[0].input = trial.problem;
            results_.more_faults = {Finding("fails-too")};
            append(results_.more_faults, trial.findings);
        } else {
            failure_ = trial;
            failure_->findings.emplace_back("may-go-unnoticed");
            results_.tried = number;
        }
    }

    // What a program prints after it has read an uninitialised variable is an accident.
    void blame(const Finding& cause) {
        if (!failure_) failure_ = Trial{};
        failure_->verdict = Verdict::execution_error;
        failure_->findings = {cause};
    }

    void weigh_suspects() {
        const bool is_unnamed = failure_ && has_part(failure_->cause().kind->name, "uninitialised");
        if (suspects_.empty() && is_unnamed) suspects_ = arrays_without_values(subject_.source);
        if (suspects_.empty()) return;
        if (suspects_[0].fails()) {
            const bool was_accepted = !failure_;
            if (was_accepted || is_unnamed || !failure_->has_named_fault()) {
                blame(suspects_[0]);
            } else {
                results_.more_faults.push_back(suspects_[0]);
            }
            if (was_accepted) failure_->findings.emplace_back("may-go-unnoticed");
            return;
        }
        if (suspects_.size() > 3) suspects_.erase(suspects_.begin() + 3, suspects_.end());
        if (failure_) results_.more_faults.emplace_back("likely-cause");
        append(failure_ ? results_.more_faults : results_.notes, suspects_);
    }

    Results& results_;
    std::optional<Trial>& failure_;
    const Subject& subject_;
    Variant variant_ = Variant::usual;
    std::optional<Solution> checked_;
    Findings missing_;
    Findings suspects_ = subject_.study.uninitialised;  // variables that may have no value
};

}  // namespace

void check_further(Results& results, const Subject& subject) {
    FaultFinder(results, subject).check();
}

}  // namespace barquitos

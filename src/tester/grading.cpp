#include "tester/grading.hpp"

#include <chrono>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/messages.hpp"
#include "tester/solution.hpp"
#include "tester/test_cases.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A checked build is slow. It gets the first cases, which probe the edges, while time lasts.
constexpr std::uint64_t min_checked_cases = 10;
constexpr std::uint64_t max_checked_cases = 100;
constexpr std::chrono::seconds checked_time(2);

// The "#!" line of an executable script, or else nothing.
std::string shebang_of(const std::string& name) try {
    const std::optional<std::string> path = find_program(name, true);
    const std::string start = path ? read_file(*path, 1) : "";
    return start.rfind("#!", 0) == 0 ? start.substr(0, start.find('\n')) : "";
} catch (const Failure&) {
    return "";  // a program may be executable and yet unreadable
}

// A CR after an option may do no harm, but after the interpreter it is part of its name.
bool is_spoilt_by_cr(const std::string& shebang) {
    return !shebang.empty() && shebang.back() == '\r' && !has_part(shebang, " -");
}

// The first of them carries the input.
Findings with_input(const Trial& trial) {
    Findings findings = trial.findings;
    findings.front().input = trial.problem;
    return findings;
}

class Grader {
public:
    Grader(const TestSettings& settings, const Progress& progress)
        : settings_(settings), progress_(progress) {}

    Grade grade_program(const std::vector<std::string>& command) {
        // LeakSanitizer would end a right program before its output is flushed.
        const std::string options = "detect_leaks=0:" + environment_variable("ASAN_OPTIONS");
        Solution solution({command, settings_.seconds, {{"ASAN_OPTIONS", options}}}, {},
                          settings_.edition);
        run_cases(solution);
        if (!failure_) notes_.emplace_back("only-output");
        return result(solution);
    }

    Grade grade_source(const std::vector<std::string>& command) {
        progress_(Stage::compiling, 0);
        const TemporaryFolder folder;
        source_ = copy_source(command[0], folder);
        const BuildResult build =
            is_cpp_source(command[0])
                ? build_cpp(source_, folder, settings_.compiler, settings_.seconds)
                : build_python(source_, folder, settings_.seconds);
        if (const auto* const error = std::get_if<CompileError>(&build)) {
            return {Verdict::compilation_error, error->findings, 0, settings_.seed, source_};
        }
        const auto& built = std::get<Built>(build);
        const auto solution_for = [&](Launch launch) {
            launch.command.insert(launch.command.end(), command.begin() + 1, command.end());
            return Solution(launch, source_, settings_.edition);
        };
        Solution plain = solution_for(built.plain);
        run_cases(plain);
        if (built.checked || !failure_) notes_.push_back(built.description);
        if (!built.checked) return result(plain);

        progress_(Stage::compiling, 0);
        const CheckedBuild checked = built.checked();
        if (checked.launch)
            run_checked_cases(solution_for(*checked.launch), join(checked.used, " "));
        if (!checked.missing.empty()) {
            notes_.push_back(Finding("checks-missing", {join(checked.missing, " ")}));
        }
        return result(plain);
    }

private:
    void run_cases(Solution& solution) {
        TestCases cases(settings_.seed);
        while (!failure_ && tried_ < settings_.cases) {
            progress_(Stage::plain_case, ++tried_);
            Trial trial = solution.run(cases.next());
            // One slow start may be the machine's doing.
            if (trial.verdict == Verdict::time_limit_exceeded) trial = solution.run(trial.problem);
            if (trial.verdict == Verdict::accepted) {
                add_new_remarks(trial.findings);
            } else {
                failure_ = solution.smallest_failure(trial);
            }
        }
    }

    void add_new_remarks(const Findings& findings) {
        for (const Finding& finding : findings) {
            const auto is_alike = [&](const Finding& old) { return old.kind == finding.kind; };
            if (std::none_of(remarks_.begin(), remarks_.end(), is_alike))
                remarks_.push_back(finding);
        }
    }

    // Only a fault that a check names counts: anything else may be the checks' own doing.
    void run_checked_cases(Solution solution, const std::string& checks) {
        if (failure_ && explain_failure(solution.run(failure_->problem))) return;
        const auto deadline = std::chrono::steady_clock::now() + checked_time;
        TestCases cases(settings_.seed);
        std::uint64_t passed = 0;
        bool differs = false;
        while (passed < std::min(settings_.cases, max_checked_cases) &&
               (passed < min_checked_cases || std::chrono::steady_clock::now() < deadline)) {
            progress_(Stage::checked_case, passed + 1);
            const Trial trial = solution.run(cases.next());
            if (trial.has_named_fault()) {
                return add_checked_failure(solution.smallest_failure(trial), passed + 1);
            }
            if (trial.verdict >= Verdict::execution_error) break;
            differs = differs || trial.verdict != Verdict::accepted;
            ++passed;
        }
        if (passed == 0) {
            if (!failure_) notes_.push_back(Finding("checks-missing", {checks}));
        } else if (!failure_) {
            const Message unit = passed == 1 ? messages::cases.one : messages::cases.many;
            notes_.push_back(Finding("checks-passed", {std::to_string(passed), unit, checks}));
            if (differs) notes_.emplace_back("checked-differs");
        }
    }

    // From the checked build's run on the same input. Is there no more to look for?
    bool explain_failure(const Trial& checked) {
        if (checked.has_named_fault() && failure_->has_crashed) {
            failure_->findings = checked.findings;  // the same crash, with its line
        } else if (checked.has_named_fault()) {
            failure_->findings.emplace_back("fails-too");
            append(failure_->findings, checked.findings);
        } else if (failure_->has_crashed && !failure_->has_named_fault()) {
            failure_->findings.emplace_back("maybe-out-of-memory");
        }
        return checked.has_named_fault() || failure_->verdict >= Verdict::execution_error;
    }

    void add_checked_failure(Trial checked, std::uint64_t number) {
        checked.findings.emplace_back("may-go-unnoticed");
        if (failure_) {
            failure_->findings.emplace_back("fails-too");
            append(failure_->findings, with_input(checked));
        } else {
            failure_ = std::move(checked);
            tried_ = number;
        }
    }

    Grade result(const Solution& solution) const {
        Findings findings = failure_ ? with_input(*failure_) : remarks_;
        append(findings, notes_);
        findings.push_back(solution.edition());
        return {failure_ ? failure_->verdict : Verdict::accepted, findings, tried_, settings_.seed,
                source_};
    }

    const TestSettings& settings_;
    const Progress& progress_;
    SourceFile source_;
    std::uint64_t tried_ = 0;
    std::optional<Trial> failure_;
    Findings remarks_;  // on the runs that were accepted
    Findings notes_;
};

}  // namespace

Grade grade(const std::vector<std::string>& command, const TestSettings& settings,
            const Progress& progress) {
    const std::string& name = command[0];
    if (has_part(name, " ") && kind_of_path(name) == PathKind::nothing && !find_program(name)) {
        throw Failure("cannot start " + visible(name) +
                      ": no file has that name, spaces and all; arguments go after --, as in: "
                      "python3 -- FILE");
    }
    const std::string shebang = shebang_of(name);
    const bool has_cr = is_spoilt_by_cr(shebang);
    const bool is_source =
        is_cpp_source(name) || (is_python_source(name) && (shebang.empty() || has_cr));
    if (has_cr && !is_source) {
        throw Failure("cannot start " + visible(name) +
                      ": its #! line ends in CR, a Windows line end; save it with LF line ends");
    }

    Grader grader(settings, progress);
    Grade result = is_source ? grader.grade_source(command) : grader.grade_program(command);
    if (has_cr) result.findings.emplace_back("shebang-cr");
    return result;
}

}  // namespace barquitos

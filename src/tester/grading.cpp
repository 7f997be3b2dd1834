#include "tester/grading.hpp"

#include <chrono>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/messages.hpp"
#include "tester/report.hpp"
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

class Grader {
public:
    Grader(const TestSettings& settings, Sink& progress)
        : settings_(settings), words_(settings.words), progress_(progress) {}

    Grade grade_program(const std::vector<std::string>& command) {
        // LeakSanitizer would end a right program before its output is flushed.
        const std::string options = "detect_leaks=0:" + environment_variable("ASAN_OPTIONS");
        run_cases({{command, settings_.seconds, {{"ASAN_OPTIONS", options}}},
                   {},
                   words_,
                   settings_.edition});
        return result(failure_ ? "" : words_.line(messages::only_output));
    }

    Grade grade_source(const std::vector<std::string>& command) {
        show_progress(words_.text(messages::compiling));
        Build build(command[0], settings_.compiler);
        if (const std::optional<std::string> errors = build.compile(words_)) {
            const Verdict verdict = Verdict::compilation_error;
            return {verdict, verdict_name(words_, verdict) + '\n' + *errors, std::nullopt};
        }
        const auto solution_for = [&](Launch launch) {
            launch.command.insert(launch.command.end(), command.begin() + 1, command.end());
            return Solution(launch, build.source(), words_, settings_.edition);
        };
        run_cases(solution_for(build.launch(settings_.seconds)));
        if (is_python_source(command[0])) return result(failure_ ? "" : build.description(words_));

        show_progress(words_.text(messages::compiling));
        const CheckedBuild checked = build.checked(settings_.seconds);
        std::string notes = build.description(words_);
        if (checked.launch) {
            notes += run_checked_cases(solution_for(*checked.launch), join(checked.used, " "));
        }
        if (!checked.missing.empty()) {
            notes += words_.line(messages::checks_missing, join(checked.missing, " "));
        }
        return result(notes);
    }

    // One line on a terminal, rewritten in place.
    void show_progress(const std::string& text) {
        if (progress_.is_screen()) {
            progress_.write('\r' + std::string(progress_width_, ' ') + '\r' + text);
        }
        progress_width_ = text.size();
    }

private:
    void run_cases(Solution solution) {
        TestCases cases(settings_.seed);
        while (!failure_ && tried_ < settings_.cases) {
            show_progress(words_.text(messages::progress, ++tried_, settings_.cases));
            Trial trial = solution.run(cases.next());
            // One slow start may be the machine's doing.
            if (trial.verdict == Verdict::time_limit_exceeded) trial = solution.run(trial.problem);
            if (trial.verdict != Verdict::accepted) {
                failure_ = solution.smallest_failure(trial);
            } else if (trial.report.size() > remarks_.size()) {
                remarks_ = trial.report;
            }
        }
        edition_note_ = solution.edition_note();
    }

    // Only a fault that a check names counts: anything else may be the checks' own doing.
    // Returns what to say of a build that passes.
    std::string run_checked_cases(Solution solution, const std::string& checks) {
        if (failure_ && explain_failure(solution.run(failure_->problem))) return "";
        const auto deadline = std::chrono::steady_clock::now() + checked_time;
        TestCases cases(settings_.seed);
        std::uint64_t passed = 0;
        std::string warning;
        while (passed < std::min(settings_.cases, max_checked_cases) &&
               (passed < min_checked_cases || std::chrono::steady_clock::now() < deadline)) {
            show_progress(words_.text(messages::checked_progress, passed + 1));
            const Trial trial = solution.run(cases.next());
            if (trial.has_named_fault) {
                add_checked_failure(solution.smallest_failure(trial), passed + 1);
                return "";
            }
            if (trial.verdict >= Verdict::execution_error) break;
            if (trial.verdict != Verdict::accepted) {
                warning = words_.line(messages::checked_differs);
            }
            ++passed;
        }
        if (failure_) return "";
        if (passed == 0) return words_.line(messages::checks_missing, checks);
        return words_.line(messages::checks_ran, words_.count(passed, messages::cases), checks) +
               warning;
    }

    // From the checked build's run on the same input. Is there no more to look for?
    bool explain_failure(const Trial& checked) {
        if (checked.has_named_fault && failure_->has_crashed) {
            failure_->report = checked.report;  // the same crash, with its line
        } else if (checked.has_named_fault) {
            failure_->report += '\n' + fails_too() + checked.report;
        } else if (failure_->has_crashed && !failure_->has_named_fault) {
            failure_->report += words_.line(messages::maybe_out_of_memory);
        }
        return checked.has_named_fault || failure_->verdict >= Verdict::execution_error;
    }

    void add_checked_failure(Trial checked, std::uint64_t number) {
        checked.report += words_.line(messages::may_go_unnoticed);
        if (failure_) {
            failure_->report += '\n' + fails_too() + input_report(checked.problem) + checked.report;
        } else {
            failure_ = std::move(checked);
            tried_ = number;
        }
    }

    std::string fails_too() const {
        return words_.line(messages::fails_too, verdict_name(words_, Verdict::execution_error));
    }

    // Many shots share lines, so that the report fits a screen.
    std::string input_report(const Problem& problem) const {
        const std::size_t count = problem.shots.size();
        std::string text = words_.line(messages::input, words_.count(count, messages::shots)) +
                           input_text({problem.fleet, {}});
        for (std::size_t shown = 1; shown <= count; ++shown) {
            const bool ends_line = count <= 5 || shown % 20 == 0 || shown == count;
            text += cell_name(problem.shots[shown - 1]) + (ends_line ? '\n' : ' ');
        }
        return text + '\n';
    }

    Grade result(const std::string& notes) const {
        if (!failure_) {
            const std::string headline =
                words_.line(messages::passed, verdict_name(words_, Verdict::accepted),
                            words_.count(tried_, messages::cases), settings_.seed);
            return {Verdict::accepted, headline + remarks_ + notes + edition_note_, std::nullopt};
        }
        const std::string headline = words_.line(
            messages::failed, verdict_name(words_, failure_->verdict), tried_, settings_.seed);
        return {failure_->verdict,
                headline + '\n' + input_report(failure_->problem) + failure_->report + notes +
                    edition_note_,
                failure_->problem};
    }

    const TestSettings& settings_;
    const Translator& words_;
    Sink& progress_;
    std::size_t progress_width_ = 0;
    std::uint64_t tried_ = 0;
    std::optional<Trial> failure_;
    std::string remarks_;  // the longest that an accepted run gave
    std::string edition_note_;
};

}  // namespace

Grade grade(const std::vector<std::string>& command, const TestSettings& settings, Sink& progress) {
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

    const DeferredSignals deferred;  // so that the children and the temporary folder go first
    Grader grader(settings, progress);
    try {
        Grade result = is_source ? grader.grade_source(command) : grader.grade_program(command);
        grader.show_progress("");
        if (has_cr) result.report += settings.words.line(messages::shebang_has_cr);
        return result;
    } catch (const Failure&) {
        grader.show_progress("");
        throw;
    }
}

}  // namespace barquitos

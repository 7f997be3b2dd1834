// A solution under test: runs it on an input, and judges what it did.
#pragma once

#include <optional>
#include <string>

#include "platform/process.hpp"
#include "tester/inputs/problem.hpp"
#include "tester/run/error_log.hpp"
#include "tester/run/verdict.hpp"

namespace barquitos::tester {

// One run.
struct JudgedRun : Judgement {
    Problem problem;
    ProcessResult outcome;
    std::string errors;  // as much of its standard error as an ErrorLog keeps
};

// Have they the same verdict, and the same kind of fault on the same line?
bool fail_alike(const JudgedRun& one, const JudgedRun& other);

// A run passed its time limit while other solutions were being tested, so it proves nothing.
struct SlowUnderLoad {};

// Jutge.org's Python has these, besides the standard ones.
constexpr std::string_view judges_modules = "yogi easyinput pytokr";

// A source gets only the variables that a program needs to start and to find its modules. Others,
// such as PYTHONOPTIMIZE, could change its verdict.
Launch in_own_environment(Launch launch);

enum class Runtime { ready_built, cpp, python };

class Solution {
public:
    // Tests give a Starter of their own, whose programs run in memory.
    using Starter =
        std::function<std::unique_ptr<Process>(const Launch&, const std::string& input)>;

    struct Run {
        ProcessResult outcome;
        ErrorLog errors;
        std::optional<Finding> exception;  // of Python
        SolutionOutput output;
        std::optional<std::string> written_file;  // if it printed nothing
    };

    Solution(Runtime runtime, Launch launch, std::optional<Language> asked, bool is_under_load,
             Starter starter = start_process)
        : runtime_(runtime),
          launch_(std::move(launch)),
          starter_(std::move(starter)),
          asked_(asked),
          is_under_load_(is_under_load) {}

    // Any thread may call it. It throws Failure if the solution needs a module of Jutge.org's that
    // is not installed. The variables set the added code to work, so such a run gets more time.
    Run execute(const std::string& input, const Launch::Variables& variables = {}) const;
    JudgedRun judge(const Problem& problem, const Run& run);
    JudgedRun run(const Problem& problem) { return judge(problem, execute(input_text(problem))); }

    // Returns a run that fails alike on the fewest shots, and for which `keeps` holds if it is
    // given.
    JudgedRun smallest_failure(JudgedRun failure,
                               const std::function<bool(const JudgedRun&)>& keeps = {});

    // Naming a report's lines takes the sanitizers long, which is wasted if only the output
    // matters.
    Solution without_symbols() const;

    // Runs the failing input again, up to that byte of its output. It takes a Python source or a
    // checked build, and gives nothing unless the program prints the same bytes again.
    std::optional<LineNumber> line_that_prints(const JudgedRun& failure, std::size_t byte) const;

    // Another build of the same source, held to the same edition.
    Solution rebuilt_as(Launch launch) const;

    // The one that was asked for, or else the only one that its outputs have shown.
    std::optional<Language> edition() const { return asked_ || is_mixed_ ? asked_ : seen_; }
    Finding edition_note() const { return edition_finding(asked_, seen_); }
    Language judged_edition() const { return judged_language(asked_, seen_); }
    Runtime runtime() const { return runtime_; }
    // The runs of a ready-built program share a folder, and a class already uses every processor.
    bool may_run_in_parallel() const { return runtime_ != Runtime::ready_built && !is_under_load_; }

private:
    std::optional<Judgement> judge_ending(const Problem& problem, bool is_past_the_end,
                                          const Run& run) const;

    Runtime runtime_;
    Launch launch_;
    Starter starter_;
    std::optional<Language> asked_;
    std::optional<Language> seen_;
    bool is_mixed_ = false;
    bool is_under_load_;
};

}  // namespace barquitos::tester

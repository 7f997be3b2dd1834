#include "tester/grading.hpp"

#include <future>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/checking.hpp"
#include "tester/test_cases.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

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

// So that what a source writes replaces no file of the user's.
Launch in_scratch_folder(Launch launch, const TemporaryFolder& folder) {
    launch.folder = folder.make_folder("run");
    launch.limits.file_size = 16 * megabyte;
    return launch;
}

Results run_cases(Solution& solution, const TestSettings& settings, const Progress& progress) {
    Results results;
    TestCases cases(settings.seed, settings.input);
    while (!results.failure && results.tried < settings.cases) {
        progress(Stage::plain_case, ++results.tried);
        Trial trial = solution.run(cases.next());
        // One slow start may be the machine's doing.
        if (trial.verdict == Verdict::time_limit_exceeded) trial = solution.run(trial.problem);
        if (trial.verdict == Verdict::accepted) {
            add_new_kinds(results.remarks, trial.findings);
        } else {
            results.failure = solution.smallest_failure(trial);
        }
    }
    return results;
}

Grade grade_of(const Results& results, const Solution& solution) {
    Grade grade;
    grade.cases = results.tried;
    grade.findings = results.failure ? results.failure->findings : results.remarks;
    if (results.failure) {
        grade.verdict = results.failure->verdict;
        grade.cause = results.failure->cause();
        if (!results.failure->problem.fleet.empty()) {
            grade.findings[0].input = results.failure->problem;
        }
    }
    append(grade.findings, results.more_faults);
    grade.notes = results.notes;
    grade.coverage = results.coverage;
    grade.coverage.push_back(solution.edition_note());
    grade.edition = solution.edition();
    return grade;
}

Grade grade_program(const Words& command, const TestSettings& settings, const Progress& progress) {
    // LeakSanitizer would end a right program before its output is flushed.
    const std::string options =
        "detect_leaks=0:verify_asan_link_order=0:" + environment_variable("ASAN_OPTIONS");
    Launch launch = {command, settings.seconds, {{"ASAN_OPTIONS", options}}};
    // An executable Python file is a source too, unless it has arguments, which may name files.
    std::optional<TemporaryFolder> folder;
    if (is_python_source(command[0]) && command.size() == 1) {
        launch = in_scratch_folder(launch, folder.emplace());
    }
    Solution solution(launch, settings.edition, settings.is_under_load);
    Results results = run_cases(solution, settings, progress);
    if (!results.failure && !folder) results.coverage.emplace_back("only-output");
    return grade_of(results, solution);
}

Grade grade_source(const SourceFile& source, const Words& arguments, const TemporaryFolder& folder,
                   const TestSettings& settings, const Progress& progress) {
    progress(Stage::compiling, 0);
    BuildResult build =
        is_cpp_source(source.name)
            ? build_cpp(source, find_compiler(settings.compiler, folder), settings.seconds)
            : build_python(source, find_python(folder), settings.seconds);
    if (const auto* const error = std::get_if<CompileError>(&build)) {
        Grade grade;
        grade.verdict = Verdict::compilation_error;
        grade.cause = error->findings[0];
        grade.findings = error->findings;
        return grade;
    }
    auto& built = std::get<Built>(build);
    std::future<StudyBuild> study_build;
    if (built.checked) {
        study_build =
            std::async(std::launch::async, build_for_study, source, built.checked->compiler());
    }
    append(built.plain.command, arguments);
    Solution solution(in_scratch_folder(built.plain, folder), settings.edition,
                      settings.is_under_load);
    Results results = run_cases(solution, settings, progress);
    if (built.checked || !results.failure) results.coverage = built.notes;
    if (!built.checked) return grade_of(results, solution);

    progress(Stage::compiling, 0);
    const Study found = study(study_build.get(), solution,
                              results.failure ? results.failure->verdict : Verdict::accepted);
    check_further(results, {source, solution, found, *built.checked, settings, progress});
    if (results.failure && !results.failure->has("wrote-a-file")) {
        const std::optional<Finding> habit = habit_in(source, built.checked->compiler());
        if (habit) results.notes.push_back(*habit);
    }
    append(results.notes, found.notes);
    Grade grade = grade_of(results, solution);
    grade.has_typedef = found.has_typedef;
    grade.cost = found.cost;
    return grade;
}

}  // namespace

Grade grade(const Words& command, const TestSettings& settings, const Progress& progress) {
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
    if (!is_source) return grade_program(command, settings, progress);

    const Words arguments(command.begin() + 1, command.end());
    const auto skipped = std::find_if(arguments.begin(), arguments.end(), is_source_file);
    if (skipped != arguments.end()) {
        throw Failure(visible(*skipped) + " would only be an argument of " + visible(name) +
                      "; to test both, put them before --");
    }
    const TemporaryFolder folder;
    const SourceFile source = copy_source(name, folder);
    Grade result = grade_source(source, arguments, folder, settings, progress);
    result.source = source;
    if (has_cr) result.notes.emplace_back("shebang-cr");
    return result;
}

}  // namespace barquitos

#include "tester/grade/grade.hpp"

#include <future>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/compile/python_build.hpp"
#include "tester/compile/source_checks.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/grade/decision.hpp"
#include "tester/grade/efficiency.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

// The "#!" line of an executable script, or else nothing.
std::string shebang_of(const std::string& name) try {
    const std::optional<std::string> path = find_program(name, true);
    const std::string start = path ? read_file(*path, 1) : "";
    return starts_with(start, "#!") ? start.substr(0, start.find('\n')) : "";
} catch (const Failure&) {
    return "";  // a program may be executable and yet unreadable
}

// A CR after an option may do no harm, but after the interpreter it is part of its name.
bool is_spoilt_by_cr(const std::string& shebang) {
    return !shebang.empty() && shebang.back() == '\r' && !has_part(shebang, " -");
}

// The description of how it was built goes first, and the edition last.
Grade with_coverage(Grade grade, const Findings& build_notes, const Solution& solution) {
    grade.coverage.insert(grade.coverage.begin(), build_notes.begin(), build_notes.end());
    grade.coverage.push_back(solution.edition_note());
    grade.edition = solution.edition();
    return grade;
}

Solution solution_of(Runtime runtime, Launch launch, const TestSettings& settings) {
    append(launch.command, settings.arguments);
    return {runtime, launch, settings.edition, settings.is_under_load};
}

Grade grade_program(const std::string& path, const TestSettings& settings,
                    const Progress& progress) {
    // The program may be a Python script, or have been built with a sanitizer.
    Launch launch = {{path}, settings.seconds, python_variables(settings.seed)};
    for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "MSAN_OPTIONS", "TSAN_OPTIONS"}) {
        // LeakSanitizer would end a right program before its output is flushed.
        launch.environment.emplace_back(
            name, "detect_leaks=0:verify_asan_link_order=0:" + environment_variable(name) + ':' +
                      stamping_sanitizer_options());
    }
    Solution solution = solution_of(Runtime::ready_built, launch, settings);
    const Evidence evidence = gather_plain(solution, settings, progress);
    return with_coverage(decide(evidence),
                         evidence.plain ? Findings() : Findings{Finding(kinds::only_output)},
                         solution);
}

Grade grade_python(const SourceFile& source, const Python& python, const TemporaryFolder& folder,
                   const TestSettings& settings, const Progress& progress) {
    const Build built = build_python(source, python, folder, settings.seconds, settings.seed);
    if (!built.plain) {
        Grade refused = {{Verdict::compilation_error, built.errors}};
        refused.coverage = built.notes;
        return refused;
    }
    Solution solution = solution_of(Runtime::python, *built.plain, settings);
    Evidence evidence = gather_plain(solution, settings, progress);
    gather_from_python(evidence, solution, *built.plain, folder);
    evidence.source = source;
    const Grade grade = decide(evidence);
    require_new_enough(python, source, grade.findings);
    return with_coverage(grade, built.notes, solution);
}

// Unless an edition was asked for, the name of any of them will do.
std::optional<Finding> typedef_note(const Words& typedefs, std::optional<Language> asked,
                                    std::optional<Language> seen) {
    for (const Edition& edition : editions) {
        const bool is_defined = contains(typedefs, edition.board_name);
        if (is_defined && asked.value_or(edition.language) == edition.language) return std::nullopt;
    }
    const std::string wanted(edition_of(judged_language(asked, seen)).board_name);
    if (typedefs.empty()) return Finding(kinds::no_typedef, {wanted});
    return Finding(kinds::misnamed_typedef, {visible(typedefs[0]), wanted});
}

// What the run found stays, unless a warning says it too.
Grade refused(Grade grade, const Findings& warnings) {
    const auto is_said = [&](const Finding& finding) { return has_kind(warnings, *finding.kind); };
    erase_where(grade.suspects, is_said);
    erase_where(grade.notes, is_said);
    if (grade.verdict == Verdict::accepted || !is_said(grade.cause())) {
        grade.despite_warnings = {grade.verdict, grade.findings, grade.mistakes};
    }
    grade.verdict = Verdict::compilation_error;
    grade.findings = warnings;
    return grade;
}

Grade grade_cpp(const SourceFile& source, const CppCompiler& compiler, const TestSettings& settings,
                const Progress& progress) {
    Build built = build_cpp(source, compiler, settings.seconds);
    if (!built.plain) return {{Verdict::compilation_error, built.errors}};
    Solution solution = solution_of(Runtime::cpp, *built.plain, settings);
    std::future<CountingBuild> building =
        std::async(std::launch::async, [&] { return build_counting(source, compiler); });
    Evidence evidence = gather_plain(solution, settings, progress);
    const Judgement plain = {evidence.plain ? evidence.plain->verdict : Verdict::accepted, {}};

    progress(Stage::compiling, 0);
    const CountingBuild counting_build = building.get();
    const std::optional<CountingProgram>& counting = counting_build.program;
    Efficiency efficiency;
    if (counting && !plain.has_bad_ending()) {
        efficiency = measure_efficiency(solution.rebuilt_as(counting->launch));
    }
    evidence.uninitialised = counting_build.uninitialised;
    evidence.bare_arrays = bare_arrays_in(source);
    gather_checked(evidence, solution, *built.checked, efficiency.run_steps, settings, progress);
    const bool has_passed = !evidence.plain && !evidence.hidden;  // then a compiler's run is saved
    evidence.source = has_passed ? source : as_compiled(source, compiler);

    Grade grade = with_coverage(decide(evidence), built.notes, solution);
    if (counting) {
        const auto note = typedef_note(counting->board_typedefs, settings.edition, grade.edition);
        grade.has_typedef = !note;
        if (note) grade.notes.push_back(*note);
    }
    if (plain.has_right_answers()) {  // a search that is wrong has no cost worth knowing
        grade.cost = efficiency.cost;
        grade.notes.push_back(grade.cost ? efficiency_note(*grade.cost, *counting)
                                         : Finding(kinds::efficiency_not_measured));
    }
    return built.errors.empty() ? grade : refused(grade, built.errors);
}

Grade grade_source(const SourceFile& source, const std::string& shebang,
                   const TemporaryFolder& folder, const TestSettings& settings,
                   const Progress& progress) {
    progress(Stage::compiling, 0);
    StringSource bytes(source.text);
    if (const Encoding encoding = Decoder(bytes).encoding();
        encoding == Encoding::utf16_little_endian || encoding == Encoding::utf16_big_endian) {
        return {{Verdict::compilation_error, {Finding(kinds::source_encoding)}}};
    }
    if (is_cpp_source(source.name)) {
        return grade_cpp(source, find_compiler(settings.compiler, folder), settings, progress);
    }
    const Python python = find_python(words_of(shebang, "#!"), source, folder);
    return grade_python(source, python, folder, settings, progress);
}

}  // namespace

Grade grade(const std::string& name, const TestSettings& settings, const Progress& progress) {
    const Words& arguments = settings.arguments;
    if (has_part(name, " ") && kind_of_path(name) == PathKind::nothing && !find_program(name)) {
        throw Failure("cannot start " + visible(name) +
                      ": no file has that name, spaces and all; arguments go after --, as in: "
                      "python3 -- FILE");
    }
    const std::string shebang = shebang_of(name);
    const bool has_cr = is_spoilt_by_cr(shebang);
    // The arguments of an executable script may name files, so it then runs where it is.
    const bool runs_as_it_is =
        !shebang.empty() && !has_cr && (!arguments.empty() || !has_part(shebang, "py"));
    const bool is_source = is_cpp_source(name) || (is_python_source(name) && !runs_as_it_is);
    if (has_cr && !is_source) {
        throw Failure("cannot start " + visible(name) +
                      ": its #! line ends in CR, a Windows line end; save it with LF line ends");
    }
    if (!is_source && kind_of_path(name) == PathKind::regular_file && !find_program(name, true)) {
        throw Failure(
            "cannot test " + visible(name) + ": " +
            (is_one_of(extension_of(name), ".java .class")
                 ? "compile Java with javac, and then name its class, as in: barquitos test java "
                   "-- Main"
                 : "it is not an executable program, and the name of a source must end in "
                   ".cc, .cpp, .cxx or .py; a script can follow its interpreter, as in: sh -- "
                   "FILE"));
    }
    if (!is_source) return grade_program(name, settings, progress);

    const auto skipped = find_if(arguments, is_source_file);
    if (skipped != arguments.end()) {
        throw Failure(visible(*skipped) + " would only be an argument of " + visible(name) +
                      "; to test both, put them before --");
    }
    const TemporaryFolder folder;
    const SourceFile source = copy_source(name, folder);
    Grade result = grade_source(source, shebang, folder, settings, progress);
    result.source = source;
    if (has_cr) result.notes.emplace_back(kinds::shebang_cr);
    return result;
}

}  // namespace barquitos::tester

#include "tester/compile/python_build.hpp"

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/compile/added_files.hpp"
#include "tester/compile/compiler_messages.hpp"
#include "tester/findings/note_kinds.hpp"

namespace barquitos::tester {
namespace {

// What came with a version of Python, and the exceptions that the versions before it raise.
constexpr std::array<std::pair<int, std::string_view>, 3> novelties = {{
    {9,
     "'type' object is not subscriptable|'ABCMeta' object is not subscriptable|'removeprefix'|"
     "'removesuffix'|'cache' from|'functools'*'cache'|'lcm'|'Annotated'|'Literal'|'Final'"},
    {10,
     "for or:*'type'|for or:*GenericAlias'|'TypeAlias'|'TypeGuard'|"
     "'pairwise'|'bit_count'|zip() takes no keyword|argument 'slots'|argument 'kw_only'|"
     "'key' is an invalid keyword argument for bisect|'key' is an invalid keyword argument for "
     "insort"},
    {11, "'Self'|'Never'|'assert_never'|'StrEnum'|'cbrt'|'exp2'|'tomllib'|'ExceptionGroup'"},
}};

// Its name proves nothing, so it is run. It also gives its own path, because a launcher such as
// pyenv's takes several times as long as Python, on each of 500 runs.
std::optional<Python> identified(Words command, const TemporaryFolder& folder) try {
    const std::optional<std::string> path =
        command.empty() ? std::nullopt : find_program(command[0]);
    if (!path) return std::nullopt;
    command[0] = *path;
    const ToolResult result = Tool{command, folder, 20}.run(
        {"-X", "utf8", "-c", "import sys; print(sys.version_info[1], sys.executable)"});
    std::string_view answer = result.messages;
    const std::optional<int> minor = parse_integer<int>(take_word(answer));
    if (!result.succeeded || !minor) return std::nullopt;
    return Python{find_program(std::string(trimmed(take_line(answer)))).value_or(*path), *minor};
} catch (const Failure&) {
    return std::nullopt;
}

// The code runs as the source will: in its environment, and without the system's crash reporter.
bool can_run(const Python& python, const std::string& code, const TemporaryFolder& folder,
             const Limits& limits = {}) {
    const std::string path =
        folder.write("question.py", "import sys\nsys.excepthook = sys.__excepthook__\n" + code);
    StringSink ignored;
    return start_process(in_own_environment({{python.path, path}, 20, {}, limits}))
        ->wait(ignored)
        .succeeded();
}

// Can it import those of Jutge.org's modules that the source imports?
bool has_modules(const Python& python, const SourceFile& source, const TemporaryFolder& folder) {
    std::string imports;
    for (const std::string& name : words_of(judges_modules)) {
        if (source.find(replace_all(" import* @ | from @ ", "@", name))) {
            imports += "import " + name + '\n';
        }
    }
    return imports.empty() || can_run(python, imports, folder);
}

Finding version_note(const Python& python) {
    return python.minor == Python::judges_minor ? Finding(kinds::ran_python)
                                                : Finding(kinds::other_python, {python.version()});
}

// An older Python stops at a match statement, so it can say nothing of the lines from there on.
bool has_newer_syntax(const Python& python, const SourceFile& source, LineNumber line) {
    const bool is_past_a_match =
        matches(tokens_in(join(source.code_lines, "\n")), " match *: case ") &&
        source.find(" match ") <= line;
    const Statement code = source.statement_at(line, 0);
    return (python.minor < 8 && has_part(source.code(line), ":=")) ||
           (python.minor < 10 && is_past_a_match) ||
           (python.minor < 11 &&
            (has_part(code.after, " except * ") || has_part(code.after, "[ * ")));
}

}  // namespace

Python find_python(const Words& named, const SourceFile& source, const TemporaryFolder& folder) {
    std::optional<Python> best;
    std::tuple<bool, bool, int> best_merits;  // the weightiest first
    for (const Words& command : {named, {"python3"}, {"python3.11"}, {"python"}, {"py"}}) {
        const std::optional<Python> python = identified(command, folder);
        if (!python) continue;
        const bool can_import = has_modules(*python, source, folder);
        const bool is_wanted = python->minor == Python::judges_minor ||
                               (command == named && python->minor > Python::judges_minor);
        if (can_import && is_wanted) return *python;
        const std::tuple merits(can_import, is_wanted,
                                std::min(python->minor, Python::judges_minor));
        if (best && merits <= best_merits) continue;
        best = python;
        best_merits = merits;
    }
    if (best) return *best;
    throw Failure(
        "found no Python 3 that works, as python3, python3.11, python or py; install Python 3.11");
}

Launch::Variables python_variables(Seed seed) {
    return {{"PYTHONHASHSEED", std::to_string(seed % UINT32_MAX)},
            {"PYTHONIOENCODING", "utf-8"},
            {"PYTHONWARNINGS", "ignore::SyntaxWarning"},
            {"PYTHON_COLORS", "0"}};
}

Build build_python(const SourceFile& source, const Python& python, const TemporaryFolder& folder,
                   double seconds, Seed seed) {
    const std::string compiled = folder.path("solution.pyc");
    // With -I, a student's other exercise, such as token.py, is not taken for a standard module.
    const ToolResult check =
        Tool{{python.path}, folder}.run({"-I", added_path(folder, "compile_as_judge.py"),
                                         source.copy, folder.path("refusal"), compiled});
    if (!check.succeeded) {
        throw Failure(visible(python.path) + " cannot check a source; install Python 3.11 again");
    }
    if (const std::string refusal = read_file(folder.path("refusal"), megabyte); !refusal.empty()) {
        const Finding error = not_a_source(source).value_or(python_error(refusal, source));
        require_new_enough(python, source, {error});
        return {{error}, {version_note(python)}};
    }
    const std::string users_path = environment_variable("PYTHONPATH");
    const std::string file = kind_of_path(compiled) == PathKind::nothing ? source.copy : compiled;
    Launch plain = {{python.path, file}, seconds, python_variables(seed)};
    plain.environment.emplace_back(
        "PYTHONPATH", folder.path("barquitos") +
                          (users_path.empty() ? "" : (is_windows ? ';' : ':') + users_path));
    plain.limits.data = 512 * megabyte;

    Findings notes = {version_note(python)};
    if (can_run(python, "bytes(600 << 20)", folder, plain.limits)) {
        notes.push_back(Finding(kinds::no_memory_limit, {"512"}));
    }
    return {{}, notes, plain};
}

Launch watched_by(const std::string& watcher, Launch plain, const TemporaryFolder& folder) {
    plain.command = {plain.command[0], added_path(folder, watcher)};
    return plain;
}

void require_new_enough(const Python& python, const SourceFile& source, const Findings& errors) {
    for (const Finding& error : errors) {
        if (!error.line || error.quoted.empty()) continue;
        const std::string& said = error.quoted[0];
        const std::string without_bar = replace_all(said, "|", "or");  // no pattern can hold one
        bool is_newer =
            has_part(said, "SyntaxError") && has_newer_syntax(python, source, *error.line);
        for (const auto& [minor, exceptions] : novelties) {
            is_newer = is_newer || (python.minor < minor && matches(without_bar, exceptions));
        }
        if (!is_newer) continue;
        throw Failure(
            visible(source.name) + ':' + std::to_string(*error.line) + ": Python " +
            python.version() + " is too old for this line, and Jutge.org has 3.11\n  " +
            visible(said) +
            "\nInstall Python 3.11 (on a Mac: brew install python@3.11), and test again.");
    }
}

}  // namespace barquitos::tester

#include "tester/compile/toolchain.hpp"

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/findings/patterns.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// $CXX may have arguments, as in "ccache g++".
Words compiler_command() {
    const std::string variable(trimmed(environment_variable("CXX")));
    for (const std::string& command : variable.empty() ? Words{"g++", "c++"} : Words{variable}) {
        Words words = find_program(command) ? Words{command} : words_of(command);
        if (const std::optional<std::string> path = find_program(words[0])) {
            words[0] = *path;
            return words;
        }
    }
    throw Failure("found no C++ compiler" +
                  (variable.empty() ? "" : " called " + in_quotes(variable) + " ($CXX)") +
                  "; install g++ (Debian, Ubuntu: apt install g++; macOS: xcode-select --install; "
                  "Windows: MinGW-w64)");
}

}  // namespace

// Its messages are in English, which the patterns of the findings are written in.
std::unique_ptr<Process> Tool::start(const Words& arguments) const {
    Launch launch = {
        command, seconds, {{"TMPDIR", folder.path("")}, {"LC_ALL", "C.UTF-8"}, {"LANGUAGE", ""}}};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    launch.limits.file_size = 160 * megabyte;  // a larger program could not run in 128 MB
    return start_process(launch);
}

ToolResult Tool::finish(Process& process) const {
    StringSink errors;
    const ProcessResult outcome = process.wait(errors);
    const std::string name = visible(command[0]);
    if (outcome.end == ProcessResult::End::timed_out) {
        throw Failure(name + " did not finish within " + std::to_string(static_cast<int>(seconds)) +
                      " seconds; the machine may be too busy, so try again");
    }
    // Without the folder's name, which could be taken for part of a message.
    const std::string messages =
        replace_all(outcome.output + errors.text + outcome.crash, folder.path(""), "");
    if (matches(messages, "No space left on device|Disk quota exceeded")) {
        throw Failure(
            "the temporary folder is full; free some space, or set TMPDIR to another folder");
    }
    if (matches(messages, "memory exhausted|: out of memory|Killed signal|command: Killed")) {
        throw Failure(name + " ran out of memory; close other programs and try again");
    }
    // Only g++ curls its quotes.
    return {outcome.succeeded(), replace_all(replace_all(messages, "‘", "'"), "’", "'")};
}

// The user's $CXX may turn sanitizers on. Ubuntu turns on two more checks that Jutge.org lacks.
std::unique_ptr<Process> CppCompiler::start(Words arguments, const std::string& output) const {
    arguments.insert(arguments.begin(), {std::string(imitated.standard), "-D_JUDGE_", "-DNDEBUG",
                                         "-fno-sanitize=all", "-U_FORTIFY_SOURCE"});
    arguments.insert(arguments.end(),
                     {"-Wno-format-security", "-fdiagnostics-color=never",
                      is_clang ? "-fno-caret-diagnostics" : "-fno-diagnostics-show-caret",
                      is_clang ? "-ferror-limit=20" : "-fmax-errors=20", "-idirafter",
                      tool.folder.path("include"), "-o", tool.folder.path(output)});
    // Columns must count bytes, or a tab or an accent earlier in the line would move them.
    if (!is_clang && version >= 11) arguments.emplace_back("-fdiagnostics-column-unit=byte");
    // Otherwise an error's notes come as a list with bullets, and without the word "note".
    if (!is_clang && version >= 16) arguments.emplace_back("-fno-diagnostics-show-nesting");
    if (is_windows) arguments.emplace_back("-static");  // or a missing DLL would look like a crash
    return tool.start(arguments);
}

// Its name proves nothing: a Mac's g++ is clang.
CppCompiler find_compiler(const Compiler& imitated, const TemporaryFolder& folder) {
    const Tool tool = {compiler_command(), folder};
    const std::string question = folder.write(
        "identify.cc", "#include <cstddef>\n__clang_major__ __GNUC__ _LIBCPP_VERSION\n");
    const ToolResult result = tool.run({"-E", "-P", question, "-o", folder.path("identity")});
    if (!result.succeeded || kind_of_path(folder.path("identity")) == PathKind::nothing) {
        fail_as_broken(tool, result.messages);
    }
    const Words words = words_of(read_file(folder.path("identity"), 16 * megabyte));
    if (words.size() < 3) fail_as_broken(tool, result.messages);
    const auto number = [&](int from_end) { return parse_integer<int>(words.end()[-from_end]); };
    const std::string library(trimmed(tool.run({"-print-file-name=libstdc++.a"}).messages));
    return {tool,
            imitated,
            number(3).has_value(),
            number(3).value_or(number(2).value_or(0)),
            number(1).value_or(0),
            !number(1) && kind_of_path(library) == PathKind::regular_file};
}

void fail_as_broken(const Tool& compiler, std::string_view messages) {
    const Words lines = split(messages, '\n');
    const auto error =
        find_if(lines, [](const std::string& line) { return has_part(line, "error: "); });
    throw Failure(
        visible(compiler.command[0]) +
        " cannot build even an empty C++ program for the test; install g++, or set CXX\n  " +
        visible(trimmed(error != lines.end() ? *error : take_line(messages))));
}

}  // namespace barquitos::tester

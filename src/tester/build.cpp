#include "tester/build.hpp"

#include <algorithm>
#include <filesystem>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "text/decoder.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t max_memory = 512U << 20U;
constexpr double max_compile_seconds = 120;

// No sanitizer sees into a vector<bool>; libstdc++'s debug mode does.
constexpr const char* debug_mode = "-D_GLIBCXX_DEBUG";
constexpr const char* address_sanitizer = "-fsanitize=address";
constexpr const char* undefined_sanitizer = "-fsanitize=undefined";

// What Jutge.org's appended code does before main. The probe shows that a checked build starts.
constexpr std::string_view start_up_code = R"(#include <csignal>
#include <cstdlib>
#include <iostream>
static struct StartUp {
    StartUp() {
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
#ifdef _WIN32
        std::signal(SIGABRT, [](int) { __builtin_trap(); });
#endif
        if (!std::getenv("BARQUITOS_PROBE")) return;
#ifdef __GLIBCXX__
        std::cout << "libstdc++";
#endif
        std::exit(0);
    }
} start_up;
)";

std::string extension_of(const std::string& path) {
    return to_lower(std::filesystem::u8path(path).extension().u8string());
}

// $CXX may have arguments, as in "ccache g++".
Words find_compiler() {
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

Words find_python() {
    const std::optional<std::string> path = find_program("python3");
    if (!path) throw Failure("found no python3; install Python 3");
    return {*path};
}

Words checked_flags(Words checks) {
    checks.insert(checks.end(), {"-w", "-g1", "-fno-sanitize-recover=all"});
    return checks;
}

bool succeeds(Process& process) {
    StringSink ignored;
    return process.wait(ignored).succeeded();
}

// The tool's own temporary files go into our folder, in case it is killed.
Launch tool_launch(Words tool, const Words& arguments, const TemporaryFolder& folder) {
    tool.insert(tool.end(), arguments.begin(), arguments.end());
    return {tool, max_compile_seconds, {{"TMPDIR", folder.path("")}, {"LC_ALL", "C"}}};
}

struct CppCompiler {
    // Jutge.org compiles twice: alone, and then with its code appended. Linking that code does
    // both.
    std::unique_ptr<Process> start(const std::string& file, Words flags,
                                   const std::string& program) const {
        flags.insert(flags.end(), {std::string(compiler.standard), "-D_JUDGE_", "-DNDEBUG",
                                   folder.path("start_up.cc"), file, "-o", folder.path(program)});
        return start_process(tool_launch(tool, flags, folder));
    }

    Words tool;
    Compiler compiler;
    const TemporaryFolder& folder;
};

// Checks cost time and memory, which the plain build has judged. AddressSanitizer reserves
// terabytes of addresses, so it keeps to a limit of its own.
Launch checked_launch(const TemporaryFolder& folder, const Words& checks, double seconds) {
    const bool has_own_limit = std::count(checks.begin(), checks.end(), address_sanitizer) > 0;
    return {
        {folder.path("checked.exe")},
        seconds + 3,
        {{"ASAN_OPTIONS",
          "handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1:hard_rss_limit_mb=1024"},
         {"UBSAN_OPTIONS", "print_stacktrace=1"}},
        has_own_limit ? 0 : 2 * max_memory};
}

CheckedBuild finish_checked_build(Process& compilation, const CppCompiler& cpp,
                                  const std::string& file, double seconds) {
    bool has_libstdcxx = false;
    const auto starts = [&](const Words& checks) {
        Launch probe = checked_launch(cpp.folder, checks, 2);
        probe.environment.emplace_back("BARQUITOS_PROBE", "1");
        StringSink ignored;
        const Outcome outcome = start_process(probe)->wait(ignored);
        has_libstdcxx = !outcome.output.empty();
        return outcome.succeeded();
    };
    const auto works = [&](const std::string& source, const Words& checks) {
        return succeeds(*cpp.start(source, checked_flags(checks), "checked.exe")) && starts(checks);
    };
    const Words all = {debug_mode, address_sanitizer, undefined_sanitizer};
    Words checks = all;
    if (!succeeds(compilation) || !starts(all)) {
        const auto fails_alone = [&](const std::string& check) {
            return !works(cpp.folder.path("empty.cc"), {check});
        };
        checks.erase(std::remove_if(checks.begin(), checks.end(), fails_alone), checks.end());
        if (!works(file, checks)) checks.clear();
    }
    CheckedBuild build;
    for (const std::string& check : all) {
        const bool is_used = std::count(checks.begin(), checks.end(), check) > 0 &&
                             (check != debug_mode || has_libstdcxx);
        (is_used ? build.used : build.missing).push_back(check);
    }
    if (!build.used.empty()) build.launch = checked_launch(cpp.folder, checks, seconds);
    return build;
}

CompileError explain_refusal(const std::string& errors, const CppCompiler& cpp,
                             const SourceFile& source) {
    const auto compiles = [&](const std::string& file) {
        return succeeds(*cpp.start(file, {"-w"}, "plain.exe"));
    };
    const Finding refusal = compiler_errors(errors, source);
    if (cpp.compiler.refuses_warnings && compiles(source.copy)) {
        return {{refusal, Finding("only-warnings")}};
    }
    if (!compiles(cpp.folder.path("empty.cc"))) {
        std::string message = visible(cpp.tool[0]) +
                              " cannot build even an empty C++ program; install g++, or set CXX\n";
        for (const std::string& line : refusal.quoted) message += "  " + visible(line) + '\n';
        throw Failure(message);
    }
    StringSource bytes(source.text);
    const bool is_utf16 = Decoder(bytes).encoding() >= Encoding::utf16_little_endian;
    return {{is_utf16 ? Finding("source-encoding") : refusal}};
}

}  // namespace

bool is_cpp_source(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".cc" || extension == ".cpp" || extension == ".cxx";
}

bool is_python_source(const std::string& path) { return extension_of(path) == ".py"; }

SourceFile copy_source(const std::string& path, const TemporaryFolder& folder) {
    SourceFile source = {path, folder.path(is_cpp_source(path) ? "solution.cc" : "solution.py"),
                         read_file(path, 16U << 20U)};
    File(source.copy, File::Mode::create_new).write(source.text);
    return source;
}

BuildResult build_python(const SourceFile& source, const TemporaryFolder& folder, double seconds) {
    const Words python = find_python();
    StringSink errors;
    const Launch check = tool_launch(python, {"-m", "py_compile", source.copy}, folder);
    if (!start_process(check)->wait(errors).succeeded() || !errors.text.empty()) {
        return CompileError{{compiler_errors(errors.text, source)}};
    }
    return Built{{{python[0], source.copy}, seconds, {}, max_memory}, Finding("ran-python")};
}

BuildResult build_cpp(const SourceFile& source, const TemporaryFolder& folder,
                      const Compiler& compiler, double seconds) {
    const CppCompiler cpp = {find_compiler(), compiler, folder};
    File(folder.path("start_up.cc"), File::Mode::create_new).write(start_up_code);
    File(folder.path("empty.cc"), File::Mode::create_new).write("int main() {}\n");
    std::shared_ptr<Process> checked =
        cpp.start(source.copy, checked_flags({debug_mode, address_sanitizer, undefined_sanitizer}),
                  "checked.exe");
    Words flags = {"-O2"};
    if (compiler.refuses_warnings) {
        flags.insert(flags.end(), {"-Wall", "-Wextra", "-Werror", "-Wno-sign-compare", "-Wshadow"});
    }
    StringSink errors;
    if (!cpp.start(source.copy, flags, "plain.exe")->wait(errors).succeeded()) {
        checked.reset();
        return explain_refusal(errors.text, cpp, source);
    }
    const std::string tool = visible(std::filesystem::u8path(cpp.tool[0]).filename().u8string());
    return Built{{{folder.path("plain.exe")}, seconds, {}, max_memory},
                 Finding("built-as", {tool, std::string(compiler.name)}),
                 [checked, cpp, file = source.copy, seconds] {
                     return finish_checked_build(*checked, cpp, file, seconds);
                 }};
}

}  // namespace barquitos

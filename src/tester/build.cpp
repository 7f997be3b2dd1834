#include "tester/build.hpp"

#include <algorithm>

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/messages.hpp"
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
    return to_lower(path.substr(std::min(path.rfind('.'), path.size())));
}

// $CXX may have arguments, as in "ccache g++".
Words find_compiler() {
    const std::string variable(trimmed(environment_variable("CXX")));
    for (const std::string& command : variable.empty() ? Words{"g++", "c++"} : Words{variable}) {
        Words words = find_program(command) ? Words{command} : split(command, ' ');
        words.erase(std::remove(words.begin(), words.end(), ""), words.end());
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

}  // namespace

bool is_cpp_source(const std::string& path) {
    const std::string extension = extension_of(path);
    return extension == ".cc" || extension == ".cpp" || extension == ".cxx";
}

bool is_python_source(const std::string& path) { return extension_of(path) == ".py"; }

Build::Build(const std::string& path, const Compiler& compiler)
    : compiler_(compiler),
      source_{path, folder_.path(is_cpp_source(path) ? "solution.cc" : "solution.py"),
              read_file(path, 16U << 20U)} {
    tool_ = is_cpp_source(path) ? find_compiler() : find_python();
    File(source_.copy, File::Mode::create_new).write(source_.text);
    File(folder_.path("start_up.cc"), File::Mode::create_new).write(start_up_code);
    File(folder_.path("empty.cc"), File::Mode::create_new).write("int main() {}\n");
}

std::optional<std::string> Build::compile(const Translator& words) {
    StringSink errors;
    if (is_python_source(source_.name)) {
        const Outcome outcome =
            start_process(tool_launch({"-m", "py_compile", source_.copy}))->wait(errors);
        if (outcome.succeeded() && errors.text.empty()) return std::nullopt;
        return compiler_errors(errors.text, source_);
    }
    checked_compilation_ = start_process(compilation(
        source_.copy, checked_flags({debug_mode, address_sanitizer, undefined_sanitizer}),
        "checked.exe"));
    Words flags = {"-O2"};
    if (compiler_.refuses_warnings) {
        flags.insert(flags.end(), {"-Wall", "-Wextra", "-Werror", "-Wno-sign-compare", "-Wshadow"});
    }
    if (start_process(compilation(source_.copy, flags, "plain.exe"))->wait(errors).succeeded()) {
        return std::nullopt;
    }

    checked_compilation_.reset();
    const auto compiles = [&](const std::string& file) {
        return succeeds(*start_process(compilation(file, {"-w"}, "plain.exe")));
    };
    const std::string report = compiler_errors(errors.text, source_);
    if (compiler_.refuses_warnings && compiles(source_.copy)) {
        return report + words.line(messages::only_warnings);
    }
    if (!compiles(folder_.path("empty.cc"))) {
        throw Failure(visible(tool_[0]) +
                      " cannot build even an empty C++ program; install g++, or set CXX\n" +
                      report);
    }
    StringSource bytes(source_.text);
    const bool is_utf16 = Decoder(bytes).encoding() >= Encoding::utf16_little_endian;
    return is_utf16 ? words.line(messages::source_is_utf16) : report;
}

Launch Build::launch(double seconds) const {
    const Words command = is_cpp_source(source_.name) ? Words{folder_.path("plain.exe")}
                                                      : Words{tool_[0], source_.copy};
    return {command, seconds, {}, max_memory};
}

std::string Build::description(const Translator& words) const {
    if (is_python_source(source_.name)) return words.line(messages::ran_python);
    return words.line(messages::built_as,
                      visible(tool_[0].substr(tool_[0].find_last_of("/\\") + 1)), compiler_.name);
}

CheckedBuild Build::checked(double seconds) {
    const Words all = {debug_mode, address_sanitizer, undefined_sanitizer};
    Words checks = all;
    if (!succeeds(*checked_compilation_) || !checked_program_starts(all)) {
        const auto fails_alone = [&](const std::string& check) {
            return !try_checks(folder_.path("empty.cc"), {check});
        };
        checks.erase(std::remove_if(checks.begin(), checks.end(), fails_alone), checks.end());
        if (!try_checks(source_.copy, checks)) checks.clear();
    }
    CheckedBuild build;
    for (const std::string& check : all) {
        const bool works = std::count(checks.begin(), checks.end(), check) > 0 &&
                           (check != debug_mode || has_libstdcxx_);
        (works ? build.used : build.missing).push_back(check);
    }
    if (!build.used.empty()) build.launch = checked_launch(checks, seconds);
    return build;
}

// The tool's own temporary files go into our folder, in case it is killed.
Launch Build::tool_launch(const Words& arguments) const {
    Launch launch = {tool_, max_compile_seconds, {{"TMPDIR", folder_.path("")}, {"LC_ALL", "C"}}};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    return launch;
}

// Jutge.org compiles twice: alone, and then with its code appended. Linking that code does both.
Launch Build::compilation(const std::string& file, Words flags, const std::string& program) const {
    flags.insert(flags.end(), {std::string(compiler_.standard), "-D_JUDGE_", "-DNDEBUG",
                               folder_.path("start_up.cc"), file, "-o", folder_.path(program)});
    return tool_launch(flags);
}

// Checks cost time and memory, which the plain build has judged. AddressSanitizer reserves
// terabytes of addresses, so it keeps to a limit of its own.
Launch Build::checked_launch(const Words& checks, double seconds) const {
    const bool has_own_limit = std::count(checks.begin(), checks.end(), address_sanitizer) > 0;
    return {
        {folder_.path("checked.exe")},
        seconds + 3,
        {{"ASAN_OPTIONS",
          "handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1:hard_rss_limit_mb=1024"},
         {"UBSAN_OPTIONS", "print_stacktrace=1"}},
        has_own_limit ? 0 : 2 * max_memory};
}

bool Build::try_checks(const std::string& file, const Words& checks) {
    return succeeds(*start_process(compilation(file, checked_flags(checks), "checked.exe"))) &&
           checked_program_starts(checks);
}

bool Build::checked_program_starts(const Words& checks) {
    Launch probe = checked_launch(checks, 2);
    probe.environment.emplace_back("BARQUITOS_PROBE", "1");
    StringSink ignored;
    const Outcome outcome = start_process(probe)->wait(ignored);
    has_libstdcxx_ = !outcome.output.empty();
    return outcome.succeeded();
}

}  // namespace barquitos

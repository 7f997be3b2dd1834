#include "tester/compile/plain_build.hpp"

#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/compile/added_files.hpp"
#include "tester/compile/compiler_messages.hpp"
#include "tester/compile/source_checks.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

constexpr std::size_t cpp_memory = 128 * megabyte;

// These make up the <bits/stdc++.h> that only libstdc++ has.
constexpr std::string_view all_standard_headers =
    "algorithm any array bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits "
    "clocale cmath complex csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque "
    "exception forward_list fstream functional initializer_list iomanip iostream iterator limits "
    "list locale map memory numeric optional queue random regex set sstream stack stdexcept string "
    "string_view tuple type_traits typeinfo unordered_map unordered_set utility valarray variant "
    "vector";

// Jutge.org runs g++ 12. Any other compiler refuses only the warnings that g++ 12 gives too, and
// that need no guess of the optimiser's. proved_under_p1 weighs a few more, one by one.
Words p1_flags(const CppCompiler& compiler) {
    const std::string gcc = "-Wall -Wextra -Wno-sign-compare -Wshadow ";
    if (!compiler.is_clang && compiler.version == 12) return words_of(gcc + "-Werror");
    std::string refused =
        "unused-variable unused-parameter unused-value shadow return-type parentheses "
        "misleading-indentation empty-body reorder switch multichar ";
    refused += compiler.is_clang
                   ? "unused-local-typedef shadow-field-in-constructor c++11-narrowing"
                   : "unused-local-typedefs unused-function narrowing bool-compare char-subscripts "
                     "type-limits implicit-fallthrough sequence-point comment";
    Words flags = words_of(
        compiler.is_clang
            ? "-Wno-unused-const-variable -Wno-parentheses-equality "
              "-Wno-overloaded-shift-op-parentheses -Wuninitialized "
              "-Wno-uninitialized-const-reference -Wtautological-constant-out-of-range-compare"
            : gcc);
    for (const std::string& name : words_of(refused)) {
        flags.insert(flags.begin(), "-Werror=" + name);
    }
    return flags;
}

// `arguments` name the code.
ToolResult compile_plain(Words arguments, const CppCompiler& compiler) {
    arguments.emplace_back("-O2");
    // To g++, a no-break space is an error.
    if (compiler.is_clang) append(arguments, {"-Wno-everything", "-Werror=unicode-whitespace"});
    if (compiler.imitated.refuses_warnings) append(arguments, p1_flags(compiler));
    // Loading the shared library would take longer than each of the 500 runs itself.
    if (compiler.has_static_library) append(arguments, {"-static-libstdc++", "-static-libgcc"});
    if (is_windows) arguments.push_back("-Wl,--stack," + std::to_string(cpp_memory));
    return compiler.run(arguments, "plain.exe");
}

// Writes the text with our code around it, and returns the arguments that name it all.
Words with_added_code(const std::string& text, bool may_read_on, const TemporaryFolder& folder) {
    std::string all_headers;
    for (const std::string& header : words_of(all_standard_headers)) {
        all_headers += replace_all("#if __has_include(<@>)\n#include <@>\n#endif\n", "@", header);
    }
    folder.write("include/bits/stdc++.h", all_headers);
    const std::string parameter =
        "\n\n#define BARQUITOS_MAY_READ_ON " + std::to_string(may_read_on ? 1 : 0);
    return {
        "-include", added_path(folder, "prepended.h"),
        folder.write("solution.cc", text + parameter + "\n#include \"barquitos/appended.h\"\n")};
}

// What fails around a program that does nothing is no fault of the student's.
void require_working(const CppCompiler& compiler) {
    const ToolResult result =
        compile_plain(with_added_code("int main() {}", false, compiler.tool.folder), compiler);
    if (!result.succeeded) fail_as_broken(compiler.tool, result.messages);
}

// Jutge.org compiles the source alone, and then with its code appended. Only a failure needs both.
Findings explain_refusal(const std::string& messages, const SourceFile& source,
                         const CppCompiler& compiler) {
    ToolResult alone = {false, messages};
    const bool is_in_source = are_all_in_source(messages, source);
    if (!is_in_source) require_working(compiler);
    compiler.tool.folder.write("solution.cc", source.text);
    if (!is_in_source) alone = compile_plain({source.copy}, compiler);
    if (alone.succeeded) return {name_clash(messages, source)};
    Findings errors = compile_errors(alone.messages, source);
    if (!compiler.is_clang || !errors[0].is(kinds::compile_error)) return errors;
    return {errors[0], Finding(kinds::refused_by_clang)};
}

// A fault that is only a warning here, and that g++ 12 would refuse: a chain such as 0 <= i < 10,
// a text in single quotes, or a proved read of an uninitialised variable.
std::optional<Finding> proved_under_p1(const std::string& messages, const SourceFile& source,
                                       const CppCompiler& compiler) {
    if (!compiler.imitated.refuses_warnings) return std::nullopt;
    for (const Diagnostic& warning : diagnostics_in(messages)) {
        const Finding cause = cause_of(warning, source);
        if (cause.is(kinds::chained_comparison) || cause.is(kinds::text_in_single_quotes)) {
            return cause;
        }
    }
    const Findings found = uninitialised_variables(messages, source);
    return !found.empty() && found[0].fails() ? std::optional(found[0]) : std::nullopt;
}

// Under P1++, another g++ may warn of something that would or would not be CE on Jutge.org.
Findings build_notes(const std::string& messages, const CppCompiler& compiler) {
    const std::string version = std::to_string(compiler.version);
    Findings notes = {Finding(compiler.is_clang ? kinds::built_with_clang : kinds::built_as,
                              {version, std::string(compiler.imitated.name)})};
    const std::vector<Diagnostic> warnings = diagnostics_in(messages);
    if (!compiler.is_clang && compiler.imitated.refuses_warnings && !warnings.empty() &&
        warnings[0].line) {
        notes.push_back(Finding(kinds::other_warning, {version}, warnings[0].line));
        notes.back().quoted = {warnings[0].headline};
    }
    return notes;
}

// A program that compiled may still be unable to start here, for want of a library or a permission.
bool has_memory_limit(const Launch& plain) {
    if (!find_program(plain.command[0])) {
        throw Failure("no program may run in the temporary folder; set TMPDIR to another folder");
    }
    StringSink errors;
    const ProcessResult outcome = probe(plain, "memory", errors);
    if (outcome.end == ProcessResult::End::exited && outcome.status != 0) {
        throw Failure("the compiler's programs cannot start on this machine: " +
                      visible(trimmed(errors.text)));
    }
    return outcome.output != "unlimited";
}

}  // namespace

bool is_cpp_source(const std::string& path) {
    return is_one_of(extension_of(path), ".cc .cpp .cxx");
}

bool is_python_source(const std::string& path) { return extension_of(path) == ".py"; }

SourceFile copy_source(const std::string& path, const TemporaryFolder& folder) {
    const std::string text = read_file(path, 16 * megabyte);
    write_added_files(folder);
    return {path, folder.write(is_cpp_source(path) ? "solution.cc" : "solution.py", text), text};
}

Build build_cpp(const SourceFile& source, const CppCompiler& compiler, double seconds) {
    const Words files =
        with_added_code(source.text, !checks_its_reads(source), compiler.tool.folder);
    std::optional<CheckedBuilder> checked(std::in_place, compiler, files, seconds);
    ToolResult result = compile_plain(files, compiler);
    CppCompiler last_used = compiler;
    Findings warnings;
    // A source with only warnings is built again, to be run. The linker may then refuse it.
    if (!result.succeeded && are_only_warnings(result.messages)) {
        warnings = compile_errors(result.messages, source);
        last_used.imitated.refuses_warnings = false;
        result = compile_plain(files, last_used);
    } else if (const auto proved = proved_under_p1(result.messages, source, compiler)) {
        warnings = {*proved};
    }
    if (!result.succeeded) {
        checked.reset();
        return {explain_refusal(result.messages, source, last_used)};
    }
    Launch plain = {{compiler.tool.folder.path("plain.exe")}, seconds};
    plain.limits.address_space = plain.limits.stack = cpp_memory;
    Findings notes = build_notes(warnings.empty() ? result.messages : "", compiler);
    if (!has_memory_limit(plain)) notes.push_back(Finding(kinds::no_memory_limit, {"128"}));
    return {warnings, notes, plain, std::move(checked)};
}

}  // namespace barquitos::tester

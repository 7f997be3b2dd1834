#include "tester/compile/counting_build.hpp"

#include <set>

#include "tester/compile/added_files.hpp"
#include "tester/compile/checked_build.hpp"
#include "tester/compile/compiler_messages.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

// g++ sees that a variable has no value only while it optimises, and only if it is kept from
// giving it any value that suits. clang must inline, or libc++'s steps would hide the student's.
constexpr std::string_view gcc_flags =
    "-O1 -fno-tree-ccp -fno-inline -Wuninitialized -Wmaybe-uninitialized";
constexpr std::string_view clang_flags =
    "-O1 -fno-unroll-loops -Wno-everything -Wuninitialized -Wno-uninitialized-const-reference "
    "-Wconditional-uninitialized";

// The editions' names for the board, and those that the source's global typedefs seem to give.
Words typedef_candidates(const SourceFile& source) {
    std::set<std::string> names;
    for (const Edition& edition : editions) names.emplace(edition.board_name);
    const Words tokens = words_of(tokens_in(join(source.code_lines, "\n")));
    int open_braces = 0;
    bool is_in_typedef = false;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (tokens[at] == "{" || tokens[at] == "}") open_braces += tokens[at] == "{" ? 1 : -1;
        is_in_typedef = tokens[at] == "typedef" || (is_in_typedef && tokens[at] != ";");
        const bool is_new_name = is_in_typedef ? tokens[at + 1] == ";"
                                               : tokens[at - 1] == "using" && tokens[at + 1] == "=";
        if (is_new_name && open_braces == 0 && is_letter(tokens[at][0])) names.insert(tokens[at]);
    }
    return {names.begin(), names.end()};
}

// A name may be a macro of the student's, and is then no typedef.
std::string source_with_questions(const Words& names) {
    return "#include \"barquitos/counting.h\"\n#include \"solution.cc\"\n#undef " +
           join(names, "\n#undef ") + "\n#define BARQUITOS_NAMES(F_) F_(" + join(names, ") F_(") +
           ")\n#include \"barquitos/typedefs.h\"\n";
}

// The program tells those of the names that are the board's type, and the steps of its two passes.
std::optional<CountingProgram> asked(const std::string& path, const Words& names) {
    Launch launch = {{path}, 10};
    launch.limits.stack = 256 * megabyte;
    launch.limits.data = 1024 * megabyte;
    StringSink errors;
    probe(launch, "start", errors);
    if (!told(errors.text, "board-pass")) return std::nullopt;
    Words typedefs = names;
    erase_where(typedefs, [&](const std::string& name) {
        return told(errors.text, "typedef-" + name) != 1U;
    });
    return {{launch, typedefs, told(errors.text, "array-pass").value_or(0),
             told(errors.text, "board-pass").value_or(0)}};
}

}  // namespace

// The link is a step of its own, because the counter must not count itself.
CountingBuild build_counting(const SourceFile& source, const CppCompiler& compiler) {
    const TemporaryFolder& folder = compiler.tool.folder;
    const Words names = typedef_candidates(source);
    Words arguments = words_of(compiler.is_clang ? clang_flags : gcc_flags);
    append(arguments, {"-c", folder.write("counting.cc", source_with_questions(names)),
                       compiler.step_counting_flag()});
    ToolResult result = compiler.run(arguments, "counting.o");
    if (!result.succeeded) {  // it may be unable to count
        arguments.pop_back();
        result = compiler.run(arguments, "counting.o");
    }
    arguments = {folder.path("counting.o"), added_path(folder, "step_counter.cc")};
    const bool is_built = result.succeeded && compiler.run(arguments, "counting.exe").succeeded;
    return {is_built ? asked(folder.path("counting.exe"), names) : std::nullopt,
            uninitialised_variables(result.messages, source)};
}

}  // namespace barquitos::tester

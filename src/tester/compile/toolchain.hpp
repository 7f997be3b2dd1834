// The compiler on this machine, and the faults that are the machine's own.
#pragma once

#include <array>
#include <string>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "tester/findings/finding.hpp"

namespace barquitos::tester {

// One of Jutge.org's. Those that name no standard there have g++ 12's default.
struct Compiler {
    std::string_view name;
    std::string_view standard;
    bool refuses_warnings;
};

inline constexpr std::array<Compiler, 4> compilers = {{
    {"P1++", "-std=gnu++17", true},
    {"G++", "-std=gnu++17", false},
    {"G++11", "-std=c++11", false},
    {"G++17", "-std=c++17", false},
}};

struct ToolResult {
    bool succeeded;
    std::string messages;
};

// A compiler or an interpreter. It writes only into `folder`, even its own temporary files.
struct Tool {
    std::unique_ptr<Process> start(const Words& arguments) const;
    // Throws Failure if the tool ran out of time, disk or memory.
    ToolResult finish(Process& process) const;
    ToolResult run(const Words& arguments) const { return finish(*start(arguments)); }

    Words command;
    const TemporaryFolder& folder;
    double seconds = 120;
};

struct CppCompiler {
    // These add the flags that every build on Jutge.org has. The output is a name in the folder.
    std::unique_ptr<Process> start(Words arguments, const std::string& output) const;
    ToolResult run(const Words& arguments, const std::string& output) const {
        return tool.finish(*start(arguments, output));
    }

    // Makes the program call __sanitizer_cov_trace_pc at the start of each run of instructions.
    std::string step_counting_flag() const {
        return is_clang ? "-fsanitize-coverage=bb,trace-pc,no-prune"
                        : "-fsanitize-coverage=trace-pc";
    }

    Tool tool;
    Compiler imitated;
    bool is_clang;
    int version;
    int libcxx_version;       // _LIBCPP_VERSION, or 0 with libstdc++
    bool has_static_library;  // libstdc++.a
};

// Throws Failure if the compiler is missing or broken.
CppCompiler find_compiler(const Compiler& imitated, const TemporaryFolder& folder);

// For a compiler that has refused a program that does nothing.
[[noreturn]] void fail_as_broken(const Tool& compiler, std::string_view messages);

}  // namespace barquitos::tester

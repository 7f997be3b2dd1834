// Builds a student's source as Jutge.org would, and again with checks.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "tester/diagnostics.hpp"

namespace barquitos {

// One of Jutge.org's. Those that name no standard there have g++ 12's default.
struct Compiler {
    std::string_view name;
    std::string_view standard;
    bool refuses_warnings;
};

constexpr std::array<Compiler, 4> compilers = {{
    {"P1++", "-std=gnu++17", true},
    {"G++", "-std=gnu++17", false},
    {"G++11", "-std=c++11", false},
    {"G++17", "-std=c++17", false},
}};

bool is_cpp_source(const std::string& path);
bool is_python_source(const std::string& path);

struct CheckedBuild {
    std::optional<Launch> launch;  // nothing if no check works here
    std::vector<std::string> used;
    std::vector<std::string> missing;
};

struct Built {
    Launch plain;
    Finding description;
    // For C++. It waits for a compilation that runs on another core meanwhile.
    std::function<CheckedBuild()> checked = {};
};

struct CompileError {
    Findings findings;
};

using BuildResult = std::variant<Built, CompileError>;

// The tools work on a copy, alone in its folder.
SourceFile copy_source(const std::string& path, const TemporaryFolder& folder);

// Each run gets `seconds`. They throw Failure if the tools are missing or broken.
BuildResult build_cpp(const SourceFile& source, const TemporaryFolder& folder,
                      const Compiler& compiler, double seconds);
BuildResult build_python(const SourceFile& source, const TemporaryFolder& folder, double seconds);

}  // namespace barquitos

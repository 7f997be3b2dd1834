// Builds a student's source as Jutge.org would, and again with checks.
#pragma once

#include <array>
#include <optional>
#include <string>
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

// Works on a copy of the source, alone in a temporary folder. Throws Failure if the tools are
// missing or broken.
class Build {
public:
    Build(const std::string& path, const Compiler& compiler);

    const SourceFile& source() const { return source_; }

    // The report of a compilation error, or nothing.
    std::optional<std::string> compile(const Translator& words);
    // After compile(): the solution, and what to say of how it was built.
    Launch launch(double seconds) const;
    std::string description(const Translator& words) const;
    // After compile(), for C++.
    CheckedBuild checked(double seconds);

private:
    using Words = std::vector<std::string>;

    Launch tool_launch(const Words& arguments) const;
    Launch compilation(const std::string& file, Words flags, const std::string& program) const;
    Launch checked_launch(const Words& checks, double seconds) const;
    bool try_checks(const std::string& file, const Words& checks);
    bool checked_program_starts(const Words& checks);

    Compiler compiler_;
    Words tool_;  // the compiler or the interpreter
    TemporaryFolder folder_;
    SourceFile source_;
    std::unique_ptr<Process> checked_compilation_;  // runs on another core meanwhile
    bool has_libstdcxx_ = false;
};

}  // namespace barquitos

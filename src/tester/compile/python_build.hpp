// Finds a Python, and readies a student's source to run as it would under Jutge.org's Python 3.11.
#pragma once

#include "common/random.hpp"
#include "tester/compile/plain_build.hpp"

namespace barquitos::tester {

struct Python {
    static constexpr int judges_minor = 11;

    std::string version() const { return "3." + std::to_string(minor); }

    std::string path;
    int minor;  // 9 for Python 3.9
};

// A Python that can import the source's modules comes before one that cannot. Then comes `named`,
// the command of a #! line, unless it is older than 3.11. Then come 3.11, the first that is newer,
// and the newest that is older. Throws Failure if none works.
Python find_python(const Words& named, const SourceFile& source, const TemporaryFolder& folder);

// The variables that make a run of Python repeat, and keep its standard error plain.
Launch::Variables python_variables(Seed seed);

// Each run gets `seconds`. It throws Failure for a fault of the machine.
Build build_python(const SourceFile& source, const Python& python, const TemporaryFolder& folder,
                   double seconds, Seed seed);

// Returns the launch that runs a source under `watcher`, one of the added files.
Launch watched_by(const std::string& watcher, Launch plain, const TemporaryFolder& folder);

// Throws Failure if one of the errors comes from using what is newer than this Python.
void require_new_enough(const Python& python, const SourceFile& source, const Findings& errors);

}  // namespace barquitos::tester

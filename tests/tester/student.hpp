// A student who runs `test` on a source file, with the compiler that builds the tests. CI names
// others in BARQUITOS_TEST_CXX.
#pragma once

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/kinds.hpp"
#include "support/run.hpp"
#include "tester/compile/toolchain.hpp"
#include "tester/student_source.hpp"

namespace barquitos {

inline std::string students_compiler() {
    const std::string named = environment_variable("BARQUITOS_TEST_CXX");
    return named.empty() ? COMPILER_COMMAND : named;
}

struct CompilerIdentity {
    bool is_clang;
    int version;
};

inline CompilerIdentity students_compiler_identity() {
    const Environment environment({{"CXX", students_compiler()}});
    const TemporaryFolder folder;
    const CppCompiler compiler = find_compiler(compilers[0], folder);
    return {compiler.is_clang, compiler.version};
}

struct Student {
    RunResult submit(const std::string& source, const std::string& option = "--cases=4",
                     const std::string& name = "my file.cc") const {
        RunResult result =
            run({"test", "--seed=1", "--cases=4", option, scratch.file(name, source)});
        CHECK(temporary.file_count() == 0);
        result.out = replace_all(result.out, scratch.path(""), "");
        return result;
    }

    std::string script(const std::string& name, const std::string& text) const {
        std::filesystem::permissions(scratch.file(name, text), std::filesystem::perms::owner_all);
        return scratch.path(name);
    }

    // A compiler that first runs these lines of shell, which may change its arguments.
    Environment compiler_that(const std::string& lines) const {
        return Environment({{"CXX", script("cxx", "#!/bin/sh\n" + lines + "\nexec " +
                                                      students_compiler() + " \"$@\"\n")}});
    }

    // Builds are slow, so a test may do without one that it is not about.
    Environment without_checked_build() const {
        return compiler_that("case $* in *-g1*) exit 1; esac");
    }
    Environment without_counting_build() const {
        return compiler_that("case $* in *counting*) exit 1; esac");
    }

    Scratch scratch;
    Scratch temporary;
    Environment environment{{{"CXX", students_compiler()}, {"TMPDIR", temporary.path("")}}};
};

// One whose current folder is the scratch folder.
struct StudentInFolder : Student {
    StudentInFolder() { std::filesystem::current_path(scratch.path("")); }
    ~StudentInFolder() { std::filesystem::current_path(before); }

    std::filesystem::path before = std::filesystem::current_path();
};

}  // namespace barquitos

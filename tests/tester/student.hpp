// A student who runs `test` on a source file, with the compiler that builds the tests and the usual
// Python. CI names others in BARQUITOS_TEST_CXX and BARQUITOS_TEST_PYTHON.
#pragma once

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/kinds.hpp"
#include "support/run.hpp"
#include "tester/compile/python_build.hpp"
#include "tester/student_source.hpp"

namespace barquitos::tester {

inline std::string students_compiler() {
    const std::string named = environment_variable("BARQUITOS_TEST_CXX");
    return named.empty() ? COMPILER_COMMAND : named;
}

struct CompilerIdentity {
    bool is_clang;
    int version;
    bool has_libcxx;
};

inline CompilerIdentity students_compiler_identity() {
    const Environment environment({{"CXX", students_compiler()}});
    const TemporaryFolder folder;
    const CppCompiler compiler = find_compiler(compilers[0], folder);
    return {compiler.is_clang, compiler.version, compiler.libcxx_version != 0};
}

// The student's only Python. It is a virtual environment, so that nothing that is installed on this
// machine changes a result or slows each start.
class StudentsPython {
public:
    StudentsPython() {
        const std::string named = environment_variable("BARQUITOS_TEST_PYTHON");
        const Tool python = {{named.empty() ? find_python({}, {"", "", ""}, folder_).path : named},
                             folder_};
        REQUIRE(python.run({"-m", "venv", "--without-pip", folder_.path("")}).succeeded);
        for (const char* name : {"bin/python3.11", "bin/py"}) {
            std::error_code is_there_already;
            std::filesystem::create_symlink(path(), folder_.path(name), is_there_already);
        }
    }

    std::string path() const { return folder_.path("bin/python3"); }
    std::string first_on_path() const {
        return folder_.path("bin:") + environment_variable("PATH");
    }
    int minor_version() const {
        const Tool python = {{path()}, folder_};
        return std::stoi(python.run({"-c", "import sys; print(sys.version_info[1])"}).messages);
    }

private:
    TemporaryFolder folder_;
};

inline const StudentsPython& students_python() {
    static const StudentsPython python;
    return python;
}

// A Mac applies none.
inline bool has_memory_limits() {
    static const bool is_refused = [] {
        const TemporaryFolder folder;
        const std::string greedy = "ulimit -v 400000; exec \"$0\" -c 'bytes(600 << 20)'";
        return !Tool{{"sh", "-c", greedy}, folder}.run({students_python().path()}).succeeded;
    }();
    return is_refused;
}

// A report, a class's lines or a CSV, as a machine with memory limits would give it.
inline std::string as_if_limited(std::string text) {
    if (has_memory_limits()) return text;
    const Kind& kind = kinds::no_memory_limit;
    Words notes = {std::string(kind.name)};
    for (const Edition& edition : editions) {
        for (const char* size : {"128", "512"}) {
            notes.push_back(Translator(edition.language).text(kind.sentence, size));
        }
    }
    for (const std::string& note : notes) {
        for (const std::string& form : {' ' + note, '\n' + note, note}) {
            text = replace_all(text, form, "");
        }
    }
    return text;
}

struct Student {
    RunResult submit(const std::string& source, const std::string& option = "--cases=4",
                     const std::string& name = "my file.cc", const Words& arguments = {}) const {
        Words command = {"test", "--seed=1", "--cases=4", option, scratch.file(name, source), "--"};
        append(command, arguments);
        RunResult result = run(command);
        CHECK(temporary.file_count() == 0);
        result.out = replace_all(result.out, scratch.path(""), "");
        return result;
    }

    // Building is slow, so faults that show only at run time share a source. Each waits behind a
    // test such as `if (fault == "loop")`, and the program's argument chooses one.
    std::string report_on_fault(const std::string& source, const std::string& fault,
                                const std::string& option) const {
        const Environment quicker = without_counting_build();
        const std::string choosing = replace_all(
            source, "int main() {", "int main(int, char** words) { const string fault = words[1];");
        return submit(choosing, option, "my file.cc", {fault}).out;
    }

    std::string script(const std::string& name, const std::string& text) const {
        std::filesystem::permissions(scratch.file(name, text), std::filesystem::perms::owner_all);
        return scratch.path(name);
    }

    // A compiler that first runs these lines of shell, which may change its arguments.
    Environment compiler_that(const std::string& lines) const {
        return Environment({{"CXX", compiler_script("cxx", lines)}});
    }

    // A source gets few of the user's variables. This compiler's checked builds give themselves one
    // and start again, to stand for a system that is set up so.
    Environment checked_builds_with(const std::string& name, const std::string& value) const {
        const std::string header = tools.file(
            "restart.h",
            replace_all("#include <cstdlib>\n#include <unistd.h>\n"
                        "static bool restarted = getenv(@) || setenv(@, \"" +
                            value + "\", 1) || execl(\"/proc/self/exe\", \"a\", nullptr);\n",
                        "@", '"' + name + '"'));
        return compiler_that("case $* in *counting*) exit 1;; *-g1*) set -- -include '" + header +
                             "' \"$@\"; esac");
    }

    std::string compiler_script(const std::string& name, const std::string& lines) const {
        static const Scratch programs;
        const std::string path = tools.file(
            name, "#!/bin/sh\n" + lines +
                      "\nexec '" PROJECT_FOLDER "/tests/tester/quick_compiler.sh' '" BUILD_FOLDER
                      "/precompiled' '" +
                      programs.path("") + "' " + students_compiler() + " \"$@\"\n");
        std::filesystem::permissions(path, std::filesystem::perms::owner_all);
        return tools.path(name);
    }

    // Builds are slow, so a test may do without one that it is not about.
    Environment without_checked_build() const {
        return compiler_that("case $* in *-g1*) exit 1; esac");
    }
    Environment without_counting_build() const {
        return compiler_that("case $* in *counting*) exit 1; esac");
    }

    Environment with_plain_build_only() const {
        return compiler_that("case $* in *-g1*|*counting*) exit 1; esac");
    }

    Scratch scratch;
    Scratch tools;
    Scratch temporary;
    Environment environment{{{"CXX", compiler_script("c++", "")},
                             {"TMPDIR", temporary.path("")},
                             {"PATH", students_python().first_on_path()}}};
};

// One whose current folder is the scratch folder.
struct StudentInFolder : Student {
    StudentInFolder() { std::filesystem::current_path(scratch.path("")); }
    ~StudentInFolder() { std::filesystem::current_path(before); }

    std::filesystem::path before = std::filesystem::current_path();
};

}  // namespace barquitos::tester

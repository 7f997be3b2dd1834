// A fault of the machine is never the student's, and the student's files are never touched.
#include <sched.h>
#include <sys/resource.h>

#include "tester/compile/toolchain.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {

TEST_CASE_METHOD(StudentInFolder,
                 "a source runs in a scratch folder, and a ready-built program does not",
                 "[slow]") {
    scratch.file("out.txt", "my notes");
    const std::string python = "open('out.txt', 'w').write('lost')\n";
    for (const std::string& report :
         {submit("#include <cstdio>\nint main() { freopen(\"out.txt\", \"w\", stdout); }").out,
          submit(python, "--cases=1", "s.py").out,
          run({"test", script("x.py", "#!/usr/bin/env python3\n" + python)}).out}) {
        CHECK_THAT(report, StartsWith("WA ") && Has("'out.txt'") && Has("_JUDGE_"));
    }
    CHECK(contents_of("out.txt") == "my notes");
    CHECK_THAT(run({"test", "--cases=1", "cat", "--", "out.txt"}).out, Has("my notes"));
}

TEST_CASE_METHOD(Student, "a compiler that fails through the machine gives status 2 and the cause",
                 "[slow]") {
    const auto [lines, cause] = GENERATE(table<std::string, std::string>(
        {{"case $* in *-O2*) echo 'ld: No space left on device' >&2; exit 1; esac",
          "folder is full"},
         {"case $* in *-g1*) echo 'as: Disk quota exceeded' >&2; exit 1; esac", "folder is full"},
         {"echo 'g++: fatal error: Killed signal terminated program' >&2; exit 1", "out of memory"},
         {"case $* in *-O2*) set -- \"$@\" -Wl,-e,no_such_start -nostdlib; esac", "install g++"},
         {"case $* in *-O2*) exit 0; esac", "no program may run"},
         {"exit 0", "install g++"}}));
    const Environment failing = compiler_that(lines + "\ncase $* in *empty.cc*) exit 1; esac");
    const RunResult result = submit(student_source);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, Has(cause));
}

TEST_CASE_METHOD(Student, "an error in the added code is status 2, and no name clash", "[slow]") {
    const Environment odd = compiler_that("set -- -Dsync_with_stdio=1 \"$@\"");
    const RunResult result = submit("int main() {}");
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, Has("cannot build even an empty") && Has("error: "));
}

TEST_CASE("a tool that passes its time limit is a failure, and no verdict", "[slow]") {
    const TemporaryFolder folder;
    CHECK_THROWS_WITH((Tool{{"sleep"}, folder, 0.05}.run({"60"})), Has("did not finish"));
}

#ifdef __linux__
TEST_CASE("time spent waiting for a processor is not held against a program", "[slow]") {
    // It needs a fifth of its limit, and gets a tenth of a processor.
    const std::string work = "import time\nwhile time.process_time() < 0.2: pass";
    const std::string core = std::to_string(sched_getcpu());
    std::vector<std::unique_ptr<Process>> crowd(9);
    for (auto& other : crowd) {
        other = start_process({{"taskset", "-c", core, "sh", "-c", "while :; do :; done"}, 600});
    }
    StringSink errors;
    CHECK(start_process({{"taskset", "-c", core, "sh", "-c", "python3 -c \"$0\"; exit", work}, 1})
              ->wait(errors)
              .succeeded());
    CHECK(start_process({{"sh", "-c", "(while :; do :; done); exit"}, 0.1})->wait(errors).end ==
          ProcessResult::End::timed_out);
}

TEST_CASE_METHOD(Student, "another libstdc++ on the library path changes no cause", "[slow]") {
    // A newer one crashes in this function, which reports a bad index.
    const std::string code = scratch.file(
        "newer.c",
        "void _ZNK11__gnu_debug16_Error_formatter8_M_errorEv() { *(volatile int*)8 = 0; }");
    const std::string library = scratch.path("newer.so");
    const std::string build = students_compiler() + " -shared -x c " + code + " -o " + library;
    REQUIRE(std::system(build.c_str()) == 0);
    const Environment preload = checked_builds_with("LD_PRELOAD", library);
    CHECK_THAT(submit(overrunning_source()).out, Has("my file.cc:13: index 10 in a vector of 10"));
}

TEST_CASE_METHOD(Student, "every build runs with the one limit that keeps a crash reporter asleep",
                 "[slow]") {
    rlimit ours = {};
    if (getrlimit(RLIMIT_CORE, &ours) != 0 || ours.rlim_max == 0) {
        SKIP("this limit cannot be raised");
    }
    const std::string statement =
        "rlimit core; getrlimit(RLIMIT_CORE, &core); if (core.rlim_cur != 1) return 0;";
    CHECK_THAT(submit("#include <sys/resource.h>\n" + source_with(statement)).out,
               StartsWith("AC ") && Says(kinds::checks_passed) && Has("A miss takes"));
}

TEST_CASE_METHOD(Student, "no symbolizer is sent to the user's debuginfod server", "[slow]") {
    const Environment quicker = without_counting_build();
    const Environment ubuntu(
        std::map<std::string, std::string>{{"DEBUGINFOD_URLS", "file:///nowhere"}});
    CHECK_THAT(submit(source_with("if (getenv(\"DEBUGINFOD_URLS\")) return 0;")).out,
               StartsWith("AC ") && Says(kinds::checks_passed));
}

TEST_CASE_METHOD(Student, "AddressSanitizer starts under LD_PRELOAD", "[slow]") {
    const Environment preload = checked_builds_with("LD_PRELOAD", "libm.so.6");
    CHECK_THAT(submit(source_with("length = (new int[10]())[column];")).out,
               StartsWith("EE ") && Has("my file.cc:34: an access outside an array"));
}
#endif

TEST_CASE_METHOD(Student, "an AddressSanitizer that fails at start-up leaves the other checks",
                 "[slow]") {
    const std::string source = source_with("length = board[0][column];");
    const auto failing_if = [&](const std::string& condition) {
        const std::string header =
            scratch.file("start.h",
                         "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\n"
                         "static bool start = [] { " +
                             condition + "; return true; }();\n");
        return compiler_that("case $* in *=address*) set -- -include '" + header +
                             "' \"$@\"; esac");
    };
    SECTION("on one run") {
        const std::string mark = scratch.file("first", "");
        const Environment compiler = failing_if("if (std::remove(\"" + mark + "\") == 0) pause()");
        CHECK_THAT(submit(source).out, Has("my file.cc:34: index 10") && !Has("could not"));
    }
    SECTION("on every run") {
        const Environment compiler = failing_if("_exit(1)");
        CHECK_THAT(submit(source).out, StartsWith("EE ") && Has("index 10 in a vector of 10") &&
                                           Has("memory could not be checked") && !Has("-fsan"));
    }
}

TEST_CASE_METHOD(StudentInFolder, "an endless loop ends although the run is killed", "[slow]") {
    // The loop has the pipe open for as long as it lives.
    scratch.file("a.py", "import os\npipe = open('" + scratch.path("pipe") +
                             "', 'w')\nos.kill(os.getppid(), 9)\nwhile True: pass");
    const std::string commands = "mkfifo pipe; \"$0\" test --time-limit 0.2 a.py & cat pipe";
    StringSink errors;
    CHECK(start_process({{"sh", "-c", commands, BARQUITOS_PATH}, 200})->wait(errors).succeeded());
}

}  // namespace barquitos::tester

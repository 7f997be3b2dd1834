// Times `barquitos test` on right sources against one compilation of each, and on wrong sources.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "measure.hpp"
#include "parts.hpp"
#include "tester/student_source.hpp"

namespace barquitos::bench {

using namespace tester;

namespace {

void time_test_of(const char* what, const std::string& source) {
    const std::string path = BENCH_FOLDER "/solution.cc";
    std::ofstream(path) << source;
    std::vector<double> tests;
    std::vector<double> compilations;
    std::vector<double> ratios;
    for (int round = 0; round < 9; ++round) {
        const auto seconds_of = [](const std::vector<std::string>& command) {
            return measure({command, "/dev/null", "/dev/null"}).seconds;
        };
        tests.push_back(seconds_of({"/usr/bin/env", "CXX=g++", BARQUITOS_PATH, "test", path}));
        compilations.push_back(
            seconds_of({"/usr/bin/env", "g++", "-O2", path, "-o", path + ".exe"}));
        ratios.push_back(tests.back() / compilations.back());
    }
    std::printf("%-26s test %.2f s  g++ -O2 %.2f s  time x %.1f\n", what, quantile(tests, 0.5),
                quantile(compilations, 0.5), quantile(ratios, 0.5));
    std::filesystem::remove(path);
    std::filesystem::remove(path + ".exe");
}

struct Test {
    std::string source;
    bool is_right;
    std::string program = BARQUITOS_PATH;
    std::string launcher = {};  // such as taskset
};

void time_against(const char* what, const std::string& name, const Test& one, const Test& other) {
    const std::string path = BENCH_FOLDER "/" + name;
    const auto cost_of = [&](const Test& test) {
        std::ofstream(path) << test.source;
        return measure({{"/bin/sh", "-c", R"(CXX=g++ $3 "$0" test --seed 1 "$1"; [ $? = $2 ])",
                         test.program, path, test.is_right ? "0" : "1", test.launcher},
                        "/dev/null",
                        "/dev/null"});
    };
    std::vector<double> times;
    std::vector<double> works;
    for (int round = 0; round < 9; ++round) {
        const Cost first = cost_of(one);
        const Cost second = cost_of(other);
        times.push_back(first.seconds / second.seconds);
        works.push_back(first.cpu_seconds / second.cpu_seconds);
    }
    std::printf("%-26s time x %.2f  processor time x %.2f\n", what, quantile(times, 0.5),
                quantile(works, 0.5));
    std::filesystem::remove(path);
}

}  // namespace

void bench_tester() {
    std::printf(
        "`test` on a right source: medians of its time, one compilation's, and their ratio\n");
    time_test_of("a search outward", outward_source());
    time_test_of("a scan of the board", student_source);
    time_test_of("with <bits/stdc++.h>", "#include <bits/stdc++.h>\n" + outward_source());
    std::printf("`test` on a wrong source against the right one that it was made from\n");
    const Test right = {student_source, true};
    const std::string rare =
        replace_all(student_source, "if (board[i][j])",
                    "if (board[i][j] and not (row - i == 3 and column < 3 and j > column))");
    time_against("adds the differences", "solution.cc", {manhattan_source(), false}, right);
    time_against("a rare mistake at an edge", "solution.cc", {rare, false}, right);
    const std::string turned = replace_all(student_source, "while (length--)",
                                           "way = way == 'h' ? 'v' : 'h'; while (length--)");
    time_against("swaps h and v, and crashes", "solution.cc", {turned, false}, right);
    time_against("the first, in Python", "solution.py",
                 {replace_all(python_source, "min(max(", "min(int.__add__("), false},
                 {python_source, true});
    time_against("prints 100 markers a shot", "solution.cc",
                 {source_with("for (int k = 0; k < 100; ++k) cout << \"aaa\";"), false}, right);
#ifdef __linux__
    std::printf("`test` on a right Python source against the same on one processor\n");
    time_against("a scan of the ships", "solution.py", {python_source, true},
                 {python_source, true, BARQUITOS_PATH, "taskset -c 0"});
#endif
    if (const char* const baseline = std::getenv("BARQUITOS_BASELINE")) {
        std::printf("`test` on a right source against the build in BARQUITOS_BASELINE\n");
        time_against("a scan of the board", "solution.cc", right, {student_source, true, baseline});
    }
}

}  // namespace barquitos::bench

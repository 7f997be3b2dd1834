// Times `barquitos test` on right sources against one compilation of each, and on wrong sources.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "measure.hpp"
#include "parts.hpp"
#include "tester/student_source.hpp"

namespace barquitos::bench {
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

// The exit status of a wrong solution's test is 1.
void time_wrong_against_right(const char* what, const std::string& name, const std::string& wrong,
                              const std::string& right) {
    const std::string path = BENCH_FOLDER "/" + name;
    const auto cost_of = [&](const std::string& source, const char* status) {
        std::ofstream(path) << source;
        return measure({{"/bin/sh", "-c", R"(CXX=g++ "$0" test --seed 1 "$1"; [ $? = $2 ])",
                         BARQUITOS_PATH, path, status},
                        "/dev/null",
                        "/dev/null"});
    };
    std::vector<double> times;
    std::vector<double> works;
    for (int round = 0; round < 9; ++round) {
        const Cost of_wrong = cost_of(wrong, "1");
        const Cost of_right = cost_of(right, "0");
        times.push_back(of_wrong.seconds / of_right.seconds);
        works.push_back(of_wrong.cpu_seconds / of_right.cpu_seconds);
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
    time_wrong_against_right("adds the differences", "wrong.cc", manhattan_source(),
                             student_source);
    time_wrong_against_right(
        "a rare mistake at an edge", "wrong.cc",
        replace_all(student_source, "if (board[i][j])",
                    "if (board[i][j] and not (row - i == 3 and column < 3 and j > column))"),
        student_source);
    time_wrong_against_right("the first, in Python", "wrong.py",
                             replace_all(python_source, "min(max(", "min(int.__add__("),
                             python_source);
}

}  // namespace barquitos::bench

// Times `barquitos test` on right sources against one compilation of each, in turn.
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

}  // namespace

void bench_tester() {
    std::printf(
        "`test` on a right source: medians of its time, one compilation's, and their ratio\n");
    time_test_of("a search outward", outward_source());
    time_test_of("a scan of the board", student_source);
    time_test_of("with <bits/stdc++.h>", "#include <bits/stdc++.h>\n" + outward_source());
}

}  // namespace barquitos::bench

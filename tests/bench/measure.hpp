// Clocks, whole processes and averages, for every part of the benchmark.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace barquitos::bench {

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// As an output path: a pipe that the benchmark drains.
constexpr const char* through_a_pipe = "|";

struct Job {
    std::vector<std::string> command;
    std::string input_path;
    std::string output_path;
};

struct Cost {
    double seconds;
    double cpu_seconds;
    long peak_kilobytes;
};

// Throws unless the process exits with 0.
Cost measure(const Job& job);

// The value that `share` of the values do not exceed: 0.5 is the median.
double quantile(std::vector<double> values, double share);

constexpr int games = 20'000;

// Plays the seeds from 0 to count - 1, and prints the mean result and its standard error.
void print_mean(const char* what, const std::function<double(std::uint64_t seed)>& play,
                int count = games);

}  // namespace barquitos::bench

#include "measure.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace barquitos::bench {
namespace {

double in_seconds(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

void drain(int descriptor) {
    std::vector<char> block(65536);
    while (read(descriptor, block.data(), block.size()) > 0) continue;
    close(descriptor);
}

}  // namespace

Cost measure(const Job& job) {
    std::vector<std::string> words = job.command;
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(),
                   [](std::string& word) { return word.data(); });

    // Opened before the clock starts: emptying the last run's file is not this run's work.
    const int input = open(job.input_path.c_str(), O_RDONLY);
    std::array<int, 2> output = {-1, -1};
    if (job.output_path != through_a_pipe) {
        output[1] = open(job.output_path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
    } else if (pipe(output.data()) != 0) {
        output[1] = -1;
    }
    if (input < 0 || output[1] < 0) throw std::runtime_error("cannot open a job's files");

    const Stopwatch stopwatch;
    const pid_t child = fork();
    if (child == 0) {
        dup2(input, 0);
        dup2(output[1], 1);
        execvp(argv[0], argv.data());
        _exit(127);
    }
    if (output[0] >= 0) {
        close(output[1]);
        drain(output[0]);
    }
    int status = -1;
    rusage usage = {};
    wait4(child, &status, 0, &usage);
    const double seconds = stopwatch.seconds();
    close(input);
    if (output[0] < 0) close(output[1]);
    if (status != 0) throw std::runtime_error(words[0] + " failed");
    return {seconds, in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime), usage.ru_maxrss};
}

double quantile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void print_mean(const char* what, const std::function<double(std::uint64_t seed)>& play,
                int count) {
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < count; ++seed) {
        const double result = play(seed);
        sum += result;
        squares += result * result;
    }
    const double mean = sum / count;
    std::printf("%-52s %6.2f +- %.2f\n", what, mean,
                std::sqrt((squares / count - mean * mean) / (count - 1)));
}

}  // namespace barquitos::bench

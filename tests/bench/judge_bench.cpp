// Times whole processes in turn, so that a slow spell of the machine hits both sides alike.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "barquitos/board.hpp"
#include "measure.hpp"
#include "parts.hpp"

namespace barquitos::bench {
namespace {

constexpr const char* input_path = BENCH_FOLDER "/shots.inp";
constexpr const char* output_path = BENCH_FOLDER "/shots.out";
constexpr const char* tuned_path = BENCH_FOLDER "/tuned_iostream";
constexpr const char* nowhere = "/dev/null";

void write_input(int shots, const char* line_end) {
    std::ofstream file(input_path, std::ios::binary);
    for (const char* ship : {"b2 5 h", "a9 4 v", "d1 4 v", "d3 3 h", "f3 3 v", "g8 3 h", "d7 2 v",
                             "j1 2 h", "j4 2 h", "j8 2 h", ""}) {
        file << ship << line_end;
    }
    std::mt19937_64 engine(1);
    while (shots-- > 0) {
        const int cell = static_cast<int>(engine() % 100);
        file << cell_name({cell / 10, cell % 10}) << line_end;
    }
}

// Hashes in blocks, because a child's peak memory starts from its parent's.
std::size_t output_hash(const char* program) {
    measure({{program}, input_path, output_path});
    std::ifstream file(output_path, std::ios::binary);
    std::string block(65536, ' ');
    std::size_t hash = 0;
    while (file.read(block.data(), 65536).gcount() > 0) {
        hash = hash * 31 + std::hash<std::string>()(block.substr(0, file.gcount()));
    }
    return hash;
}

void compare(const char* work, const std::vector<std::string>& baseline, const char* output,
             int rounds) {
    std::vector<double> ours;
    std::vector<double> theirs;
    std::vector<double> ratios;
    while (rounds-- > 0) {
        ours.push_back(measure({{BARQUITOS_PATH}, input_path, output}).seconds);
        theirs.push_back(measure({baseline, input_path, output}).seconds);
        ratios.push_back(ours.back() / theirs.back());
    }
    const double ratio = quantile(ratios, 0.5);
    std::printf("%-26s %7.3f ms  %-14s %8.3f ms  time x %.2f  speed x %.1f\n", work,
                quantile(ours, 0.5) * 1000, std::filesystem::path(baseline[0]).filename().c_str(),
                quantile(theirs, 0.5) * 1000, ratio, 1 / ratio);
}

}  // namespace

void bench_judge() {
    std::printf(
        "The judge on 5,000,000 shots: medians of barquitos, a baseline, and their ratio\n");
    write_input(5'000'000, "\n");
    if (output_hash(BARQUITOS_PATH) != output_hash(tuned_path)) {
        throw std::runtime_error("barquitos and the baseline give different answers");
    }
    const std::vector<std::string> floor = {
        BENCH_FOLDER "/io_floor", std::to_string(std::filesystem::file_size(input_path)),
        std::to_string(std::filesystem::file_size(output_path))};
    compare("output to a file", floor, output_path, 41);
    compare("output through a pipe", floor, through_a_pipe, 41);
    compare("output to a file", {tuned_path}, output_path, 7);
    compare("output to /dev/null", {tuned_path}, nowhere, 7);
    write_input(5'000'000, "\r\n");
    compare("the same, input with CRLF", {tuned_path}, nowhere, 7);
    write_input(99, "\n");
    compare("a real input, 99 shots", {BENCH_FOLDER "/empty"}, nowhere, 2001);
    for (const int shots : {500'000, 50'000'000}) {
        write_input(shots, "\n");
        std::printf("peak memory at %8d shots: %ld kB\n", shots,
                    measure({{BARQUITOS_PATH}, input_path, nowhere}).peak_kilobytes);
    }
    std::filesystem::remove(input_path);
    std::filesystem::remove(output_path);
}

}  // namespace barquitos::bench

// Plants slips and debugging lines in right solutions, and counts the causes that `test` gives for
// them, and the false ones. Each report stays in the folder slips/, to be read against its source.
#include <atomic>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>

#include "parts.hpp"
#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/compile/plain_build.hpp"
#include "tester/mistakes/planting.hpp"
#include "tester/report/report.hpp"

namespace barquitos::bench {

using namespace tester;

namespace {

constexpr std::size_t slips_of_each = 40;
constexpr const char* slips_folder = BENCH_FOLDER "/slips/";

using Jobs = std::vector<std::function<void()>>;

void do_on_two_cores(const Jobs& jobs) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < jobs.size(); index = next++) jobs[index]();
    };
    std::future<void> second_core = std::async(std::launch::async, work);
    work();
    second_core.get();
}

TestSettings settings_for(std::uint64_t cases, Seed seed) {
    return {cases, seed, 0.5, {}, compilers.back(), {}};
}

Grade graded(const Words& command, TestSettings settings) {
    settings.arguments.assign(command.begin() + 1, command.end());
    return grade(command[0], settings, [](Stage, std::uint64_t) {});
}

// Returns its number of lines from the checklist on.
std::size_t keep_report(const std::string& path, const Grade& grade, const TestSettings& settings) {
    const std::string text = report(Translator(Language::en), grade, settings);
    std::ofstream(path) << (grade.source ? grade.source->line(1) : "") << '\n' << text;
    return newlines_in(text.substr(text.find("The board: ")));
}

// A description, or the line of a fault. "Too large" and "too small" are only details, and the line
// that printed a wrong byte need not be the one to change.
bool has_a_cause(const Grade& grade) {
    const auto describes = [](const Finding& one) {
        return one.kind->role == Role::note && one.reads.empty();
    };
    const auto names_a_line = [](const Finding& one) {
        return one.fails() && one.line && !one.difference;
    };
    return std::any_of(grade.mistakes.begin(), grade.mistakes.end(), describes) ||
           std::any_of(grade.findings.begin(), grade.findings.end(), names_a_line) ||
           std::any_of(grade.other_fault.begin(), grade.other_fault.end(), names_a_line);
}

bool shows_only_reads(const Grade& grade) {
    return !has_a_cause(grade) && !grade.mistakes.empty() && !grade.mistakes.back().reads.empty();
}

void count_slips(const std::vector<SourceFile>& solutions, Random& random) {
    std::mutex mutex;
    std::vector<std::size_t> lengths;
    int wrong_answers = 0;
    int with_cause = 0;
    int with_only_reads = 0;
    int in_one_part = 0;
    int false_causes = 0;
    int contradictions = 0;
    const auto count = [&](const std::string& path, planting::Part part) {
        const Grade first = graded({path}, settings_for(500, 1));
        if (first.verdict == Verdict::accepted || first.verdict == Verdict::compilation_error) {
            return;
        }
        const bool is_wrong = first.verdict == Verdict::wrong_answer;
        const Grade second = is_wrong ? graded({path}, settings_for(500, 2)) : first;
        const bool is_false = planting::has_false_cause(first, part);
        const bool differs = planting::contradict(first, second);
        if (differs) keep_report(path + ".seed-2.txt", second, settings_for(500, 2));
        const char* const name = has_a_cause(first) ? ".cause.txt" : ".none.txt";
        const std::lock_guard<std::mutex> lock(mutex);
        lengths.push_back(
            keep_report(path + (is_false ? ".false.txt" : name), first, settings_for(500, 1)));
        wrong_answers += static_cast<int>(is_wrong);
        with_cause += static_cast<int>(is_wrong && has_a_cause(first));
        with_only_reads += static_cast<int>(is_wrong && shows_only_reads(first));
        in_one_part += part == planting::Part::other ? 0 : 1;
        false_causes += is_false ? 1 : 0;
        contradictions += differs ? 1 : 0;
    };
    Jobs jobs;
    for (const SourceFile& solution : solutions) {
        const std::vector<planting::Slip> slips = planting::slips_in(solution, random);
        for (std::size_t index = 0; index < std::min(slips.size(), slips_of_each); ++index) {
            const std::string path = slips_folder + std::to_string(index) + '-' + solution.name;
            std::ofstream(path) << planting::with_slip(solution, slips[index]);
            jobs.emplace_back(
                [=, part = planting::part_of(solution, slips[index])] { count(path, part); });
        }
    }
    do_on_two_cores(jobs);
    std::sort(lengths.begin(), lengths.end());
    std::printf(
        "%zu slips, %d WA, %d of them with a cause (%.0f%%), %d contradicted on another seed\n"
        "%d failures in the drawing or the search, %d of them blamed on the other\n"
        "%d more are shown only the cells that they read\n"
        "%zu reports, whose explanation has %zu lines at the median, and %zu or fewer in nine of "
        "ten\n",
        jobs.size(), wrong_answers, with_cause, 100.0 * with_cause / wrong_answers, contradictions,
        in_one_part, false_causes, with_only_reads, lengths.size(), lengths[lengths.size() / 2],
        lengths[lengths.size() * 9 / 10]);
}

// Python starts slowly, so it gets one text at each place.
void count_prints(const std::vector<SourceFile>& solutions, Random& random) {
    std::atomic<int> failures = 0;
    std::atomic<int> named = 0;
    std::atomic<int> false_causes = 0;
    const auto count = [&](const Words& command, const std::string& name) {
        const Grade result = graded(command, settings_for(50, 1));
        if (result.verdict == Verdict::accepted) return;
        const bool is_false =
            planting::blames_the_board(result) || planting::blames_the_answers(result);
        ++failures;
        named += planting::names_extra_text(result) ? 1 : 0;
        false_causes += is_false ? 1 : 0;
        if (planting::names_extra_text(result) && !is_false) return;
        keep_report(name + (is_false ? ".false.txt" : ".none.txt"), result, settings_for(50, 1));
    };
    Jobs jobs;
    for (const SourceFile& solution : solutions) {
        const planting::Printer printer(solution);
        const std::string path = slips_folder + ("print-" + solution.name);
        std::ofstream(path) << printer.text;
        std::string program = path;
        Words texts = planting::printed_texts;
        if (is_cpp_source(path)) {
            program += ".exe";
            const TemporaryFolder folder;
            Tool{find_compiler(compilers.back(), folder).tool.command, folder}.run(
                {"-O1", path, "-o", program});
        }
        for (int place = 0; place < printer.places; ++place) {
            random.shuffle(texts);
            for (std::size_t text = 0; text < (is_cpp_source(path) ? texts.size() : 1); ++text) {
                const std::string name =
                    path + '-' + std::to_string(place) + '-' + std::to_string(text);
                jobs.emplace_back([=] {
                    count({program, std::to_string(place), texts[text]}, name);
                });
            }
        }
    }
    do_on_two_cores(jobs);
    std::printf(
        "%d debugging lines that fail, %d of them named (%.1f%%), %d blamed on the ships or the "
        "answers\n",
        failures.load(), named.load(), 100.0 * named / failures, false_causes.load());
}

}  // namespace

void bench_slips() {
    const std::string named = environment_variable("BARQUITOS_SOLUTIONS");
    std::filesystem::remove_all(slips_folder);
    make_folders(slips_folder);
    std::vector<SourceFile> solutions;
    for (const std::string& path :
         files_under(named.empty() ? PROJECT_FOLDER "/tests/bench/solutions" : named)) {
        solutions.emplace_back(std::filesystem::path(path).filename(), path,
                               read_file(path, megabyte));
    }
    Random random(parse_integer<Seed>(environment_variable("BARQUITOS_SEED")).value_or(1));
    count_slips(solutions, random);
    count_prints(solutions, random);
}

}  // namespace barquitos::bench

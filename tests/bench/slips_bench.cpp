// Plants one-token slips in right solutions, and counts how many of those that give WA get a cause.
// Each slip's source and report stay in the folder slips/, to be read against each other.
#include <atomic>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <regex>

#include "parts.hpp"
#include "platform/file.hpp"
#include "platform/system.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/grade/grade.hpp"
#include "tester/report/report.hpp"

namespace barquitos::bench {
namespace {

constexpr std::size_t slips_of_each = 40;

struct Slip {
    std::size_t start;
    std::size_t length;
    std::string text;
};

// The first group of each pattern is what the slip replaces.
const std::vector<std::pair<const char*, const char*>> token_slips = {{" (<) ", "<="},
                                                                      {" (<=) ", "<"},
                                                                      {" (>) ", ">="},
                                                                      {" (>=) ", ">"},
                                                                      {" (<) ", ">"},
                                                                      {" (==) ", "!="},
                                                                      {" (!=) ", "=="},
                                                                      {" ([+]) ", "-"},
                                                                      {" (-) ", "+"},
                                                                      {"( [-+] 1)\\b", ""},
                                                                      {"\\b(0)\\b", "1"},
                                                                      {"\\b(1)\\b", "0"},
                                                                      {"\\b(1)\\b", "2"},
                                                                      {"\\b(9)\\b", "8"},
                                                                      {"\\b(10)\\b", "9"},
                                                                      {"\\b(10)\\b", "11"},
                                                                      {" (and) ", "or"},
                                                                      {" (or) ", "and"},
                                                                      {" (&&) ", "||"},
                                                                      {" ([|][|]) ", "&&"},
                                                                      {"\\b(not )", ""},
                                                                      {"\\b(while)\\b", "if"},
                                                                      {"\\b(min)[(]", "max"},
                                                                      {"\\b(max)[(]", "min"},
                                                                      {"\\b(abs)[(]", ""},
                                                                      {"\\b(int)[(]", ""},
                                                                      {"\\b(true)\\b", "false"},
                                                                      {"\\b(false)\\b", "true"},
                                                                      {"\\b(True)\\b", "False"},
                                                                      {"\\b(False)\\b", "True"},
                                                                      {"( << endl)", ""}};

void find_all(const std::string& code, const char* pattern,
              const std::function<void(Slip found)>& take) {
    const std::regex expression(pattern);
    for (std::sregex_iterator match(code.begin(), code.end(), expression), end; match != end;
         ++match) {
        take({static_cast<std::size_t>(match->position(1)),
              static_cast<std::size_t>(match->length(1)), match->str(1)});
    }
}

// A variable that is part of an index or a sum becomes another such one, from the nearest lines.
std::vector<Slip> variable_slips(const std::string& code, Random& random) {
    std::vector<Slip> uses;
    find_all(code, R"((?:\[|[-+<] |<= )([a-z_]+)(?=[\]),;:]| [-+]))", [&](const Slip& use) {
        if (use.text != "endl") uses.push_back(use);
    });
    std::vector<Slip> slips;
    for (const Slip& use : uses) {
        Words others;
        for (const Slip& other : uses) {
            const std::size_t gap =
                std::max(use.start, other.start) - std::min(use.start, other.start);
            if (gap < 100 && other.text != use.text) others.push_back(other.text);
        }
        if (!others.empty()) slips.push_back({use.start, use.length, random.pick(others)});
    }
    return slips;
}

// Each source starts with a comment that shows its slip.
void plant_slips(const std::filesystem::path& path, const std::string& folder, Random& random) {
    const std::string text = read_file(path, megabyte);
    const bool is_python = path.extension() == ".py";
    const std::string code = code_in(text, is_python ? Syntax::python : Syntax::cpp);
    std::vector<Slip> slips = variable_slips(code, random);
    for (const auto& [pattern, replacement] : token_slips) {
        find_all(code, pattern, [&, replacement = replacement](const Slip& token) {
            slips.push_back({token.start, token.length, replacement});
        });
    }
    random.shuffle(slips);
    for (std::size_t index = 0; index < std::min(slips.size(), slips_of_each); ++index) {
        const Slip& slip = slips[index];
        const std::size_t start = text.rfind('\n', slip.start) + 1;
        std::string line = text.substr(start, text.find('\n', start) - start);
        line.insert(slip.start - start + slip.length, " => " + slip.text + "}}")
            .insert(slip.start - start, "{{");
        std::ofstream(folder + '/' + path.stem().string() + '-' + std::to_string(index) +
                      path.extension().string())
            << (is_python ? "# " : "// ") << trimmed(line) << '\n'
            << std::string(text).replace(slip.start, slip.length, slip.text);
    }
}

// A description, or the line of a fault. "Too large" and "too small" are only details.
bool has_a_cause(const Grade& grade) {
    const auto describes = [](const Finding& one) { return one.kind->role == Role::note; };
    const auto names_a_line = [](const Finding& one) { return one.fails() && one.line; };
    return std::any_of(grade.mistakes.begin(), grade.mistakes.end(), describes) ||
           std::any_of(grade.findings.begin(), grade.findings.end(), names_a_line) ||
           std::any_of(grade.other_fault.begin(), grade.other_fault.end(), names_a_line);
}

// The first wrong line says which picture is due, if any.
bool lacks_its_picture(const Grade& grade) {
    const std::optional<Difference>& difference = grade.findings[0].difference;
    if (!difference || difference->found.empty()) return false;
    if (grade.has(kinds::wrong_distance) || grade.has(kinds::missed_hit)) {
        return !has_kind(grade.mistakes, kinds::answer_grid) &&
               !has_kind(grade.mistakes, kinds::wrong_board);
    }
    const bool is_in_a_row = difference->lines_before >= 1 &&
                             difference->lines_before <= board_size &&
                             !starts_with(difference->found, trimmed(difference->expected));
    return is_in_a_row && !has_kind(grade.mistakes, kinds::wrong_board);
}

}  // namespace

void bench_slips() {
    const std::string named = environment_variable("BARQUITOS_SOLUTIONS");
    const std::string folder = BENCH_FOLDER "/slips";
    std::filesystem::remove_all(folder);
    make_folders(folder);
    Random random(parse_integer<Seed>(environment_variable("BARQUITOS_SEED")).value_or(1));
    for (const std::string& path :
         files_under(named.empty() ? PROJECT_FOLDER "/tests/bench/solutions" : named)) {
        plant_slips(path, folder, random);
    }

    const TestSettings settings = {500, 1, 0.5, {}, compilers.back(), {}};
    const Words slips = files_under(folder);
    std::atomic<std::size_t> next = 0;
    std::atomic<int> wrong_answers = 0;
    std::atomic<int> with_cause = 0;
    std::atomic<int> without_picture = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < slips.size(); index = next++) {
            const Grade result = grade({slips[index]}, settings, [](Stage, std::uint64_t) {});
            if (result.verdict != Verdict::wrong_answer) continue;
            ++wrong_answers;
            with_cause += has_a_cause(result) ? 1 : 0;
            without_picture += lacks_its_picture(result) ? 1 : 0;
            std::ofstream(slips[index] + (has_a_cause(result) ? ".cause.txt" : ".none.txt"))
                << result.source->line(1) << '\n'
                << report(Translator(Language::en), result, settings)
                << (lacks_its_picture(result) ? "NO PICTURE\n" : "");
        }
    };
    std::future<void> second_core = std::async(std::launch::async, work);
    work();
    second_core.get();
    std::printf("%zu slips, %d WA, %d of them with a cause (%.0f%%), %d without their picture\n",
                slips.size(), wrong_answers.load(), with_cause.load(),
                100.0 * with_cause / wrong_answers, without_picture.load());
}

}  // namespace barquitos::bench

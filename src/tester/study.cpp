#include "tester/study.hpp"

#include "tester/added_code.hpp"
#include "tester/checked_build.hpp"
#include "tester/compiler_messages.hpp"
#include "tester/test_cases.hpp"

namespace barquitos {
namespace {

// In the order of Language.
constexpr std::array<const char*, editions.size()> board_names = {"Tablero", "Board", "Tauler"};

// g++ sees that a variable has no value only while it optimises, and only if it is kept from
// giving it any value that suits. clang must inline, or libc++'s steps would hide the student's.
constexpr std::string_view gcc_flags =
    "-O1 -fno-tree-ccp -fno-inline -Wuninitialized -Wmaybe-uninitialized";
constexpr std::string_view clang_flags =
    "-O1 -fno-unroll-loops -Wno-everything -Wuninitialized -Wno-uninitialized-const-reference "
    "-Wconditional-uninitialized";

// The numbers after the last "barquitos:" that the added code wrote.
std::vector<std::uint64_t> reported_numbers(std::string_view errors) {
    std::vector<std::uint64_t> numbers;
    errors.remove_prefix(std::min(errors.rfind("barquitos:"), errors.size()));
    for (const std::string& word : words_of(take_line(errors))) {
        if (const auto number = parse_integer<std::uint64_t>(word)) numbers.push_back(*number);
    }
    return numbers;
}

struct Count {
    std::uint64_t steps;
    std::size_t misses;
    bool is_right;
};

// Always the same board, so that the counts repeat. Each run starts with the same miss, which pays
// for whatever a solution prepares at its first shot.
Count count_steps(Solution& solution, int distance) {
    Random random(1);
    const Problem board = random_problem(random, max_distance);
    const DistanceMap distances = distance_map(board_of(board.fleet));
    Problem problem = {board.fleet, {board.shots[0]}};
    append(problem.shots, cells_where(statement_size.cells(), [&](Cell cell) {
               return distance > 0 && distances[cell.row][cell.column] == distance;
           }));
    const Trial trial = solution.run(problem);
    const std::vector<std::uint64_t> numbers = reported_numbers(trial.errors);
    return {numbers.size() == 1 ? numbers[0] : 0, problem.shots.size() - 1,
            trial.verdict == Verdict::accepted || trial.verdict == Verdict::presentation_error};
}

// Counts differ between compilers, so they are held only against each other, and against one pass
// over an array and over a vector<vector<bool>> in the same build.
std::string_view efficiency_kind(MissCost cost, std::uint64_t array_pass,
                                 std::uint64_t board_pass) {
    if (2 * cost.near_ship >= 5 * board_pass) return "costly-miss";
    const bool is_cheap_near = 2 * cost.near_ship < array_pass;
    if (is_cheap_near && 2 * cost.far_ship < 3 * cost.near_ship) return "cheap-miss";
    const bool grows_fast =
        2 * cost.far_ship >= 5 * cost.near_ship && 2 * cost.near_ship < 3 * board_pass;
    return is_cheap_near || grows_fast ? "searches-outward" : "scans-the-board";
}

void measure_cost(Study& found, Solution solution) {
    const Count near_ship = count_steps(solution, 1);
    if (near_ship.steps == 0) return;
    found.run_steps = near_ship.steps;
    const Count far_ship = count_steps(solution, 4);
    const Count base = count_steps(solution, 0);
    const auto each = [&](const Count& count) {
        return (count.steps - std::min(base.steps, count.steps)) / count.misses;
    };
    if (near_ship.is_right && far_ship.is_right) found.cost = {each(near_ship), each(far_ship)};
}

}  // namespace

// The link is a step of its own, because the counter must not count itself.
StudyBuild build_for_study(const SourceFile& source, const CppCompiler& compiler) {
    const TemporaryFolder& folder = compiler.tool.folder;
    Words arguments = words_of(compiler.is_clang ? clang_flags : gcc_flags);
    append(arguments,
           {"-c", folder.write("study.cc", added_code::study), compiler.step_counting_flag()});
    ToolResult result = compiler.run(arguments, "study.o");
    if (!result.succeeded) {  // it may be unable to count
        arguments.pop_back();
        result = compiler.run(arguments, "study.o");
    }
    const Findings uninitialised = uninitialised_variables(result.messages, source);
    arguments = {folder.path("study.o"), folder.write("counter.cc", added_code::step_counter)};
    if (!result.succeeded || !compiler.run(arguments, "study.exe").succeeded) {
        return {std::nullopt, uninitialised};
    }
    Launch launch = {{folder.path("study.exe")}, 10};
    launch.limits.stack = 256 * megabyte;
    launch.limits.data = 1024 * megabyte;
    return {launch, uninitialised};
}

Study study(const StudyBuild& build, const Solution& plain, Verdict verdict) {
    Study found;
    found.uninitialised = build.uninitialised;
    const std::optional<Launch>& launch = build.launch;
    StringSink errors;
    if (launch) probe(*launch, "start", errors);
    // Whether each edition's typedef is there, and then the steps of the two passes.
    const std::vector<std::uint64_t> facts =
        reported_numbers(errors.text.substr(0, errors.text.find('\n')));
    if (facts.size() == editions.size() + 2) {
        const auto edition = static_cast<std::size_t>(plain.edition().value_or(Language::es));
        found.has_typedef =
            plain.edition() ? facts[edition] != 0 : facts[0] + facts[1] + facts[2] != 0;
        if (!*found.has_typedef) {
            found.notes.push_back(Finding("no-typedef", {board_names[edition]}));
        }
        if (verdict < Verdict::execution_error) measure_cost(found, plain.rebuilt_as(*launch));
    }
    if (verdict != Verdict::accepted && verdict != Verdict::presentation_error) {
        found.cost.reset();  // a search that is wrong has no cost worth knowing
    } else if (found.cost) {
        found.notes.push_back(
            Finding(efficiency_kind(*found.cost, facts[3], facts[4]),
                    {std::to_string(found.cost->near_ship), std::to_string(found.cost->far_ship)}));
    } else {
        found.notes.emplace_back("efficiency-not-measured");
    }
    return found;
}

}  // namespace barquitos

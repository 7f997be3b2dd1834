#include "common/command.hpp"
#include "tester/inputs/test_cases.hpp"
#include "text/block_writer.hpp"

namespace barquitos::tester {
namespace {

constexpr std::string_view generate_help =
    R"(Usage: barquitos generate [--seed N] [--shots N] [--min-distance D]

Writes a random input that obeys the problem's statement. It has ten ships, an
empty line, and then the shots.

Options:
  --seed N          the same seed gives the same input (default: a fresh one)
  --shots N         how many shots (default 100); they repeat only past 100
  --min-distance D  make one shot at least D away from every ship (1 to 5)

Examples:
  barquitos generate --seed 7 --shots 5
  barquitos generate --min-distance 5 > far.inp
)";

ExitStatus run_generate(const Arguments& arguments, const Streams& streams) {
    const std::uint64_t count = arguments.number("--shots", 0, UINT64_MAX).value_or(100);
    const std::uint64_t distance = arguments.number("--min-distance", 1, max_distance).value_or(0);
    if (count == 0 && distance > 0) {
        throw UsageError("--min-distance needs a shot, and --shots is 0");
    }
    const Seed seed = arguments.seed();
    if (!arguments.has("--seed")) streams.err.write("seed " + std::to_string(seed) + '\n');

    Random random(seed);
    Problem problem = random_problem(random, static_cast<int>(distance));
    // Cutting before the shuffle keeps the far shot, which comes first.
    if (count < problem.shots.size()) problem.shots.resize(static_cast<std::size_t>(count));
    random.shuffle(problem.shots);

    BlockWriter writer(streams.out);
    writer.write(input_text(problem));
    for (std::uint64_t written = problem.shots.size(); written < count; ++written) {
        writer.write(cell_name(random.pick(problem.shots)) + '\n');
    }
    writer.flush();
    return ExitStatus::done;
}

}  // namespace

extern const Command generate_command = {
    "generate", "write a random input",         generate_help, run_generate,
    0,          "--seed --shots --min-distance"};

}  // namespace barquitos::tester

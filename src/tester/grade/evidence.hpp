// Runs a solution's builds, records what happens, and has the wrong outputs described. The verdict
// is left to decision.hpp.
#pragma once

#include <optional>

#include "tester/compile/checked_build.hpp"
#include "tester/grade/grade.hpp"
#include "tester/run/solution.hpp"

namespace barquitos::tester {

struct CheckedRun : JudgedRun {
    bool changes_with_fill = false;  // the output depends on what uninitialised variables hold
};

struct Evidence {
    std::uint64_t cases = 0;                   // how many the plain build ran
    Findings remarks;                          // on its accepted runs
    std::optional<JudgedRun> plain;            // its failure, cut down and described
    std::optional<std::size_t> byte_at_fault;  // of that failure's output
    std::optional<LineNumber> printing_line;   // the line of the source that prints that byte
    std::optional<Cell> wrong_miss;  // a shot of that failure that gets a wrong distance by itself
    std::optional<Finding> reads;    // the cells that the program reads to answer it

    std::optional<CheckedRun> rerun;   // the checked build on that same input
    std::uint64_t checked_cases = 0;   // how many it then ran in search of a hidden fault
    std::optional<CheckedRun> hidden;  // the last of them, if anything was odd about it
    bool has_search_stopped = false;   // because no checked build could finish the last one
    Findings missing_checks;

    Findings uninitialised;  // the variables that the compiler warns of, the proved ones first
    Findings bare_arrays;    // the local arrays that are declared with no values
    std::optional<SourceFile> source;  // as it was compiled
};

// Runs the cases until one fails, and then looks for the mistake behind that failure.
Evidence gather_plain(Solution& solution, const TestSettings& settings, const Progress& progress);

// Adds the line that prints wrong text, the line of an endless loop, or the cells that are read.
void gather_from_python(Evidence& evidence, const Solution& plain, const Launch& launch,
                        const TemporaryFolder& folder);

// Adds what the checked builds show. `run_steps` is how costly a run is, if that is known.
void gather_checked(Evidence& evidence, const Solution& plain, CheckedBuilder& builder,
                    std::optional<std::uint64_t> run_steps, const TestSettings& settings,
                    const Progress& progress);

}  // namespace barquitos::tester

#include "tester/inputs/test_cases.hpp"

#include "support/catch.hpp"
#include "support/probes.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"
#include "support/wrong_solutions.hpp"
#include "tester/inputs/shrink.hpp"

namespace barquitos::tester {
namespace {

std::vector<std::string> default_inputs(Seed seed) {
    TestCases cases(seed);
    std::vector<std::string> inputs(500);
    for (std::string& input : inputs) {
        const Problem problem = cases.next();
        input = input_text(problem);
    }
    return inputs;
}

}  // namespace

TEST_CASE("on each of 20 seeds the default cases catch every wrong solution but the last") {
    for (Seed seed = 0; seed < 20; ++seed) {
        const std::vector<std::string> inputs = default_inputs(seed);
        for (const std::string& fault : known_faults) {
            if (fault == known_faults.back()) continue;
            INFO(fault << " with seed " << seed);
            CHECK(std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) {
                return output_with_fault(fault, input) != core_output(input);
            }));
        }
    }
}

TEST_CASE("the default cases are valid, and probe every offset and far cells") {
    std::vector<Probe> probes;
    int without_shots = 0;
    for (const std::string& input : default_inputs(GENERATE(1, 2, 3))) {
        REQUIRE(run({"validate"}, input).out == "<stdin>: ok\n");
        const std::vector<Probe> own = probes_of(input);
        probes.insert(probes.end(), own.begin(), own.end());
        without_shots += own.empty() ? 1 : 0;
    }
    CHECK(offsets_probed(probes) == 48);
    CHECK(without_shots == 1);
    CHECK(std::count_if(probes.begin(), probes.end(),
                        [](const Probe& probe) { return probe.distance == 5; }) > 30);
}

TEST_CASE("shrinking finds the one shot that fails alone, although a pair fails too") {
    const Shots all = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}};
    const Shots smallest = shrink(all, {}, [](const Shots& shots) {
        const auto has = [&](int column) {
            return std::count(shots.begin(), shots.end(), Cell{0, column}) > 0;
        };
        return has(0) || (has(4) && has(5));
    });
    CHECK(smallest == Shots{{0, 0}});
}

}  // namespace barquitos::tester

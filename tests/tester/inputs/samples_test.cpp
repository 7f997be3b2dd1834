// samples/ is a test suite that every known wrong solution fails.
#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/probes.hpp"
#include "support/run.hpp"
#include "support/wrong_solutions.hpp"

namespace barquitos::tester {
namespace {

struct SampleFile {
    std::string input;
    std::string answer;
};

std::map<std::string, SampleFile> all_samples() {
    std::map<std::string, SampleFile> samples;
    for (std::filesystem::path path :
         std::filesystem::directory_iterator(PROJECT_FOLDER "/samples")) {
        if (path.extension() != ".inp") continue;
        SampleFile& sample = samples[path.stem().string()];
        sample.input = contents_of(path);
        sample.answer = contents_of(path.replace_extension(".cor"));
    }
    return samples;
}

std::vector<Probe> sample_probes() {
    std::vector<Probe> probes;
    for (const auto& [name, sample] : all_samples()) {
        for (const Probe& probe : probes_of(sample.input)) probes.push_back(probe);
    }
    return probes;
}

// Turns the board a quarter at a time, so that each edge in turn becomes the top one.
Cell turned(Cell cell, int quarters) {
    return quarters == 0 ? cell : turned({cell.column, 9 - cell.row}, quarters - 1);
}

}  // namespace

TEST_CASE("the samples are valid, and an independent solution passes them") {
    REQUIRE(!all_samples().empty());
    for (const auto& [name, sample] : all_samples()) {
        INFO(name);
        const RunResult result = run({"validate"}, sample.input);
        CHECK(result.status == 0);
        CHECK((result.out == "<stdin>: ok\n") == (name != "repeated-hit"));
        CHECK(output_with_fault("right", sample.input) == sample.answer);
    }
}

TEST_CASE("every known wrong solution fails a sample") {
    for (const std::string& fault : known_faults) {
        int failed = 0;
        for (const auto& [name, sample] : all_samples()) {
            failed += output_with_fault(fault, sample.input) == sample.answer ? 0 : 1;
        }
        INFO(fault);
        CHECK(failed > 0);
    }
}

TEST_CASE("the samples probe every distance, corner and offset, an empty a1 and no shots") {
    std::set<int> distances;
    std::set<std::string> five_away;
    for (const Probe& probe : sample_probes()) {
        distances.insert(probe.distance);
        if (probe.distance == 5) five_away.insert(cell_name(probe.shot));
    }
    CHECK(distances == std::set<int>{0, 1, 2, 3, 4, 5});
    for (const char* corner : {"a1", "a10", "j1", "j10"}) CHECK(five_away.count(corner) == 1);
    CHECK(offsets_probed(sample_probes()) == 48);
    CHECK_THAT(all_samples().at("every-cell-empty-a1").answer, Has("\na1 agua!"));
    CHECK(probes_of(all_samples().at("no-shots").input).empty());
}

TEST_CASE("the samples probe every edge") {
    const int quarters = GENERATE(0, 1, 2, 3);
    std::set<std::string> probed;
    for (const Probe& probe : sample_probes()) {
        if (probe.nearest.size() > 1 || probe.distance == 0) continue;
        const Cell shot = turned(probe.shot, quarters);
        const Cell ship = turned(probe.nearest[0], quarters);
        if (ship.row == 0) probed.insert("on the edge");
        if (probe.distance > shot.row && ship.row < shot.row && ship.column != shot.column) {
            probed.insert(ship.column < shot.column ? "towards it, left" : "towards it, right");
        }
    }
    CHECK(probed.size() == 3);
}

}  // namespace barquitos::tester

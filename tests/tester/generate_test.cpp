#include <set>

#include "support/catch.hpp"
#include "support/probes.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos::tester {
namespace {

std::string generated(int seed, int shots, int distance) {
    return run({"generate", "--seed", std::to_string(seed), "--shots", std::to_string(shots),
                "--min-distance", std::to_string(distance)})
        .out;
}

}  // namespace

TEST_CASE("a seed's input is pinned") {
    CHECK(run({"generate", "--seed", "7", "--shots", "2"}).out ==
          "b2 3 v\nh8 3 h\nf6 5 h\ng2 4 v\nc6 2 v\nh6 2 v\na4 4 h\ni4 2 v\nb9 2 v\nj8 3 "
          "h\n\ng9\nb6\n");
}

TEST_CASE("every input is valid, and has its far shot") {
    const int distance = GENERATE(1, 2, 3, 4, 5);
    std::set<int> far_rows;
    std::set<int> far_columns;
    for (int seed = 0; seed < 100; ++seed) {
        const std::string input = generated(seed, 1 + seed % 3, distance);
        REQUIRE(run({"validate"}, input).out == "<stdin>: ok\n");
        const std::vector<Probe> probes = probes_of(input);
        const auto far = std::find_if(probes.begin(), probes.end(), [&](const Probe& probe) {
            return probe.distance >= distance;
        });
        REQUIRE(far != probes.end());
        far_rows.insert(far->shot.row);
        far_columns.insert(far->shot.column);
    }
    CHECK(far_rows.count(0) + far_rows.count(9) + far_columns.count(0) + far_columns.count(9) == 4);
}

TEST_CASE("every cell gets ships in both orientations, and any length may come first") {
    std::set<std::string> covered;
    std::set<int> first_lengths;
    for (int seed = 0; seed < 400; ++seed) {
        std::istringstream in(generated(seed, 1, 1));
        Ship ship = {};
        for (int count = 0; count < 10 && in >> ship; ++count) {
            if (count == 0) first_lengths.insert(ship.length);
            for (int index = 0; index < ship.length; ++index) {
                covered.insert(cell_name(ship_cell(ship, index)) +
                               (ship.orientation == Orientation::vertical ? 'v' : 'h'));
            }
        }
    }
    CHECK(covered.size() == 200);
    CHECK(first_lengths.size() == 4);
}

TEST_CASE("shots repeat only past 100") {
    for (const std::size_t count : {0, 1, 100, 101, 30000}) {
        const std::vector<std::string> lines =
            lines_of(run({"generate", "--seed=1", "--shots", std::to_string(count)}).out);
        REQUIRE(lines.size() == 11 + count);
        CHECK(lines[10].empty());
        CHECK(std::set<std::string>(lines.begin() + 11, lines.end()).size() ==
              std::min<std::size_t>(count, 100));
    }
}

TEST_CASE("the far shot is not always the first") {
    std::set<bool> is_far;
    for (int seed = 0; seed < 20; ++seed) {
        is_far.insert(probes_of(generated(seed, 3, 5)).front().distance == 5);
    }
    CHECK(is_far.size() == 2);
}

TEST_CASE("a fresh seed is shown, and gives the same input again") {
    const RunResult fresh = run({"generate"});
    REQUIRE_THAT(fresh.err, StartsWith("seed "));
    const RunResult again = run({"generate", "--seed", lines_of(fresh.err)[0].substr(5)});
    CHECK(again.out == fresh.out);
    CHECK(again.err.empty());
}

TEST_CASE("generate refuses numbers out of range") {
    CHECK(run({"generate", "--seed", "18446744073709551615"}).status == 0);
    CHECK(run({"generate", "--seed", "18446744073709551616"}).status == 2);
    CHECK(run({"generate", "--seed", "-1"}).status == 2);
    CHECK(run({"generate", "--shots", "0", "--min-distance", "1"}).status == 2);
    CHECK(run({"generate", "--min-distance", "0"}).status == 2);
    CHECK_THAT(run({"generate", "--min-distance", "6"}).err,
               Has("from 1 to 5, found '6'") && Has("generate --help"));
}

}  // namespace barquitos::tester

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos::tester {
namespace {

// Each of `wanted` is a line number and a part of the cause.
void require_faults(const std::string& input,
                    const std::vector<std::pair<int, std::string>>& wanted) {
    const RunResult result = run({"validate"}, input);
    INFO(result.out);
    CHECK(result.status == 1);
    const std::vector<std::string> lines = lines_of(result.out);
    REQUIRE(lines.size() == wanted.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        CHECK_THAT(lines[index],
                   StartsWith("<stdin>:" + std::to_string(wanted[index].first) + ": ") &&
                       Has(wanted[index].second));
    }
}

}  // namespace

TEST_CASE("what cin reads is valid") {
    for (const std::string& input :
         {ten_ships, ten_ships + "a 1 a02\n\n\tj10", replace_all(ten_ships, "\n", "\r\n"),
          replace_all(ten_ships, "\n", " ")}) {
        const RunResult result = run({"validate"}, input);
        CHECK(result.status == 0);
        CHECK(result.out == "<stdin>: ok\n");
    }
}

TEST_CASE("what cin cannot read is a fault, once a line") {
    require_faults(replace_all(ten_ships, "a9 4 v", "A9,4,V"), {{2, "a comma"}, {2, "a capital"}});
    require_faults(ten_ships + "a1\nB2\nc3;\n", {{12, "a capital"}, {13, "a semicolon"}});
    require_faults("\xEF\xBB\xBF" + ten_ships, {{1, "a byte-order mark"}});
    require_faults(as_utf16(ten_ships), {{1, "UTF-16"}});
    require_faults(ten_ships + "a1\xC2\xA0\n", {{11, "a no-break space"}});
}

TEST_CASE("another fleet, and ships that meet, are faults") {
    require_faults(nine_ships + "j8 3 h\n", {{10, "length 3 too many"}});
    require_faults(replace_all(ten_ships, "b2 5 h", "b2 2 h"), {{10, "length 5 is missing"}});
    require_faults(nine_ships + "j8 1 h\n", {{10, "length 1 too many"}});
    require_faults(nine_ships + "h6 2 h\n", {{10, "'h6 2 h' touches 'g8 3 h' of line 6"}});
    require_faults(nine_ships + "g9 2 v\n", {{10, "'g9 2 v' overlaps 'g8 3 h' of line 6"}});
    require_faults(nine_ships + "h1 2 v\n", {{10, "'d1 4 v'"}, {10, "'j1 2 h'"}});
}

TEST_CASE("validate goes on after a fault, and reports it once") {
    require_faults("Ships:\n" + ten_ships + "k1\na11 a0\nb2\nc\n",
                   {{1, "'Ships:'"}, {12, "'k1'"}, {13, "'a11'"}, {13, "'a0'"}, {15, "the end"}});
    for (const char* spoilt :
         {"k9 4 v", "a11 4 v", "a9 0 v", "a9 4 x", "a9 4 h", "a9 v 4", "a9 -4 v", "a9-4-v"}) {
        require_faults(replace_all(ten_ships, "a9 4 v", spoilt) + "z1\n",
                       {{2, "ship 2"}, {11, "a shot"}});
    }
    require_faults(nine_ships + "a1\na2\n", {{10, "found 9"}});
    require_faults("Case 1 of 3\n" + ten_ships, {{1, "'Case'"}});
    require_faults(ten_ships + "k 1 a 11 z 3", {{11, "'k'"}, {11, "'11'"}, {11, "'z'"}});
    require_faults(ten_ships + "a1 3\nh2\n", {{11, "a shot such as a1, found '3'"}});
    require_faults(nine_ships + "j8 2\nh1\n",
                   {{11, "orientation, h or v, for ship 10, found 'h1'"}});
    require_faults(replace_all(ten_ships, "a9 4 v", "a9"), {{2, "'a9' with no length"}});
    require_faults(nine_ships, {{9, "found 9"}});
    require_faults("", {{1, "found 0"}});
    require_faults(ten_ships + "f5 1 h\nk2\n", {{11, "eleventh"}, {12, "'k2'"}});
}

TEST_CASE("a repeated shot is only a warning") {
    const RunResult result = run({"validate"}, ten_ships + "a1\nb1\na1\n");
    CHECK(result.status == 0);
    CHECK_THAT(result.out,
               StartsWith("<stdin>:13: warning: ") && Has("a1") && EndsWith("\n<stdin>: ok\n"));
}

TEST_CASE("the list stops at 100, even on an endless input") {
    for (const char filler : {'\0', 'x', '7'}) {
        Endless in(ten_ships, filler);
        const std::vector<std::string> lines = lines_of(run({"validate"}, in).out);
        CHECK(lines.size() == 101);
        CHECK(lines.back() == "<stdin>: stopped after 100 findings");
    }
    const std::string repeats = run({"generate", "--seed=1", "--shots=5000"}).out;
    CHECK_THAT(run({"validate"}, repeats + "k1\n").out, Has("'k1'") && !Has(": ok"));
}

TEST_CASE("every file is validated, whatever happens to the others") {
    const Scratch scratch;
    const std::string good = scratch.file("good", ten_ships);
    const std::string bad = scratch.file("bad", nine_ships);
    CHECK(run({"validate", bad, good}).status == 1);
    const RunResult result = run({"validate", scratch.path("missing"), bad, good});
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Has("missing"));
    CHECK_THAT(result.out, StartsWith(bad + ":9: ") && EndsWith(good + ": ok\n"));
}

}  // namespace barquitos::tester

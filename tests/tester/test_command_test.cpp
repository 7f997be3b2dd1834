#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"
#include "support/wrong_solutions.hpp"
#include "tester/inputs/test_cases.hpp"

namespace barquitos::tester {
namespace {

RunResult test_stand_in(const std::string& behaviour, const std::string& option = "--cases=20") {
    return run({"test", "--seed=1", option, STAND_IN_PATH, "--", behaviour});
}

}  // namespace

TEST_CASE("a right solution is accepted, whatever its exit status") {
    const RunResult result = test_stand_in(GENERATE("right", "exits-with-3", "forgets-a-hit"));
    CHECK(result.status == 0);
    CHECK_THAT(result.out, StartsWith("AC (accepted) on 20 cases with --seed 1\n") &&
                               EndsWith("\nLanguage: es (Spanish), taken from the output.\n"));
    CHECK(result.err.empty());
}

TEST_CASE("the edition is that of the output, unless --lang names one") {
    CHECK_THAT(run({"test", "--cases=3", BARQUITOS_PATH, "--", "--lang", "ca"}).out,
               StartsWith("AC ") && Has("Catalan"));
    CHECK(run({"test", "--cases=3", "--lang=en", BARQUITOS_PATH}).status == 1);
}

TEST_CASE("a wrong solution gets a twelve-line input, which is saved if asked") {
    const Scratch scratch;
    const RunResult result = test_stand_in("manhattan", "--save=" + scratch.path("failing"));
    const std::string input = contents_of(scratch.path("failing"));
    CHECK(result.status == 1);
    CHECK_THAT(result.out, StartsWith("WA ") && Has(input) && Has("nearest ship"));
    CHECK(lines_of(input).size() == 12);
    CHECK(output_with_fault("manhattan", input) != core_output(input));
    CHECK_THAT(test_stand_in("wrong-header").out, Has("needs no shots"));
}

TEST_CASE("a solution that misbehaves gets its verdict") {
    CHECK_THAT(test_stand_in("crashes-at-j10").out,
               StartsWith("EE ") && Has("\n\nj10\n\n") && Has("index out of range"));
    CHECK_THAT(test_stand_in("crashes-at-two").out,
               StartsWith("EE ") && Has("cut down to 2 shots"));
    CHECK_THAT(test_stand_in("reads-nothing").out, StartsWith("WA ") && Has("printed nothing"));
    CHECK_THAT(test_stand_in("writes-a-mark").out, StartsWith("IC ") && Has("U+FEFF"));
    CHECK_THAT(test_stand_in("prints-for-ever", "--time-limit=60").out,
               StartsWith("EE ") && Has("does not end"));
    CHECK_THAT(test_stand_in("sleeps", "--time-limit=0.05").out, StartsWith("TLE "));
    CHECK_THAT(test_stand_in("complains-for-ever", "--time-limit=0.05").out, StartsWith("TLE "));
}

TEST_CASE("evidence is shown even when the output is right, and never at length") {
    CHECK_THAT(test_stand_in("right").out,
               Has("Only this program's output") && !Has("exit status"));
    CHECK_THAT(test_stand_in("exits-with-3").out, StartsWith("AC ") && Has("exit status 3"));
    CHECK_THAT(test_stand_in("leaks").out, StartsWith("AC "));
    CHECK_THAT(test_stand_in("imitates-a-sanitizer").out, StartsWith("AC "));
    const std::string report = test_stand_in("debugs").out;
    CHECK(lines_of(report).size() < 45);
    CHECK(report.size() < 2000);
}

TEST_CASE("one slow start is no TLE") {
    const Scratch scratch;
    CHECK(run({"test", "--cases=2", "--time-limit=1", STAND_IN_PATH, "--", "starts-slowly",
               scratch.file("first", "")})
              .status == 0);
    CHECK(scratch.file_count() == 0);
}

TEST_CASE("--save replaces only an empty file or an input") {
    const Scratch scratch;
    for (const std::string& kept :
         {std::string("int main() {}\n"), nine_ships, ten_ships + "my notes\n"}) {
        const RunResult result = test_stand_in("manhattan", "--save=" + scratch.file("file", kept));
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK(contents_of(scratch.path("file")) == kept);
    }
    for (const std::string& old : {std::string(), ten_ships, as_utf16(ten_ships + "a1\r\n")}) {
        CHECK(test_stand_in("manhattan", "--save=" + scratch.file("file", old)).status == 1);
        CHECK(lines_of(contents_of(scratch.path("file"))).size() == 12);
    }
    CHECK(scratch.file_count() == 1);
}

TEST_CASE("--input reads back what --save wrote, however it is saved again") {
    const Scratch scratch;
    test_stand_in("manhattan", "--save=" + scratch.path("failing"));
    const std::string input = contents_of(scratch.path("failing"));
    for (const std::string& text : {input, replace_all(input, "\n", "\r\n")}) {
        const std::string option = "--input=" + scratch.file("again", text);
        CHECK_THAT(test_stand_in("manhattan", option).out, StartsWith("WA ") && Has(input));
        CHECK(test_stand_in("right", option).status == 0);
    }
}

TEST_CASE("--input may be larger than a pipe, and is refused as validate would refuse it") {
    const Scratch scratch;
    const std::string large =
        scratch.file("large", run({"generate", "--seed=1", "--shots=150000"}).out);
    CHECK(run({"test", "--time-limit=60", "--input", large, BARQUITOS_PATH}).status == 0);
    CHECK_THAT(test_stand_in("reads-nothing", "--input=" + large).out, StartsWith("WA "));
    const std::string touching = scratch.file("touching", nine_ships + "h6 2 h\n");
    const RunResult result = test_stand_in("right", "--input=" + touching);
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK(result.err == run({"validate", touching}).out);
}

TEST_CASE("an output that mixes two editions is told so on every seed") {
    CHECK_THAT(test_stand_in("mixes").out,
               StartsWith("WA ") && Has("cut down to 2 shots") &&
                   Has("mixes two editions: es (Spanish) and en (English)"));
    // That needs a first case with both a hit and a miss.
    for (Seed seed = 0; seed < 200; ++seed) {
        CHECK_THAT(core_output(input_text(TestCases(seed).next())), Has("tocado") && Has("agua"));
    }
}

TEST_CASE("only a terminal sees progress") {
    StringSource in("");
    StringSink out;
    Screen err;
    run_command_line({"test", "--cases=2", STAND_IN_PATH}, {in, out, err});
    CHECK_THAT(err.text, Has("case 2 of 2") && EndsWith("\r"));
}

TEST_CASE("a program that cannot be started has status 2") {
    const Scratch scratch;
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{"test"}, "PROGRAM"},
        {{"test", "no-such-program-here"}, "no-such-program-here"},
        {{"test", scratch.file("plain", "text")}, "plain"},
        {{"test", "solution.cc"}, "solution.cc"},
        {{"test", STAND_IN_PATH, "right"}, "unexpected argument 'right'"},
        {{"test", "--save=x", scratch.file("a.cc", ""), scratch.file("b.cc", "")}, "--save takes"},
        {{"test", "--time-limit=0", STAND_IN_PATH}, "--time-limit: expected"},
        {{"test", "--time-limit=1,5", STAND_IN_PATH}, "--time-limit: expected"}};
    for (const auto& [words, cause] : cases) {
        const RunResult result = run(words);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, Has(cause));
    }
}

}  // namespace barquitos::tester

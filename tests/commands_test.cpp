#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos {

TEST_CASE("options work in both forms, before or after operands") {
    const Scratch scratch;
    const std::string input = ten_ships + "b2\n";
    const std::string path = scratch.file("input", input);
    const std::string expected = core_output(input, english);
    CHECK(run({"--lang", "en", path}).out == expected);
    CHECK(run({path, "--lang=en"}).out == expected);
    CHECK(run({"--lang=ca", "--lang=en", "--", path}).out == expected);
    CHECK(run({"-", "--lang", "en"}, input).out == expected);
}

TEST_CASE("a command's own flag swallows no operand, before its name or after") {
    const std::string after = run({"mines", "--seed=1", "--no-guess", "9", "9", "10"}, "4 4\n").out;
    CHECK_THAT(after, Has(" 9 |"));
    CHECK(run({"--no-guess", "mines", "--seed=1", "9", "9", "10"}, "4 4\n").out == after);
    CHECK_THAT(run({"mines", "--no-guess=1"}).err, Has("takes no value"));
    CHECK_THAT(run({"generate", "--no-guess"}).err, Has("unknown option"));
}

TEST_CASE("a usage error has status 2 and names its cause") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{"--lang"}, "--lang needs a value"},
        {{"--lang", "fr"}, "--lang: expected one of es, en, ca; found 'fr'"},
        {{"--fast"}, "unknown option '--fast'"},
        {{"-", "two"}, "unexpected argument 'two'"}};
    for (const auto& [words, message] : cases) {
        const RunResult result = run(words);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, StartsWith("barquitos: " + message) && Has("--help"));
    }
}

TEST_CASE("help and the version go to standard output") {
    CHECK_THAT(run({"--help"}).out, StartsWith("Usage: barquitos") && Has("Examples:"));
    CHECK(run({"-h"}).out == run({"--help"}).out);
    CHECK_THAT(run({"--version"}).out, StartsWith("barquitos 1.2."));
}

TEST_CASE("the word help gives the help, unless a file has that name") {
    CHECK(run({"help"}).out == run({"--help"}).out);
    CHECK(run({"help", "mines"}).out == run({"mines", "--help"}).out);
    const Scratch scratch;
    scratch.file("help", ten_ships);
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path(""));
    const RunResult result = run({"help"});
    std::filesystem::current_path(before);
    CHECK(result.out == core_output(ten_ships));
}

TEST_CASE("help lists every command, and so does a word that is no command or file") {
    const RunResult mistyped = run({"tset"});
    CHECK(mistyped.status == 2);
    for (const std::string name :
         {"test", "generate", "validate", "check", "battleship", "mines"}) {
        CHECK_THAT(run({"--help"}).out, Has("\n  " + name));
        CHECK_THAT(mistyped.err, Has("'tset'") && Has("\n  " + name));
        CHECK_THAT(run({name, "-h"}).out,
                   StartsWith("Usage: barquitos " + name) && Has("Examples:"));
    }
}

#ifndef _WIN32
TEST_CASE("a file's name reaches the terminal as text, accents and all") {
    const Scratch scratch;
    const std::string good = scratch.file("año\x1B[2J", ten_ships);
    const std::string bad = scratch.file("año\x1B[2J.cc", "x");
    const std::string missing = scratch.path("año\x1B[2J.no/file");
    const std::vector<std::vector<std::string>> lines = {{bad},
                                                         {missing},
                                                         {"validate", good, bad, missing},
                                                         {"check", good, good, good},
                                                         {"check", bad},
                                                         {"test", good},
                                                         {"test", "--save", good, "true"},
                                                         {"test", "--save", missing, "true"},
                                                         {"test", "--save", bad, "true"},
                                                         {"test", bad},
                                                         {"test", bad, bad},
                                                         {"mines", "--load", bad},
                                                         {"mines", "--load", missing}};
    for (const std::vector<std::string>& words : lines) {
        const RunResult result = run(words);
        CHECK_THAT(result.out + result.err, Has("año\\x1B[2J") && !Has("\x1B"));
    }
}
#endif

TEST_CASE("a fault in a file names the file") {
    const Scratch scratch;
    const std::string path = scratch.file("input", nine_ships);
    CHECK_THAT(run({path}).err, StartsWith("barquitos: " + path + ":9: "));
    CHECK(run({scratch.path("missing")}).status == 2);
}

TEST_CASE("a source that is given to the judge gets the command that tests it") {
    const Scratch scratch;
    const RunResult result = run({scratch.file("solution.py", "print(1)")});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, Has("did you mean: barquitos test ") && !Has("expected ship"));
    CHECK(run({scratch.file("input.py", ten_ships)}).status == 0);
}

}  // namespace barquitos

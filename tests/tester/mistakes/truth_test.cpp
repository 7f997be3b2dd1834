// A change whose truth is known never gets a false cause. The benchmark tries many more.
#include "tester/compile/plain_build.hpp"
#include "tester/mistakes/planting.hpp"
#include "tester/report/report.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
namespace {

struct Planter : Student {
    static SourceFile solution(const std::string& name) {
        return {name, "", contents_of(PROJECT_FOLDER "/tests/bench/solutions/" + name)};
    }

    static Grade graded(const std::string& program, std::uint64_t cases, Seed seed,
                        const Words& arguments = {}) {
        const TestSettings settings = {cases, seed, 0.2, {}, compilers.back(), {}, arguments};
        Grade result = grade(program, settings, [](Stage, std::uint64_t) {});
        const std::string text = report(Translator(Language::en), result, settings);
        UNSCOPED_INFO(text);
        CHECK(newlines_in(text) <= 55);
        UNSCOPED_INFO(text);
        return result;
    }

    std::string built(const std::string& text) const {
        const TemporaryFolder folder;
        const CppCompiler compiler = find_compiler(compilers.back(), folder);
        Words arguments = {"-w", "-O1", scratch.file("solution.cc", text), "-o",
                           scratch.path("a.out")};
        // It is run thousands of times, and loading the library would take most of each run.
        if (compiler.has_static_library) append(arguments, {"-static-libstdc++", "-static-libgcc"});
        REQUIRE(compiler.tool.run(arguments).succeeded);
        return scratch.path("a.out");
    }

    Random random = Random(1);
};

}  // namespace

TEST_CASE_METHOD(Planter, "a print before any statement is extra text, and nothing else is blamed",
                 "[slow]") {
    int failures = 0;
    int named = 0;
    for (const std::string name : {"rings.cc", "bfs.cc", "ships.py"}) {
        const planting::Printer printer(solution(name));
        const std::string program =
            is_cpp_source(name) ? built(printer.text) : scratch.file(name, printer.text);
        for (int place = 0; place < printer.places; place += is_cpp_source(name) ? 1 : 5) {
            const Grade result =
                graded(program, is_cpp_source(name) ? 50 : 2, 1,
                       {std::to_string(place), random.pick(planting::printed_texts)});
            CHECK_FALSE(
                (planting::blames_the_board(result) || planting::blames_the_answers(result)));
            failures += result.verdict == Verdict::accepted ? 0 : 1;
            named += planting::names_extra_text(result) ? 1 : 0;
        }
    }
    CHECK(failures > 50);
    CHECK(10 * named >= 9 * failures);
}

TEST_CASE_METHOD(Planter, "a slip is not blamed on another part, nor contradicted on another seed",
                 "[slow]") {
    const auto [name, part] =
        GENERATE(table<std::string, planting::Part>({{"scan.cc", planting::Part::drawing},
                                                     {"scan.cc", planting::Part::search},
                                                     {"rays.cc", planting::Part::search}}));
    const SourceFile source = solution(name);
    std::vector<planting::Slip> slips = planting::slips_in(source, random);
    erase_where(slips, [&, part = part](const planting::Slip& slip) {
        return planting::part_of(source, slip) != part;
    });
    REQUIRE(slips.size() >= 4);
    int failures = 0;
    for (std::size_t index = 0; index < 4; ++index) {
        const std::string text = planting::with_slip(source, slips[index]);
        INFO(text.substr(0, text.find('\n')));
        const std::string program = built(text);
        const Grade first = graded(program, 100, 1);
        CHECK_FALSE(planting::has_false_cause(first, part));
        CHECK_FALSE(planting::contradict(first, graded(program, 100, 2)));
        failures += first.verdict == Verdict::accepted ? 0 : 1;
    }
    CHECK(failures > 1);
}

}  // namespace barquitos::tester

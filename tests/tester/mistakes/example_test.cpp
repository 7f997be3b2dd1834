// The one input that a report shows, and its pictures, bear out all that the report says.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/in_memory.hpp"

namespace barquitos::tester {

TEST_CASE("a shot that gets another answer alone is named, even if both answers are wrong",
          "[slow]") {
    const int error = GENERATE(0, 1);
    const Mutant forgetful = adjusting([&](int best, Cell shot, int before) {
        return best == 0 ? 0 : best + error + (before > 0 && shot.row == shot.column % 3 ? 2 : 0);
    });
    const std::string description = description_of(forgetful, GENERATE(1, 2, 3));
    REQUIRE_THAT(description, StartsWith("earlier-shots | "));
    const Finding said =
        recognise(description,
                  {{kinds::earlier_shots, "Alone, {} gets the answer {}. After {}, it gets {}."}})
            .value();
    CHECK(std::stoi(std::get<std::string>(said.values[3])) ==
          std::stoi(std::get<std::string>(said.values[1])) + 2);
    CHECK(words_of(std::get<std::string>(said.values[2])).size() == 1);
}

TEST_CASE("the input that is shown has a line for all that is said of it", "[slow]") {
    const Seed seed = GENERATE(1, 2);
    for (const PlantedMistake& planted : planted_mistakes()) {
        // It has a second mistake, which the first failing shot seldom shows.
        Mutant mutant = planted.mutant;
        mutant.print = [&](const std::string& text) {
            return replace_all(planted.mutant.print(text), "7 tocado!", "7 tocado");
        };
        const JudgedRun failure = *failure_of(
            [&](const Problem& problem) { return printing(mutant.output(problem)); }, seed, 60);
        const std::string output = mutant.output(failure.problem);
        const std::string text = report(Translator(Language::en), failure);
        INFO(text);
        CHECK(failure.problem.shots.size() <= 4);
        const std::string right = right_output(failure.problem, Language::es);
        CHECK((failure.checklist.board == Mark::wrong) ==
              !starts_with(output, right.substr(0, right.find("\n\n") + 2)));
        if (has_kind(failure.mistakes, kinds::wrong_word)) {
            CHECK_THAT(output, Has("7 tocado") && !Has("7 tocado!"));
        }
        if (failure.checklist.board != Mark::right) continue;
        if (is_wrong(failure.checklist.hits)) {
            CHECK_THAT(text, Has(" tocado!'") || Has("7 tocado'  <- wrong"));
        }
        if (is_wrong(failure.checklist.distances)) CHECK(matches(text, "right:    '* agua!"));
        if (const auto said = recognise(
                text,
                {{kinds::constant_answer, "sometimes answers {}.|program answers {} to every"}})) {
            CHECK_THAT(output, Has("cia " + said->name() + '\n'));
        }
    }
}

TEST_CASE("the pictures mark just the cells that differ, within 80 columns") {
    Random random(GENERATE(1, 2, 3), 1);
    const Cell cell = {random.below(10), random.below(10)};
    const auto marked = [](const std::string& description) {
        const Words lines = split(description.substr(description.find("Wrong (^)\n")), '\n');
        Words names;
        for (int row = 0; row < 10; ++row) {
            const std::string& line = lines.at(row + 2);
            CHECK(line.size() <= 80);
            for (int column = 0; column < 10; ++column) {
                const bool differs = line.at(2 + column) != line.at(20 + column);
                CHECK(line.at(38 + column) == (differs ? '^' : '.'));
                if (differs) names.push_back(cell_name({row, column}));
            }
        }
        return join(names, " ");
    };
    const Mutant misdrawing = mutant_with(&Mutant::print, [&](std::string text) {
        char& drawn = text[14 + 13 * cell.row + 2 + cell.column];
        drawn = drawn == 'X' ? '.' : 'X';
        return text;
    });
    CHECK(marked(description_of(misdrawing, 1)) == cell_name(cell));
    const Mutant misanswering =
        adjusting([&](int best, Cell shot, int) { return shot == cell ? best + 1 : best; });
    const Scratch scratch;
    const Problem problem = random_problem(random, 0);
    CHECK(marked(run({"check", scratch.file("input", input_text(problem))},
                     misanswering.output(problem))
                     .out) == cell_name(cell));
}

TEST_CASE("a board with no rows is shown too") {
    CHECK_THAT(description_of(rewriting(". [X.]{10}\n", ""), 1), Has("Your board"));
}

}  // namespace barquitos::tester

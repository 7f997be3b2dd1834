// A planted mistake gets its own description and no other, and noise gets none.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"
#include "support/wrong_solutions.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/mistakes/in_memory.hpp"

namespace barquitos::tester {

TEST_CASE("each planted mistake gets its description, and no other", "[slow]") {
    for (const PlantedMistake& planted : planted_mistakes()) {
        CHECK_THAT(
            description_of(planted.mutant, 1),
            StartsWith(std::string(planted.kind.name) + " | ") && Has(planted.words) && !Has("{}"));
    }
}

TEST_CASE("two mistakes at once get both their descriptions") {
    CHECK_THAT(
        description_of(reading_ten_as_one(true, true), 1),
        StartsWith("column-ten column-ten | ") && Has("in the ships") && Has("in the shots"));
}

TEST_CASE("two kinds of blind spot at once get no description") {
    const Mutant blind = blind_to([](Cell shot, Cell ship) {
        return ship.row == 0 ||
               (ship.row - shot.row == ship.column - shot.column && ship.row > shot.row);
    });
    CHECK_THAT(description_of(blind, 1), StartsWith("| "));
}

TEST_CASE("a search along straight lines is called that on every seed", "[slow]") {
    const Mutant straight = blind_to([](Cell shot, Cell ship) {
        const int down = std::abs(ship.row - shot.row);
        const int across = std::abs(ship.column - shot.column);
        return down != 0 && across != 0 && down != across;
    });
    CHECK_THAT(
        description_of(straight, GENERATE(range(1, 8))),
        StartsWith("blind-direction | ") && Has("rows, columns and diagonals") && !Has("edge"));
}

TEST_CASE("a rule that fails on the boards that it was not learned from is no description") {
    int runs = 0;
    const Program changing = [&](const Problem& problem) {
        const bool is_late_run = ++runs > 290;
        return printing(blind_to([=](Cell, Cell ship) {
                            return ship.row == 0 || (is_late_run && ship.row == 9);
                        }).output(problem));
    };
    CHECK_THAT(description_by(changing, 1), StartsWith("| "));
}

TEST_CASE("a search that misses all its neighbours is not blind in some directions") {
    const Mutant blind =
        blind_to([](Cell shot, Cell ship) { return distance_between(shot, ship) == 1; });
    const Mutant late = adjusting([](int best, Cell, int) { return best == 1 ? 2 : best; });
    for (const Mutant& mutant : {blind, late}) {
        CHECK_THAT(description_of(mutant, 1),
                   StartsWith("| ") && EndsWith("every wrong distance is too large.\n"));
    }
}

TEST_CASE("a column that lacks its - 1 is one mistake") {
    Mutant mutant = blind_to([](Cell shot, Cell ship) { return ship.column == 9 && ship != shot; });
    mutant.print = rewriting(" ([X.]{9})[X.]", " .$1").print;
    CHECK_THAT(description_of(mutant, 1), StartsWith("board-shifted | "));
}

TEST_CASE("a board that is only printed wrongly is not blamed on the search") {
    Mutant mutant = rewriting("X", ".");
    CHECK_THAT(description_of(mutant, 1), StartsWith("board-empty | "));
    mutant.adjust = [](int best, Cell, int) { return best == 0 ? 0 : best + 1; };
    CHECK_THAT(description_of(mutant, 1), StartsWith("board-empty off-by-constant | "));
}

TEST_CASE("an output that could be misread gets no description") {
    CHECK_THAT(description_of(rewriting("agua.*", "fallo"), 1), StartsWith("wrong-word | "));
    CHECK_THAT(description_of(rewriting("(.)(.* agua.*)[0-9]", "$1$2$1"), 1), StartsWith("| "));
    CHECK_THAT(description_of(rewriting("cia [0-9]", "cia \x02"), 1), StartsWith("| "));
    const Program backwards = [](Problem problem) {
        std::reverse(problem.shots.begin(), problem.shots.end());
        return printing(Mutant().output(problem));
    };
    CHECK_THAT(description_by(backwards, 1), StartsWith("wrong-cell | "));
}

TEST_CASE("an answer that cannot be read is no evidence about the hits") {
    const Mutant own_word = rewriting("tocado!", "hit!");
    Mutant also_noisy = own_word;
    also_noisy.adjust = [](int best, Cell shot, int) {
        return best == 2 && shot.row % 2 == 0 ? 3 : best;
    };
    CHECK_THAT(description_of(also_noisy, 1), StartsWith("wrong-word | "));
    // It prints its board transposed, and answers from the right one.
    const Mutant transposed = mutant_with(&Mutant::print, [&](const std::string& text) {
        std::string printed = text;
        for (const auto [row, column] : statement_size.cells()) {
            printed[15 + 13 * row + 1 + column] = text[15 + 13 * column + 1 + row];
        }
        return own_word.print(printed);
    });
    CHECK_THAT(description_of(transposed, 1), StartsWith("wrong-word board-transposed | "));
}

TEST_CASE("a distance is called too small only where an answer shows it") {
    const Mutant rows_only = measuring([](int rows, int) { return std::abs(rows); });
    CHECK_THAT(description_of(rows_only, 1),
               StartsWith("uneven-measure | ") &&
                   Has("-:\n  . . . . .\n  . . . . .\n  - - o - -\n  . . . . .\n  . . . . .\n"));
}

TEST_CASE("ships that are never laid are not blamed on the search") {
    const auto drop_row_a = [](Cell cell) { return cell.row == 0 ? Cell{-1, -1} : cell; };
    CHECK_THAT(description_of(mutant_with(&Mutant::lay, drop_row_a), 1), StartsWith("| "));
}

TEST_CASE("the faults of public solutions are described", "[slow]") {
    const auto [fault, start, words] = GENERATE(table<std::string, std::string, std::string>(
        {{"skips-top", "blind-direction | ", "the top side"},
         {"skips-left", "blind-direction | ", "the left side"},
         {"drops-top-left", "blind-at-edge | ", "the top side, the left side."},
         {"drops-bottom-right", "blind-at-edge | ", "the bottom side, the right side."},
         {"ship-at-a1", "phantom-ship | ", "at a1"},
         {"misreads-column-10", "column-ten | ", "in the shots"}}));
    const Program run = [fault = fault](const Problem& problem) {
        return printing(output_with_fault(fault, input_text(problem)));
    };
    CHECK_THAT(description_by(run, 2), StartsWith(start) && Has(words));
}

TEST_CASE("random places and numbers are learnt from the answers", "[slow]") {
    const Seed seed = GENERATE(1, 2, 3, 4);
    Random random(seed, 1);
    const int number = 1 + random.below(3);
    const Cell cell = {random.below(10), random.below(10)};
    CHECK_THAT(
        description_of(
            adjusting([&](int best, Cell, int) { return best == 0 ? 0 : best + number; }), seed),
        StartsWith("off-by-constant | ") && Has("is " + std::to_string(number) + " too large"));
    CHECK_THAT(description_of(
                   adjusting([&](int best, Cell, int) { return best > number ? -1 : best; }), seed),
               StartsWith("stops-early | ") &&
                   Has("than " + std::to_string(number) + " away, the program always answers -1"));
    CHECK_THAT(description_of(adjusting([&](int best, Cell shot, int) {
                                  return std::min(best, distance_between(shot, cell));
                              }),
                              seed),
               StartsWith("phantom-ship | ") && Has("at " + cell_name(cell) + '.'));
    CHECK_THAT(
        description_of(blind_to([&](Cell, Cell ship) { return ship.row == cell.row; }), seed),
        StartsWith("blind-cells | ") &&
            Has(std::string("ships in row ") + row_letter(cell.row) + '.'));

    std::vector<std::string> picture(7, "  . . . . . . .");
    for (int count = 0; count < 1 + number; ++count) {
        picture[random.below(7)][2 + 2 * random.below(7)] = '?';
    }
    picture[3][8] = 'o';
    const Mutant blind = blind_to([&](Cell shot, Cell ship) {
        return distance_between(shot, ship) <= 3 &&
               picture[3 + ship.row - shot.row][8 + 2 * (ship.column - shot.column)] == '?';
    });
    CHECK_THAT(description_of(blind, seed),
               StartsWith("blind-direction | ") && Has(join(picture, "\n")));
}

TEST_CASE("a search that fails only past an edge is not taken to fail on reaching it") {
    const Mutant blind = blind_to([](Cell shot, Cell ship) {
        return distance_between(shot, ship) > shot.row && ship.column < shot.column;
    });
    CHECK_THAT(description_of(blind, GENERATE(3, 6)),
               StartsWith("blind-at-edge | ") && Has("an edge: the top side."));
}

TEST_CASE("noise gets no description, alone or on top of a mistake", "[slow]") {
    const Seed seed = GENERATE(1, 2, 3);
    const int rarity = GENERATE(3, 100, 3000);
    Random random(seed, 1);
    Mutant noisy =
        adjusting([&](int best, Cell, int) { return best + (random.below(rarity) == 0 ? 1 : 0); });
    const std::string known = description_of(noisy, seed);
    CHECK_THAT(known, StartsWith("| "));
    if (rarity > 100) return;
    CHECK_THAT(known, Has("every wrong distance is too large"));
    noisy.measure =
        measuring([](int a, int b) { return std::min(std::abs(a), std::abs(b)); }).measure;
    CHECK_THAT(description_of(noisy, seed), StartsWith("| "));
}

TEST_CASE("a program that fails on some boards is described from the others, or not at all") {
    const Mutant turned = mutant_with(&Mutant::is_turned, true);
    int runs = 0;
    const auto description = [&](ProcessResult::End end,
                                 const std::function<bool(const Problem&)>& fails) {
        runs = 0;
        return description_by(
            [&](const Problem& problem) {
                ++runs;
                ProcessResult outcome = printing(fails(problem) ? "" : turned.output(problem));
                if (fails(problem)) outcome.end = end;
                return outcome;
            },
            1);
    };
    const auto leaves_the_board = [](const Problem& problem) {
        return std::any_of(problem.fleet.begin(), problem.fleet.end(), [](const Ship& ship) {
            return std::max(ship.start.row, ship.start.column) + ship.length > 10;
        });
    };
    CHECK_THAT(description(ProcessResult::End::crashed, leaves_the_board),
               StartsWith("board-turned | "));
    CHECK_THAT(description(ProcessResult::End::crashed, [&](const Problem&) { return runs > 45; }),
               StartsWith("| "));
    CHECK_THAT(description(ProcessResult::End::timed_out, [](const Problem&) { return true; }),
               StartsWith("| "));
    CHECK(runs <= 5);
}

TEST_CASE("a mistake in the fixed text gets its sentence, and hides no wrong distance") {
    const Scratch scratch;
    const std::string input = scratch.file("input", ten_ships + "b2\nj10\ng5\n");
    const std::string right = core_output(contents_of(input));
    for (const TextMistake& mistake : spoilt_texts) {
        const std::string output = replace_all(right, mistake.from, mistake.to);
        const Problem problem = [&] {
            StringSource text(contents_of(input));
            return read_problem(text, "");
        }();
        const Samples samples = samples_of({Printout(problem, output)}, Language::es);
        Findings found = described(judge_output(right, {output, true}), samples[0],
                                   diagnosis_of(samples, Language::es), Runtime::cpp)
                             .mistakes;
        erase_where(found, [](const Finding& one) { return one.difference; });
        INFO(output);
        REQUIRE(found.size() == 1);
        CHECK(found[0].kind->name == mistake.kind.name);
        CHECK_THAT(run({"check", input}, replace_all(output, "2\n", "3\n")).out,
                   Has(mistake.words) && Has("The shot g5 (o)"));
    }
}

TEST_CASE("the report ends with the description, but has none with --input") {
    const Scratch scratch;
    const std::string failing = scratch.path("failing");
    CHECK_THAT(
        run({"test", "--seed=1", "--save", failing, STAND_IN_PATH, "--", "manhattan"}).out,
        Has("\n\nDistances are measured wrongly") && Has("differences.\nThe input is saved"));
    CHECK_THAT(run({"test", "--input", failing, STAND_IN_PATH, "--", "manhattan"}).out,
               StartsWith("WA ") && !Has("measured"));
}

TEST_CASE("a description takes at least 50 cases") {
    const auto report_with = [](const std::string& cases) {
        return run({"test", "--seed=1", cases, STAND_IN_PATH, "--", "manhattan"}).out;
    };
    CHECK_THAT(report_with("--cases=49"), !Has("measured"));
    CHECK_THAT(report_with("--cases=50"), Has("measured"));
}

}  // namespace barquitos::tester

// The alignment and the reading of an answer, each against a table.
#include "tester/mistakes/alignment.hpp"

#include "support/catch.hpp"
#include "support/texts.hpp"

namespace barquitos::tester {
namespace {

// Returns the match of each line after the board, for the shots b2 and g5.
std::string matches_of(const std::string& answers, const Words& extra = {}, bool is_whole = true) {
    StringSource input(ten_ships + "b2\ng5\n");
    const Printout printout(read_problem(input, ""), core_output(ten_ships) + answers, is_whole);
    const Pairs pairs = align(printout, Language::es, extra);
    const Words names =
        words_of("equal value text broken unfinished displaced missing cut extra stray");
    Words found;
    for (std::size_t index = lines_before_answers; index < pairs.size(); ++index) {
        found.push_back(names.at(static_cast<std::size_t>(pairs[index].match)));
    }
    return join(found, " ");
}

const std::string hit = "b2 tocado!\n";
const std::string miss = "g5 agua! barco mas cercano a distancia ";

}  // namespace

TEST_CASE("each line of an output gets its match") {
    const auto [answers, matches] = GENERATE(
        table<std::string, std::string>({{hit + miss + "2\n", "equal equal"},
                                         {hit + miss + "3\n", "equal value"},
                                         {hit + miss + "None\n", "equal value"},
                                         {hit + "g5 tocado!\n", "equal value"},
                                         {hit + miss + "2 \n", "equal text"},
                                         {hit + miss + " 3\n", "equal text"},
                                         {"b2 tocado\n" + miss + "2\n", "text equal"},
                                         {"b2 tocado!" + miss + "2\n", "text equal"},
                                         {"b3 tocado!\n" + miss + "2\n", "text equal"},
                                         {hit + "g5 agua!\n", "equal unfinished"},
                                         {hit + miss + "\n2\n", "equal broken stray"},
                                         {hit + "g5 agua!\nlejos\n", "equal displaced stray"},
                                         {miss + "2\n", "missing equal"},
                                         {"?\n" + miss + "2\n", "stray displaced equal"},
                                         {hit + "d = 2\n" + miss + "2\n", "equal extra equal"},
                                         {hit + "\n" + miss + "3\n", "equal extra value"},
                                         {hit + "d = 2\n" + miss + "3\n", "equal stray value"},
                                         {hit + hit + miss + "2\n", "equal stray equal"},
                                         {"", "missing missing"}}));
    INFO(answers);
    CHECK(matches_of(answers) == matches);
}

TEST_CASE("the lines that a program did not reach are cut short, and not missing") {
    CHECK(matches_of(hit + "g5 ag", {}, false) == "equal cut");
    CHECK(matches_of(miss + "2\n", {}, false) == "missing equal");
}

TEST_CASE("copies of an extra piece are taken out of a line, whatever their numbers") {
    CHECK(matches_of("b2 <1><22>tocado!\n" + miss + "2\n", {"<0>"}) == "extra equal equal");
    CHECK(matches_of(hit + std::string(3000, 'g') + miss + "2\n", {"ggg"}) == "equal extra equal");
    CHECK(matches_of(hit + "gggg" + miss.substr(1) + "2\n", {"ggg"}) == "equal extra equal");
}

TEST_CASE("an answer is read for its start, its part and its distance") {
    const auto [line, reading] =
        GENERATE(table<std::string, std::string>({{"b2 tocado!", "b2|hit|0"},
                                                  {"b2 TOUCHED", "b2|hit|0"},
                                                  {"tocat!", "|hit|0"},
                                                  {"x=3 g5 aigua! 4", "x=3 g5|miss|4"},
                                                  {miss + "-1", "g5|miss|-1"},
                                                  {miss + "2.", "g5|miss|2"},
                                                  {miss + "None", "g5|miss|'None'"},
                                                  {miss + "1e+09", "g5|miss|'1e+09'"},
                                                  {miss + "1 2", "g5|miss|"},
                                                  {miss, "g5|miss|"},
                                                  {"b2 hit!", "b2||"},
                                                  {"b2", "b2||"},
                                                  {"b2 5 h", "no answer"},
                                                  {"Has tocado 3 barcos", "no answer"},
                                                  {"b .XXXXX..X.", "no answer"}}));
    const std::optional<Answer> answer = read_answer(line + '\n');
    std::string found = "no answer";
    if (answer) {
        const std::string part =
            answer->is_hit() ? "hit|0" : "miss|" + (answer->distance ? answer->value() : "");
        found = answer->start + '|' + (answer->part ? part : "|");
    }
    CHECK(found == reading);
}

}  // namespace barquitos::tester

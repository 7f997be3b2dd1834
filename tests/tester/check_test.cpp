#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/kinds.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos::tester {
namespace {

struct Checker {
    RunResult check(const std::string& output) const { return run({"check", input_path}, output); }

    Scratch scratch;
    std::string input = ten_ships + "b2\nj10\ng5\n";
    std::string input_path = scratch.file("input", input);
    std::string right = core_output(input);
};

}  // namespace

TEST_CASE_METHOD(Checker, "each output gets Jutge.org's verdict") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {right, "AC "},
        {replace_all(right, "mas", "m\xC3\xA1s"), "IC "},
        {replace_all(right, "b2 ", "b2\xC2\xA0"), "IC "},
        {replace_all(right, "tocado", "Tocado"), "PE "},
        {replace_all(right, "\n\n", "\n"), "PE "},
        {replace_all(right, "\n", "\r"), "AC "},
        {replace_all(right, "distancia ", "distancia"), "WA "},
        {replace_all(right, "tocado", "toca do"), "WA "},
        {replace_all(right, "b2 ", "b2\t"), "PE "},
        {replace_all(right, "b2 ", "b2\v"), "IC "},
        {right + "\x7F", "IC "},
        {replace_all(right, "\n", "\r\r\n"), "PE "},
        {right.substr(0, right.size() - 1), "PE "},
        {right + "\n", "PE "},
        {right + "\x1A", "IC "},
        {right.substr(0, 160), "WA "},
        {"", "WA "}};
    for (const auto& [output, verdict] : cases) {
        const RunResult result = check(output);
        CHECK_THAT(result.out, StartsWith(verdict));
        CHECK(result.status == (verdict == "AC " ? 0 : 1));
    }
}

TEST_CASE_METHOD(Checker, "altered outputs get the verdict of a plain model of Jutge.org's rules") {
    const auto words_of = [](std::string text) {
        for (char& c : text) c = static_cast<char>(std::tolower(c));
        std::istringstream in(text);
        return std::vector<std::string>(std::istream_iterator<std::string>(in), {});
    };
    const std::vector<std::string> pieces = {"",  " ", "\t", "\n",   "\r",      "\r\n",
                                             "A", "x", "\f", "\x01", "\xC3\xA1"};
    std::mt19937 engine(4);
    std::set<std::string> verdicts;
    for (int round = 0; round < 3000; ++round) {
        std::string output = right;
        for (int change = 0; change <= round % 2; ++change) {
            const std::size_t at = engine() % output.size();
            const std::size_t length = engine() % 2;
            output.replace(at, length, pieces[engine() % pieces.size()]);
        }
        const std::string text = replace_all(replace_all(output, "\r\n", "\n"), "\r", "\n");
        std::string verdict = words_of(text) == words_of(right) ? "PE" : "WA";
        if (text.find_first_of("\f\x01\xC3\xA1") != std::string::npos) verdict = "IC";
        if (text == right) verdict = "AC";
        REQUIRE_THAT(check(output).out, StartsWith(verdict));
        verdicts.insert(verdict);
    }
    CHECK(verdicts.size() == 4);
}

TEST_CASE_METHOD(Checker, "what Windows adds is undone, with a note") {
    const std::string crlf = replace_all(right, "\n", "\r\n");
    for (const std::string& output :
         {crlf, "\xEF\xBB\xBF" + right, as_utf16(crlf), as_utf16(right, true)}) {
        CHECK_THAT(run({"check", input_path}, output, 1).out, StartsWith("AC ") && Has("Windows"));
    }
    CHECK_THAT(check(right).out, !Has("Windows"));
}

TEST_CASE_METHOD(Checker, "a wrong distance is drawn and explained") {
    CHECK(check(replace_all(right, "distancia 2", "distancia 3")).out == R"(WA (wrong answer)
The output goes wrong on line 15:
  printed:  'j10 agua! barco mas cercano a distancia 1'
            'g5 agua! barco mas cercano a distancia 3'  <- wrong
  right:    'g5 agua! barco mas cercano a distancia 2'
                                                    ^
  12345678910
e X.....#...
f X.X.......
g X.X.o..XXX
h ..X.......
i ..........
The shot g5 (o) has a nearest ship at e7 (#): 2 rows up and 2 columns right.
The distance is the larger of the two: 2.

Language: es (Spanish), taken from the output.
)");
    CHECK_THAT(check(replace_all(right, "tocado!", "agua! 1")).out, Has("b2 (#) is on a ship"));
    CHECK_THAT(check(replace_all(right, "distancia 1", "distancia 1.")).out, !Has("The shot"));
    CHECK_THAT(
        check(replace_all(replace_all(right, "distancia 2", "distancia 3"), "\n", " \n")).out,
        Has("wrong on line 1:") && Has("distancia 3 '") && Has("The shot g5"));
    CHECK_THAT(check(replace_all(right, "cercano", "lejano")).out, !Has("The shot"));
}

TEST_CASE_METHOD(Checker, "what does not show is made visible") {
    CHECK_THAT(check(replace_all(right, "tocado!", "tocado!\t ")).out, Has("'b2 tocado!\\t '"));
    CHECK_THAT(check(right.substr(0, right.size() - 1)).out, Has("no newline"));
    CHECK_THAT(check("").out, Has("printed:  the end of the output"));
    CHECK_THAT(check(right + "\n").out,
               Has("right:    the end of the output") && Has("an empty line"));
    CHECK(check(std::string(100000, 'x')).out.size() < 1000);
}

TEST_CASE_METHOD(Checker, "a picture of the board has the lines just as they were printed") {
    const std::string numbered =
        replace_all(replace_all(right, "\nd ", "\n100 "), "  12345678910\n", "");
    CHECK_THAT(check(numbered).out, Has("(^)\na ........X.      a ........X. ") &&
                                        Has("\n100 X.XXX.X.X.    d X.XXX.X.X. "));
    const std::string unfilled = replace_all(right, ".", std::string(1, '\0'));
    CHECK_THAT(check(unfilled).out, StartsWith("IC ") && Has("\nb \\x00XXXXX\\x00\\x00X\\x00 ") &&
                                        !Has("accent") && !Has("colour"));
}

TEST_CASE_METHOD(Checker, "a line that is only missing does not make the next one wrong") {
    CHECK_THAT(check(replace_all(right, "b2 tocado!\n", "")).out,
               Has("right:    'b2 tocado!'  <- missing") && !Has("<- wrong"));
    CHECK_THAT(check(replace_all(right, "b2 ", "Shot?\nb2 ")).out,
               Has("'Shot?'  <- wrong\n            'b2 tocado!'\n") && !Has("<- missing"));
}

TEST_CASE_METHOD(Checker, "a text that merely holds the right one is not extra text") {
    for (const char* answer : {"distancia (2,)", "distancia 12", "distancia -2", "distancia 2."}) {
        CHECK_THAT(check(replace_all(right, "distancia 2", answer)).out,
                   Has(answer + std::string("'  <- wrong")) && !Has("extra") && !Has("$"));
    }
}

TEST_CASE_METHOD(Checker, "a space at each line's end does not make the rows extra text") {
    CHECK_THAT(check(replace_all(right, "\n", " \n")).out,
               StartsWith("PE ") && Has("just one space") && !Has("remove") && !Has("rows ("));
}

TEST_CASE_METHOD(Checker, "another symbol for the ships is not blamed on the spaces") {
    for (const char* symbol : {"#", "O", "1", "[]"}) {
        CHECK_THAT(check(replace_all(right, "X", symbol)).out, Has("Your board") && !Has("space"));
    }
}

TEST_CASE_METHOD(Checker, "a board after the answers keeps its header and its empty line") {
    const std::string input_of_many = run({"generate", "--seed=1"}).out;
    const std::string output = core_output(input_of_many);
    const std::size_t answers = output.find("\n\n") + 2;
    CHECK_THAT(run({"check", scratch.file("many", input_of_many)},
                   output.substr(answers) + output.substr(0, answers))
                   .out,
               Has("goes wrong on line 1:") && !Has("must") && !Has("extra") && !Has("next step"));
}

TEST_CASE_METHOD(Checker, "odd text gets no false cause, and no long search") {
    const std::string board = right.substr(0, right.find("b2 "));
    const std::string answers = right.substr(board.size());
    const std::vector<std::pair<std::string, std::string>> outputs_and_false_words = {
        {"  12345678910\na " + std::string(1000, '.') + '\n', "extra"},
        {board + replace_all(std::string(14000, 'x'), "x", "debug\n") + answers, "must"},
        {right + "Ultimo barco tocado!\n", "input has ended"},
        {right + answers, "input has ended"},
        {replace_all(right, "distancia 2", "distancia 0x55d4a1c0"), "line break"},
        {replace_all(right, ".\n", ".|\n"), "line break"},
        {replace_all(right, "8910", "8910 cols"), "before the board"}};
    for (const auto& [output, words] : outputs_and_false_words) {
        CHECK_THAT(check(output).out, StartsWith("WA ") && !Has(words));
    }
    const std::string long_line(70000, 'z');
    CHECK_THAT(
        run({"check", input_path, "-", scratch.file("long", long_line + 'a')}, long_line + 'b').out,
        StartsWith("WA "));
    const std::string many = run({"generate", "--seed=1", "--shots=1200"}).out;
    CHECK_THAT(run({"check", scratch.file("many", many)}, core_output(many) + '!').out,
               Has("line 1213:") && !Has("input has ended"));
}

TEST_CASE_METHOD(Checker, "an endless output is judged by its start") {
    Endless letters(right, 'x');
    CHECK_THAT(run({"check", input_path}, letters).out, StartsWith("WA ") && Has("cut"));
    const std::string spaces((1U << 20U) - 1, ' ');
    CHECK_THAT(check(right + spaces + "x").out, StartsWith("WA "));
    CHECK_THAT(check(right + spaces + " x").out, StartsWith("PE "));
}

TEST_CASE_METHOD(Checker, "the language is the output's, unless it is given") {
    const std::string in_catalan = core_output(input, catalan);
    CHECK_THAT(check(in_catalan).out, StartsWith("AC ") && Has("Catalan"));
    CHECK_THAT(check(replace_all(core_output(input, english), "touched", "hit")).out,
               Has("'b2 touched!'"));
    CHECK_THAT(check(replace_all(in_catalan, "tocat", "TOUCHED")).out,
               StartsWith("WA ") && Has("English"));
    CHECK_THAT(run({"check", "--lang=es", input_path}, in_catalan).out, StartsWith("WA "));
    CHECK_THAT(check("").out, Has("Spanish"));
}

TEST_CASE_METHOD(Checker, "ANSWER is the standard, however it was saved") {
    const std::string output = scratch.file("output", right);
    for (const std::string& answer : saved_forms(right)) {
        CHECK(run({"check", input_path, output, "-"}, answer).status == 0);
    }
    CHECK(
        run({"check", input_path, scratch.file("loose", right + "\n"), "-"}, right + "\n").status ==
        0);
    CHECK_THAT(
        run({"check", input_path, output, "-"}, replace_all(right, "distancia 2", "distancia 3"))
            .out,
        StartsWith("WA ") && Has("the one expected does not"));
    CHECK(run({"check", input_path, output, "-"}, core_output(input, english)).status == 1);
    CHECK(run({"check", input_path, "-", scratch.file("own", "other\r\nwords")}, "other\nwords\n")
              .status == 0);
}

TEST_CASE_METHOD(Checker, "--lang wins over an ANSWER that is right in another edition") {
    const std::string answer = scratch.file("answer", right);
    const std::string in_catalan = core_output(input, catalan);
    CHECK(run({"check", "--lang=ca", input_path, "-", answer}, in_catalan).status == 0);
    CHECK(run({"check", "--lang=ca", input_path, "-", answer}, right).status == 1);
    CHECK_THAT(run({"check", input_path, "-", answer}, in_catalan).out,
               StartsWith("WA ") && Has("--lang ca"));
    CHECK(run({"check", "--lang=ca", input_path, "-", scratch.file("own", "agua!\n")}, "agua!\n")
              .status == 0);
}

TEST_CASE_METHOD(Checker, "the report speaks the locale's language, and --lang names the edition") {
    const auto [locale, start] = GENERATE(table<std::string, std::string>(
        {{"es_ES.UTF-8", "WA (respuesta incorrecta)\nLa salida falla en su línea 13"},
         {"ca_ES", "WA (resposta incorrecta)\nLa sortida falla a la línia 13"},
         {"fr_FR", "WA (wrong answer)\nThe output goes wrong on line 13"}}));
    const Environment environment(std::map<std::string, std::string>{{"LC_ALL", locale}});
    CHECK_THAT(run({"check", "--lang=en", input_path}, right).out,
               StartsWith(start) && Has("'b2 touched!'"));
}

TEST_CASE_METHOD(Checker, "without a valid input there is no verdict") {
    const RunResult result = run({"check", scratch.file("nine", nine_ships)}, right);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Has("nine:9: "));
    CHECK(run({"check"}).status == 2);
    CHECK(run({"check", "-"}, input).status == 2);
    CHECK(run({"check", input_path, scratch.path("missing")}).status == 2);
}

TEST_CASE("many second answers are not taken for the rows of a board that is missing") {
    const Scratch scratch;
    std::string input = ten_ships;
    std::string output;
    for (const std::string& hit : words_of("b2 b3 b4 b5 b6 a9 b9 c9 d9 d1 e1 f1")) {
        input += hit + '\n';
        output += replace_all("@ tocado!\n@ agua! barco mas cercano a distancia 0\n", "@", hit);
    }
    CHECK_THAT(run({"check", scratch.file("input", input)}, output).out,
               StartsWith("WA ") && Says(kinds::several_answers) && Says(kinds::missing_board));
}

}  // namespace barquitos::tester

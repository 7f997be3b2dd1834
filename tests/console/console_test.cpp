// What both games do alike, tried at each of their prompts.
#include <regex>

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/transcript.hpp"

namespace barquitos {
namespace {

struct Prompt {
    std::vector<std::string> words;
    std::string lines_before;
};

const std::vector<Prompt> every_prompt = {
    {{"battleship"}, ""},       {{"battleship"}, "1 a1\n"},
    {{"battleship"}, "auto\n"}, {{"mines"}, ""},
    {{"mines"}, "5\n"},         {{"mines"}, "5\n\n"},
    {{"mines"}, "\n\n\n"},      {{"mines", "--level=expert"}, "1 1\n"}};

}  // namespace

TEST_CASE("the end of the input quits like quit, at every prompt") {
    for (const auto& [words, before] : every_prompt) {
        const RunResult ended = play(words, before);
        CHECK(ended.status == 0);
        CHECK_THAT(ended.out, EndsWith("\n> \nGoodbye!\n"));
        for (const char* quit : {"quit", "SALIR", " sortir ", "q", "'q'", "exit"}) {
            CHECK(play(words, before + quit + "\nhelp\n").out == ended.out);
        }
    }
}

TEST_CASE("help and hint are short answers at every prompt") {
    for (const auto& [words, before] : every_prompt) {
        for (const char* line : {"help", "Ayuda", "ajuda", "?", "hint", "pista"}) {
            const std::string reply = last_reply(words, before + line);
            CHECK_THAT(reply, !Has("|") && !Has(" win") && !Has(" lose") && !Has("That is not"));
            CHECK(std::regex_search(reply, std::regex("[A-Za-z]{4}")));
            CHECK(lines_of(reply).size() <= 10);
        }
        CHECK_THAT(last_reply(words, before + "?"), Has("quit"));
    }
}

TEST_CASE("new starts a game with the next seed, and asks first if one is in progress") {
    for (const auto& [game, option, move] :
         {std::array<std::string, 3>{"mines", "--level=expert", "8 8"},
          {"battleship", "--level=easy", "auto"}}) {
        const std::string next = last_reply({game, option, "--seed=2"}, move);
        for (const std::string word : {"new\n", "nueva\n", "nova\n"}) {
            CHECK(last_reply({game, option}, word + move) == next);
        }
        CHECK_THAT(last_reply({game, option}, move + "\nnew"), Has("(y/n)"));
        CHECK_THAT(last_reply({game, option}, move + "\nnew\nSí"), Has("eed 2.\n"));
        CHECK(last_reply({game, option}, move + "\nnew\nn") ==
              last_reply({game, option}, move + '\n'));
    }
}

TEST_CASE("a line of over 1,000 bytes is refused whole") {
    for (const auto& [words, before] : every_prompt) {
        CHECK_THAT(last_reply(words, before + "help" + std::string(996, ' ')), Has("quit"));
        CHECK_THAT(last_reply(words, before + "help" + std::string(997, ' ')),
                   StartsWith("That line is over 1000"));
        CHECK_THAT(last_reply(words, before + std::string(100000, ' ') + "quit"),
                   StartsWith("That line is over 1000"));
    }
}

TEST_CASE("piped commands may be saved in any way") {
    const std::string clean = "4 a1 h\nauto\n3 4\n";
    for (const std::string& saved : saved_forms(clean)) {
        if (saved.find('\t') != std::string::npos) continue;  // a blank line is a command here
        CHECK(play({"battleship"}, saved).out == play({"battleship"}, clean).out);
    }
}

TEST_CASE("a keyboard echoes its own newline, and colour adds nothing but colour") {
    Keyboard keyboard("auto\nc4\nquit\ny\n");
    const std::string piped = play({"battleship"}, "auto\nc4\nquit\n").out;
    const std::string typed =
        run({"battleship", "--lang=en", "--seed=1", "--color=always"}, keyboard).out;
    CHECK(std::regex_replace(typed, std::regex("\x1B\\[[0-9;]*m"), "") ==
          replace_all(replace_all(piped, "> \n", "> "), "Goodbye",
                      "Quit this game? (y/n)\n> Goodbye"));
}

#ifndef _WIN32
TEST_CASE("the language and the colours follow the environment") {
    const Environment blank(
        {{"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANG", ""}, {"NO_COLOR", ""}, {"TERM", ""}});
    const auto on_a_screen = [](const std::map<std::string, std::string>& variables,
                                const char* option = "--seed=1") {
        const Environment environment(variables);
        StringSource in("auto\n");
        Screen out;
        run_command_line({"battleship", option}, {in, out, out});
        return out.text;
    };
    CHECK_THAT(on_a_screen({}), Has("Your fleet") && Has("\x1B["));
    CHECK_THAT(on_a_screen({{"LANG", "es_ES.UTF-8"}}), Has("Tu flota"));
    CHECK_THAT(on_a_screen({{"LANG", "es"}, {"LC_MESSAGES", "ca_ES@valencia"}, {"LC_ALL", ""}}),
               Has("La màquina"));
    CHECK_THAT(on_a_screen({{"LANG", "es"}, {"LC_ALL", "C"}}), Has("Your fleet"));
    CHECK_THAT(on_a_screen({{"LANG", "esu_US"}}), Has("Your fleet"));
    CHECK_THAT(on_a_screen({{"LANG", "es"}}, "--lang=ca"), Has("La màquina"));
    CHECK_THAT(on_a_screen({{"NO_COLOR", "1"}}), !Has("\x1B"));
    CHECK_THAT(on_a_screen({{"TERM", "dumb"}}), !Has("\x1B"));
    CHECK_THAT(on_a_screen({}, "--color=never"), !Has("\x1B"));
    CHECK_THAT(on_a_screen({{"NO_COLOR", "1"}}, "--color=always"), Has("\x1B["));
}
#endif

}  // namespace barquitos

// At a real terminal, no single key or line loses a game or a saved game.
#include "console/pseudo_terminal.hpp"
#include "console/window.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace barquitos {
namespace {

// Each pair is what is typed, and what must then be shown.
using Dialogue = std::vector<std::pair<std::string, std::string>>;

void require_dialogue(const std::vector<std::string>& words, const Dialogue& dialogue) {
    PseudoTerminal terminal(words);
    REQUIRE(terminal.shows(words.back() == "--cursor" ? " q" : "> "));
    for (const auto& [typed, shown] : dialogue) {
        INFO("after " << visible(typed) << ", expecting " << shown);
        terminal.type(typed);
        REQUIRE(terminal.shows(shown));
    }
    CHECK(terminal.status() == 0);
}

struct Player {
    Scratch scratch;
    std::string board = scratch.file("board", "*.*\n...\n");
    std::string saved = scratch.file("saved", "barquitos-mines 1\n*.*\n.o.\n");
    std::string file = scratch.path("file");
};

const std::string quit_question = "Quit this game? (y/n)";
const std::string old_screen = "\x1B[?1049l";

}  // namespace

TEST_CASE_METHOD(Player, "a typed quit asks first if a move would be lost") {
    require_dialogue({"battleship"}, {{"auto\nquit\n", quit_question},
                                      {"n\n", "Your turn"},
                                      {"q\n", quit_question},
                                      {"s\n", quit_question},
                                      {"maybe\n", quit_question},
                                      {"\n", quit_question},
                                      {"y\n", "Goodbye"}});
    require_dialogue({"battleship"}, {{"auto\nquit\n", quit_question}, {"\x04", "Goodbye"}});
    require_dialogue({"mines", "--load", saved}, {{"quit\n", "Goodbye"}});
    require_dialogue({"mines", "--lang=es", "--load", saved},
                     {{"1 2\nsalir\n", "(s/n)"}, {"sí\n", "Hasta pronto"}});
}

TEST_CASE_METHOD(Player, "a command at a question is carried out") {
    require_dialogue(
        {"mines", "--load", board},
        {{"1 2\nquit\n", quit_question}, {"save " + file + '\n', "Saved"}, {"quit\n", "Goodbye"}});
    require_dialogue({"mines", "--load", board, "--cursor"}, {{"fq", quit_question},
                                                              {"save\r", "Save as"},
                                                              {"\x1B", "q quit"},
                                                              {"q", quit_question},
                                                              {"\x1B", "q quit"},
                                                              {"q", quit_question},
                                                              {"y\r", old_screen}});
}

TEST_CASE_METHOD(Player,
                 "under --cursor, a question takes a whole line, and no key of it is a move") {
    const std::vector<std::string> game = {"mines", "--load", saved};
    // The cursor is on a mine. Each batch of keys comes after a pause.
    const std::string asked = down_arrow + "f" + up_arrow + 'q';
    for (const std::string answer : {"n\r", "NO \r", "y\x7Fn\r", "\x04"}) {
        CHECK_THAT(point_slowly(game, each_byte(asked + answer)).screen(),
                   !Has("|X|") && Has("q quit") && !Has("/n)"));
    }
    for (const std::string& no_answer :
         {std::string("y"), std::string("\r"), std::string("yellow \r"), click(2, 4) + ' '}) {
        CHECK_THAT(point(game, asked + no_answer).screen(), !Has("|X|") && Has(quit_question));
    }
    CHECK_THAT(point(game, asked + "n\r\r").screen(), Has("|X|"));
}

TEST_CASE("under --cursor, help at a question is shown, and the question comes back") {
    CHECK_THAT(point({"battleship"}, "dhelp\r").screen(),
               Has("Press any key") && !Has("not a ship"));
    CHECK_THAT(point({"mines", "--level=beginner"}, "fq?\r ").screen(), Has(quit_question));
}

TEST_CASE("under --cursor, a yes and its Enter fire no shot and open no cell") {
    for (const std::string yes : {"y\r", "yes\r"}) {
        CHECK_THAT(point({"battleship"}, 'd' + yes).screen(),
                   Has("battle begins") && !Has("You fire"));
        CHECK_THAT(point({"mines", "--level=beginner"}, "fn" + yes).screen(),
                   Has("left 71") && !Has("Save"));
    }
    CHECK_THAT(point({"mines", "--level=beginner", "--lang=es"}, "fnsí\r").screen(), Has(" 71"));
}

TEST_CASE_METHOD(Player, "in each language, the word for saving saves at the question") {
    const auto [language, word, note] = GENERATE(
        table<std::string, std::string, std::string>({{"en", "save", "not saved (type save)"},
                                                      {"es", "salvar", "no está guardada (escribe"},
                                                      {"ca", "desar", "no està desada (escriu"}}));
    require_dialogue({"mines", "--load", board, "--lang", language, "--cursor"},
                     {{"f\x04", note}, {word + '\r', "(Esc cancel"}, {file + "\rq", old_screen}});
    CHECK(contents_of(file) == "barquitos-mines 1\nF.*\n...\n");
}

TEST_CASE_METHOD(Player, "under --cursor, Enter alone saves a loaded game to its own file") {
    const std::string asking = GENERATE("s", "qsave\r");
    require_dialogue({"mines", "--load", saved, "--cursor"},
                     {{'f' + asking, "(Enter takes"}, {"\rq", old_screen}});
    CHECK(contents_of(saved) == "barquitos-mines 1\nF.*\n.o.\n");
}

TEST_CASE_METHOD(Player, "save says why it cannot, and takes no second command for a name") {
    require_dialogue({"mines", "--load", board},
                     {{"1 1\nsave x\n", "lost cannot be saved"}, {"q\n", "Goodbye"}});
    for (const std::string& line : {std::string("save and quit"), std::string("guardar y salir"),
                                    std::string("desar i sortir"), "save " + file + " and exit"}) {
        CHECK_THAT(run({"mines", "--load", board}, line + '\n').out,
                   Has("one command at a time") && !Has("Saved"));
    }
    run({"mines", "--load", board}, "save '" + file + " and quit'\n");
    CHECK(std::filesystem::exists(file + " and quit"));
}

TEST_CASE_METHOD(Player, "a typed loss can be undone, and a win offers another game") {
    require_dialogue({"mines", "--load", board}, {{"1 1\n", "|X|.|.|"},
                                                  {"2 2\n", "Type undo"},
                                                  {"view\n", "|X|.|*|"},
                                                  {"undo\n", "You undid"},
                                                  {"1 2 2 1 2 2 2 3\n", "You win"},
                                                  {"undo\n", "Type new for another game"},
                                                  {"new\n", "Seed 1."},
                                                  {"quit\n", "Goodbye"}});
    require_dialogue({"battleship", "--size=2", "--fleet=1"},
                     {{"auto\na1\nA-2\nb1\nb2\n", "Type new for another game"},
                      {"new\n", "seed 2."},
                      {"quit\n", "Goodbye"}});
}

TEST_CASE_METHOD(Player, "save asks before it replaces another game, and remembers its file") {
    const std::string other = contents_of(saved);
    require_dialogue(
        {"mines", "--load", board},
        {{"save " + saved + '\n', "Replace it?"}, {"n\n", "safe cells left"}, {"q\n", "Goodbye"}});
    CHECK(contents_of(saved) == other);
    require_dialogue({"mines", "--load", board}, {{"save as " + saved + '\n', "Replace it?"},
                                                  {"y\n", "Saved"},
                                                  {"1 2\nsave\n", "Saved"},
                                                  {"q\n", "Goodbye"}});
    CHECK(contents_of(saved) == "barquitos-mines 1\n*o*\n...\n");
    require_dialogue(
        {"mines", "--load", saved, "--cursor"},
        {{"fs", "Enter takes " + saved.substr(0, 9)}, {"\r", "Saved"}, {"q", old_screen}});
    CHECK(contents_of(saved) == "barquitos-mines 1\nFo*\n...\n");
    scratch.file("file", other);
    require_dialogue({"mines", "--load", saved, "--cursor"},
                     {{'s' + file + '\r', "Replace it?"}, {"n\r", "q quit"}, {"q", old_screen}});
    CHECK(contents_of(file) == other);
}

TEST_CASE_METHOD(Player, "save asks if this game's own file now holds other mines") {
    require_dialogue({"mines", "--level=beginner"}, {{"1 1\nsave " + file + '\n', "Saved"},
                                                     {"undo\n9 9\nsave\n", "Replace it?"},
                                                     {"y\n", "Saved"},
                                                     {"q\n", "Goodbye"}});
}

TEST_CASE_METHOD(Player, "the word before a file's name is no part of it") {
    for (const std::string command :
         {"save as ", "guardar como ", "guardar en ", "desar com a ", "desar a "}) {
        std::filesystem::remove(file);
        run({"mines", "--load", board}, command + file + '\n');
        CHECK(std::filesystem::exists(file));
    }
}

TEST_CASE("the question after shuffle takes a yes and a no, in each language") {
    const auto [language, yes, dropped, begins] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"en", "yes", "You lifted", "battle begins"},
             {"es", "sí", "Has quitado", "la batalla"},
             {"ca", "sí", "Has tret", "la batalla"}}));
    require_dialogue({"battleship", "--lang", language}, {{"shuffle\nn\n", dropped},
                                                          {"shuffle\nno\n", dropped},
                                                          {"shuffle\n" + yes + '\n', begins},
                                                          {"\x04", "!"}});
    require_dialogue({"battleship", "--lang", language, "--cursor"},
                     {{"dn\r", dropped}, {'d' + yes + '\r', begins}, {"qy\r", old_screen}});
}

TEST_CASE("the set-up of mines takes a level's usual name, and a whole size") {
    for (const auto& [typed, shown] : Dialogue{{"easy\n", "Mines 10,"},
                                               {"facil\n", "Mines 10,"},
                                               {"9x9\n\n", "left 71."},
                                               {"10x10 20\n", "left 80."},
                                               {"big\n", "a size such as"}}) {
        require_dialogue({"mines"}, {{typed, shown}, {"quit\n", "Goodbye"}});
    }
    CHECK_THAT(run({"mines", "--level=facil"}).out, Has("Mines 10,"));
    CHECK_THAT(run({"mines", "game.txt"}).err, Has("--load game.txt"));
}

TEST_CASE_METHOD(Player, "why a save or a load failed is said in the game's language") {
    require_dialogue({"mines", "--lang=es", "--load", board},
                     {{"guardar " + file + "/a\n", "no existe ese fichero"}, {"q\n", "Hasta"}});
    CHECK_THAT(run({"mines", "--lang=ca", "--load", file}).err,
               Has("no es pot llegir") && Has("no existeix"));
    CHECK_THAT(run({"mines", "--lang=es", "--load", scratch.file("bad", "*.\n.\n")}).err,
               Has("bad:2: esperaba 2 columnas, como en la primera fila"));
}

TEST_CASE("after the end, q leaves the result and the seed in view") {
    PseudoTerminal terminal({"battleship", "--cursor"});
    REQUIRE(terminal.shows("q quit"));
    terminal.resize(17, 100);
    REQUIRE(terminal.shows("80 columns and 18 rows"));
    terminal.resize(18, 80);
    REQUIRE(terminal.shows("Your fleet"));
    terminal.type('a' + times(100, "h ") + 'q');
    CHECK(
        (terminal.shows(old_screen) && terminal.shows("Shots: you") && terminal.shows("seed 1.")));
}

}  // namespace barquitos

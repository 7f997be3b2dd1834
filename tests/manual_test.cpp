// The man page and the manual say what the program does.
#include <regex>
#include <set>

#include "console/window.hpp"
#include "support/catch.hpp"
#include "support/declared_kinds.hpp"
#include "support/files.hpp"

namespace barquitos {
namespace {

std::set<std::string> matches_in(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

// From the heading to the next one.
std::string man_section(const std::string& page, const std::string& heading) {
    const std::size_t start = page.find(heading + '\n');
    REQUIRE(start != std::string::npos);
    return page.substr(start, page.find("\n.S", start) - start);
}

}  // namespace

TEST_CASE("the man page has the commands, usage lines and options of --help, and no others") {
    const std::string page =
        replace_all(contents_of(PROJECT_FOLDER "/docs/barquitos.1"), "\\-", "-");
    const std::string help = run({"--help"}).out;
    const char* const option = "(--[a-z][a-z-]*)";
    const std::set<std::string> commands =
        matches_in(help.substr(help.find("Commands")), "\n  ([a-z]+)");
    CHECK(commands == matches_in(page, "\n.SS ([a-z]+)"));
    CHECK(matches_in(help, option) == matches_in(man_section(page, ".SH DESCRIPTION"), option));
    for (const std::string& command : commands) {
        const std::string own_help = run({command, "--help"}).out;
        CHECK(matches_in(own_help, option) ==
              matches_in(man_section(page, ".SS " + command), option));
        CHECK_THAT(page, Has(replace_all(lines_of(own_help)[0], "Usage: ", "\n") + '\n'));
    }
}

TEST_CASE("the teacher's page names every finding that the CSV can hold") {
    const std::string page = contents_of(PROJECT_FOLDER "/docs/teachers.md");
    const std::vector<DeclaredKind> all = declared_kinds();
    CHECK(all.size() > 90);
    for (const DeclaredKind& kind : all) {
        const bool is_only_for_check = kind.name == "other-edition";
        if (!kind.is_detail && !is_only_for_check) CHECK_THAT(page, Has('`' + kind.name + '`'));
    }
}

TEST_CASE("the games' screens in the manual are real") {
    const std::string battle = last_reply({"battleship", "--seed=48"}, "auto\na1\nj10\ne5\nc4");
    const std::string field = last_reply({"mines", "--level=beginner", "--seed=5"}, "4 4\nm 2 2");
    const std::string hint =
        last_reply({"mines", "--level=beginner", "--seed=5"}, "4 4\nm 2 2\nhint");
    CHECK_THAT(contents_of(PROJECT_FOLDER "/docs/battleship.md"), Has(battle));
    CHECK_THAT(contents_of(PROJECT_FOLDER "/docs/mines.md"), Has(field + "> hint\n" + hint));
}

#ifndef _WIN32
TEST_CASE("the README's screen of --cursor is real") {
    const Window window = point({"mines", "--level=beginner", "--seed=5"},
                                click(4, 10) + click(2, 6, 2) + 'h', {17, 80});
    CHECK_THAT(contents_of(PROJECT_FOLDER "/README.md"), Has(window.screen()));
}
#endif

TEST_CASE("the library's example is the one that the consumer project compiles") {
    CHECK_THAT(contents_of(PROJECT_FOLDER "/docs/library.md"),
               Has(contents_of(PROJECT_FOLDER "/tests/consumer/example.cpp")));
    const std::string readme = contents_of(PROJECT_FOLDER "/README.md");
    const std::size_t start = readme.find("```cpp\n") + 7;
    CHECK_THAT(contents_of(PROJECT_FOLDER "/tests/consumer/example.cpp"),
               Has(readme.substr(start, readme.find("```", start) - start)));
}

}  // namespace barquitos

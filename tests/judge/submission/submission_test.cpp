#include <map>

#include "common/language.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/texts.hpp"
#include "text/strings.hpp"

namespace barquitos {

TEST_CASE("each single-file solution is short, plain, commented and in one language") {
    const std::map<std::string_view, std::pair<std::string, std::string>> statements = {
        {"es", {"Barquitos", "Tablero"}},
        {"en", {"Battleship", "Board"}},
        {"ca", {"Barquets", "Tauler"}}};
    for (const Edition& edition : editions) {
        const std::string text =
            contents_of(BUILD_FOLDER "/submission/" + std::string(edition.code) + ".cc");
        const auto& [title, board] = statements.at(edition.code);
        CHECK((text.find("Tablero") != std::string::npos) == (board == "Tablero"));
        CHECK(lines_of(text).size() <= 250);
        CHECK(std::all_of(text.begin(), text.end(), is_ascii));
        CHECK_THAT(text, Has("typedef std::vector<std::vector<bool>> " + board + ';') &&
                             Has(title + " (1)") && Has("int main() {") &&
                             Has("// A breadth-first search"));
        CHECK_THAT(text, !Has("{stub}") && !Has("#include \"") && !Has("#if") && !Has("namespace"));
        for (const Edition& other : editions) {
            CHECK((text.find(other.phrases.miss) != std::string::npos) == (&other == &edition));
        }
    }
}

}  // namespace barquitos

#include "common/language.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/texts.hpp"
#include "text/strings.hpp"

namespace barquitos {

TEST_CASE("each single-file solution is short, plain, commented and in one language") {
    for (const Edition& edition : editions) {
        const std::string text =
            contents_of(BUILD_FOLDER "/submission/" + std::string(edition.code) + ".cc");
        CHECK(lines_of(text).size() <= 250);
        CHECK(std::all_of(text.begin(), text.end(), is_ascii));
        CHECK_THAT(text, Has("typedef std::vector<std::vector<bool>> Tablero;") &&
                             Has("int main() {") && Has("// A breadth-first search"));
        CHECK_THAT(text, !Has("{stub}") && !Has("#include \"") && !Has("#if") && !Has("namespace"));
        for (const Edition& other : editions) {
            CHECK((text.find(other.phrases.miss) != std::string::npos) == (&other == &edition));
        }
    }
}

}  // namespace barquitos

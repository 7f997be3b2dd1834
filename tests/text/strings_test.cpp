#include "text/strings.hpp"

#include "support/catch.hpp"

namespace barquitos {
namespace {

TEST_CASE("words end at white space and at the separators given") {
    using Words = std::vector<std::string>;
    CHECK(words_of(" \tb2,5\r\n\nh ") == Words{"b2,5", "h"});
    CHECK(words_of(";b2,,5 ; h,", ",;") == Words{"b2", "5", "h"});
    CHECK(words_of(" ,\n", ",").empty());
}

TEST_CASE("a word or a line is taken off the front of a text") {
    std::string_view text = " a1 hit\n\nb2";
    CHECK(std::string(take_word(text)) == "a1");
    for (const char* line : {" hit\n", "\n", "b2", ""}) CHECK(std::string(take_line(text)) == line);
    CHECK(take_word(text).empty());
}

}  // namespace
}  // namespace barquitos

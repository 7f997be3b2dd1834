#include "text/text_reader.hpp"

#include "support/catch.hpp"
#include "support/run.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using namespace std::string_literals;

std::string cleaned(const std::string& bytes) {
    Trickle source(bytes, 1);
    TextReader reader(source, "text");
    std::string text;
    while (const std::optional<char> character = reader.next()) text += *character;
    return text;
}

}  // namespace

TEST_CASE("UTF-16 becomes UTF-8, and broken UTF-16 a replacement character") {
    CHECK(cleaned("\xFF\xFE\xF1\x00\xAC\x20\x3D\xD8\xA2\xDE"s) == "ñ€\xF0\x9F\x9A\xA2");
    CHECK(cleaned("\xFE\xFF\xD8\x3D\x00z"s) == "\xEF\xBF\xBDz");
    CHECK(cleaned("\xFE\xFF\xDE\xA2"s) == "\xEF\xBF\xBD");
    CHECK(cleaned("\xFF\xFEz\x00z"s) == "z\xEF\xBF\xBD");
}

TEST_CASE("bytes that only resemble a mark or a no-break space are kept") {
    for (const char* text : {"\xEF\xBBz", "\xEF", "\xFF", "\xFEz", "à", "\xC2", "\xE2\x80\x93"}) {
        CHECK(cleaned(text) == text);
    }
}

TEST_CASE("every kind of line end is one line") {
    CHECK(cleaned("a\r\nb\rc\n\r\r\n") == "a\nb\nc\n\n\n");
}

TEST_CASE("a Ctrl-Z ends the text only when nothing follows it") {
    CHECK(cleaned("a\x1A \r\n\x1A") == "a");
    CHECK(cleaned("a\x1A\r\n\nz") == "a\x1A\n\nz");
}

TEST_CASE("quoted input is short and safe to print") {
    CHECK(in_quotes("año\t\r\x1B\xFF") == R"('año\t\r\x1B\xFF')");
    CHECK(visible("col·lecció Ελλάδα 船") == "col·lecció Ελλάδα 船");
    CHECK(visible("\xC2\x9B\x9B\xE2\x80\x8E\n\xC3") == R"(<U+009B>\x9B<U+200E>\x0A\xC3)");
    CHECK(in_quotes(std::string(41, 'x')) == '\'' + std::string(40, 'x') + "...'");
}

}  // namespace barquitos

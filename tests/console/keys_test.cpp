#include "console/keys.hpp"

#include "support/catch.hpp"

namespace barquitos {
namespace {

// The key at the start, which must be taken whole and not a byte sooner.
Key key_of(const std::string& sequence) {
    for (std::size_t length = 0; length < sequence.size(); ++length) {
        std::string_view part(sequence.data(), length);
        CHECK(!take_key(part));
        CHECK(part.size() == length);
    }
    const std::string followed = sequence + 'q';
    std::string_view bytes = followed;
    const Key key = take_key(bytes).value();
    CHECK(bytes == "q");
    return key;
}

}  // namespace

TEST_CASE("arrows come in both of a terminal's modes, and the wheel is an arrow") {
    CHECK(key_of("\x1B[A").place == Cell{-1, 0});
    CHECK(key_of("\x1BOB").place == Cell{1, 0});
    CHECK(key_of("\x1BOC").place == Cell{0, 1});
    CHECK(key_of("\x1B[D").place == Cell{0, -1});
    CHECK(key_of("\x1B[<65;3;4M").place == Cell{1, 0});
    CHECK(key_of("f").character == 'f');
}

TEST_CASE("a click has its button and its place") {
    CHECK(key_of("\x1B[<0;300;2M").kind == Key::Kind::left_click);
    CHECK(key_of("\x1B[<2;300;2M").kind == Key::Kind::right_click);
    CHECK(key_of("\x1B[<2;300;2M").place == Cell{1, 299});
}

TEST_CASE("any other sequence is swallowed whole") {
    for (const char* rest :
         {"[15~", "[1;5A", "OP", "[[A", "[M fq", "q", "(B", "]0;quit\a", "Pfun\x1B\\", "[<0;1;1m",
          "[<1;1;1M", "[<0;0;1M", "[<M", "[<0;1;1;1M", "[?1;2c"}) {
        INFO(rest);
        CHECK(key_of(std::string("\x1B") + rest).kind == Key::Kind::unknown);
    }
}

}  // namespace barquitos

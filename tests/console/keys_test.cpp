#include "console/keys.hpp"

#include "support/catch.hpp"

namespace barquitos {
namespace {

// The sequence must be one key, given at its last byte, even with a pause after each byte.
Key key_of(const std::string& sequence) {
    KeyReader reader;
    for (std::size_t at = 0; at + 1 < sequence.size(); ++at) {
        reader.add(sequence.substr(at, 1));
        CHECK(!reader.take());
        reader.pause();
        if (at == 0) CHECK(reader.take().value().character == escape_key);
        CHECK(!reader.take());
    }
    reader.add(std::string{sequence.back(), 'q'});
    Key key = reader.take().value();
    CHECK(reader.take().value().character == 'q');
    return key;
}

// The characters among the keys.
std::string characters_in(const std::vector<std::string>& batches) {
    KeyReader reader;
    std::string characters;
    for (const std::string& batch : batches) {
        reader.add(batch);
        reader.pause();
        while (const std::optional<Key> key = reader.take()) {
            if (key->kind == Key::Kind::character) characters += key->character;
        }
    }
    return characters;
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
    for (const char* rest : {"[15~", "[1;3A", "OP", "[[A", "[M fq", "]0;quit\a", "[<0;1;1m",
                             "[<32;1;1M", "[<0;0;1M", "[<M", "[<0;1;1;1M", "[?1;2c"}) {
        INFO(rest);
        CHECK(key_of(std::string("\x1B") + rest).kind == Key::Kind::unknown);
    }
    CHECK(characters_in({"\x1Bq\x1B(B\x1BPfun\x1B\\h"}) == "h");
}

TEST_CASE("a sequence that is cut short does not turn the next one into letters") {
    for (const char* cut : {"[", "O", "[1;", "[[", "[M", "[M ", "]0;", "("}) {
        CHECK(characters_in({std::string("\x1B") + cut, "\x1B[Ah"}) == "h");
    }
}

TEST_CASE("a lone Esc is a key, and so is the letter after it") {
    CHECK(characters_in({"\x1B", "q", "\x1B", "\x1B"}) == "\x1Bq\x1B\x1B");
}

TEST_CASE("a paste is one key, whatever it holds") {
    CHECK(key_of("\x1B[200~ny\x1B[A\r\x1B[201~").pasted == "ny\x1B[A\r");
}

}  // namespace barquitos

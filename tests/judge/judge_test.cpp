#include <random>

#include "support/catch.hpp"
#include "support/run.hpp"
#include "support/texts.hpp"

namespace barquitos {
namespace {

// Any ten ships and some shots, with random white space wherever `>>` allows it.
std::string loosely_spaced_input(std::mt19937& engine) {
    const auto below = [&engine](int bound) { return static_cast<int>(engine() % bound); };
    const std::vector<std::string> gaps = {"\n", "\n", "\n", "\r\n", "\r\n",
                                           " ",  "\t", "\r", " \n\n"};
    std::string input;
    for (int count = 0, total = fleet_size + below(60); count < total; ++count) {
        const Cell cell = {below(10), below(10)};
        input += row_letter(cell.row);
        if (below(9) == 0) input += gaps[below(9)];
        input += std::to_string(cell.column + 1) + gaps[below(9)];
        if (count >= fleet_size) continue;
        const bool across = below(2) == 0;
        input += std::to_string(1 + below(10 - (across ? cell.column : cell.row)));
        input += (across ? " h" : "v") + gaps[below(9)];
    }
    return input;
}

// Notes what had been written each time that it was asked for more.
class SlowTypist : public Trickle {
public:
    SlowTypist(const std::string& text, const StringSink& out) : Trickle(text, 1), out_(out) {}

    bool would_wait(int /*milliseconds*/) const override { return true; }
    std::size_t read(char* buffer, std::size_t size) override {
        seen.push_back(out_.text);
        return Trickle::read(buffer, size);
    }

    std::vector<std::string> seen;

private:
    const StringSink& out_;
};

}  // namespace

TEST_CASE("the executable's reader agrees with the core's under any spacing and read size") {
    std::mt19937 engine(2);
    for (int round = 0; round < 600; ++round) {
        const std::string input = loosely_spaced_input(engine);
        const Edition& edition = editions[round % editions.size()];
        CAPTURE(input);
        const RunResult result =
            run({"--lang", std::string(edition.code)}, input, 1 + engine() % 200);
        REQUIRE(result.status == 0);
        REQUIRE(result.out == core_output(input, edition.phrases));
    }
}

TEST_CASE("every edition's longest line comes whole, by the short path too") {
    std::string input;
    for (int ship = 0; ship < fleet_size; ++ship) input += "a1 1 h\n";
    input += "j10\nj10\nj10\na1\n";
    for (const Edition& edition : editions) {
        CHECK(run({"--lang", std::string(edition.code)}, input).out ==
              core_output(input, edition.phrases));
    }
}

TEST_CASE("many blocks of answers lose nothing at their seams, and lines are still counted") {
    std::mt19937 engine(3);
    std::string input = ten_ships;
    for (int count = 0; count < 50000; ++count) {
        const int cell = static_cast<int>(engine() % 100);
        input += cell_name({cell / 10, cell % 10}) + '\n';
    }
    const std::string expected = core_output(input);
    for (const char* line_end : {"\n", "\r\n", " \r"}) {
        const RunResult result = run({}, replace_all(input + "a11\n", "\n", line_end));
        CHECK((result.out == expected));
        CHECK_THAT(result.err, StartsWith("barquitos: <stdin>:50011: "));
    }
}

TEST_CASE("the short path takes no pair of bytes for a cell unless it is one") {
    const std::string start = ten_ships + "a1\n";
    for (int byte = 0; byte < 256; ++byte) {
        const char c = static_cast<char>(byte);
        for (const std::string& shot : {std::string{c, '1'}, {'a', c}, {'j', c, '0'}, {c, c}}) {
            const std::string input = start + shot + "\nb2\nb2\n";
            const RunResult at_once = run({}, input);
            const RunResult byte_by_byte = run({}, input, 1);
            REQUIRE(at_once.out + at_once.err == byte_by_byte.out + byte_by_byte.err);
        }
    }
}

TEST_CASE("an input as people save it gives the clean input's output, however it is split") {
    const std::string clean = ten_ships + "\nb2\nj10\ng5\na10\n";
    for (const std::string& form : saved_forms(clean)) {
        for (const std::size_t step : {1, 2, 3, 5, 7, 4096}) {
            CAPTURE(form, step);
            const RunResult result = run({}, form, step);
            REQUIRE(result.status == 0);
            REQUIRE(result.out == core_output(clean));
        }
    }
}

TEST_CASE("cells and ships are read as they were meant") {
    const std::string expected = core_output(ten_ships + "a1 a1 a1 j10");
    CHECK(run({}, replace_all(ten_ships, " ", ",") + "A1 a 1 a01 J,010").out == expected);
    CHECK(run({}, replace_all(replace_all(ten_ships, " h", ";H"), "\n", " ") + "a1a1;a1;j10").out ==
          expected);
    CHECK(run({}, ten_ships + "a1 a1 a1 j" + std::string(61, '0') + "10").out == expected);
}

TEST_CASE("a bad shot stops the judge after the earlier answers, with its line and cause") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"a11\nb2\n", "12: expected a column from 1 to 10 for a shot in row a, found 'a11'"},
        {"a0\n", "12: expected a column from 1 to 10 for a shot in row a, found 'a0'"},
        {"a4294967297\n", "12: expected a column from 1 to 10"},
        {"a" + std::string(30, '9'), "12: expected a column from 1 to 10"},
        {"\nk1\n", "13: expected a row letter from a to j for a shot, found 'k1'"},
        {"a1.5\n", "12: expected a shot, found a stray '.' in 'a1.5'"},
        {"c-7\n", "12: expected a shot, found a stray '-' in 'c-7'"},
        {"c 7º\n", "12: expected a shot in row c, found a stray 'º' in '7º'"},
        {"c7ok\n", "12: expected a shot, found a stray 'ok' in 'c7ok'"},
        {"c7\xE2\x80\x8B\n", "12: expected a shot, found an invisible character, U+200B, in"},
        {"\xEF\xBB\xBFj7\n", "12: expected a shot, found an invisible character, U+FEFF, in"},
        {"c\n\n\n", "12: expected a column from 1 to 10 for a shot in row c, found the end"},
        {"7\nb2\n", "12: expected a shot such as a1, found '7'"},
        {"\x1A\nb2\n", "12: expected a shot, found a stray '\\x1A'"},
        {"a" + std::string(63, '0') + "1",
         "12: expected a row letter from a to j for a shot, "
         "found a token of over 64 characters"},
        {"3 h\n",
         "12: expected only shots after the ten ships, found a length and an "
         "orientation: an eleventh ship"}};
    const std::string start = ten_ships + "b2\n";
    for (const auto& [shots, message] : cases) {
        const RunResult result = run({}, start + shots);
        CHECK(result.status == 1);
        CHECK(result.out == core_output(start));
        CHECK_THAT(result.err, StartsWith("barquitos: <stdin>:" + message));
    }
}

TEST_CASE("a bad fleet stops the judge before the board") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "1: expected 10 ships, found 0 and then the end of the input"},
        {nine_ships + "\n\n", "9: expected 10 ships, found 9 and then the end of the input"},
        {nine_ships + "\na1\nb2\n", "11: expected 10 ships, found 9 and then 'a1' with no length"},
        {"Barquitos\n" + ten_ships, "1: expected a row letter from a to j for ship 1, found 'Barq"},
        {as_utf16(ten_ships).substr(2), "1: expected ship 1, found a NUL byte (UTF-16 needs its"},
        {as_utf16(ten_ships, true).substr(2),
         "1: expected ship 1, found a NUL byte (UTF-16 needs its"},
        {"a1 2 h.", "1: expected ship 1, found a stray '.' in 'h.'"},
        {"a1 0 h", "1: expected a length from 1 to 10 for ship 1, found '0'"},
        {"a1 2 d", "1: expected an orientation, h or v, for ship 1, found 'd'"},
        {"a1 2 horizontal", "1: expected an orientation, h or v, for ship 1, found 'horizontal'"},
        {"a1 1 h\nj9 2 v",
         "2: expected ship 2 to fit on the board, found 'j9 2 v', which would "
         "end off it at k9"}};
    for (const auto& [input, message] : cases) {
        const RunResult result = run({}, input);
        CHECK(result.status == 1);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, StartsWith("barquitos: <stdin>:" + message));
    }
}

TEST_CASE("an endless token is refused") {
    Endless in(ten_ships + "a", '1');
    CHECK_THAT(run({}, in).err, Has("11: ") && Has("a token of over 64 characters"));
}

TEST_CASE("each answer is written before the judge waits for the next byte") {
    const std::string input = ten_ships + "b2\rj10\n";
    StringSink out;
    SlowTypist in(input, out);
    run_command_line({}, {in, out, out});
    CHECK(in.seen.at(ten_ships.size()) == core_output(ten_ships));
    CHECK(in.seen.at(ten_ships.size() + 3) == core_output(ten_ships + "b2"));
    CHECK(in.seen.at(input.size()) == core_output(input));
}

TEST_CASE("answers are not written again after a write has failed") {
    struct FullDisk : StringSink {
        void write(std::string_view bytes) override {
            StringSink::write(bytes.substr(0, 5));
            throw Failure("the disk is full");
        }
    };
    std::string input = ten_ships;
    while (input.size() < block_size) input += "b2\n";  // so a block fills before the input ends
    StringSource in(input);
    FullDisk out;
    StringSink err;
    CHECK(run_command_line({}, {in, out, err}) == ExitStatus::failed);
    CHECK(out.text == core_output(input).substr(0, 5));
}

TEST_CASE("only a keyboard is told what to type") {
    Keyboard keyboard(ten_ships);
    CHECK_THAT(run({}, keyboard).err, Has("ten ships") && Has("--help"));
    CHECK(run({}, ten_ships).err.empty());
}

}  // namespace barquitos

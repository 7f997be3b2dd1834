// The cells that a program is seen to read are those that it does read.
#include <set>

#include "tester/grade/grade.hpp"
#include "tester/mistakes/half_written.hpp"
#include "tester/mistakes/slips.hpp"
#include "tester/student.hpp"

namespace barquitos::tester {
namespace {

// It searches in rings, and leaves their right side out. `read` is the body of has_ship.
std::string ring_source(const std::string& read) {
    const std::size_t start = student_source.find("int nearest(");
    return student_source.substr(0, start) + R"(bool has_ship(const Tablero& t, int i, int j) {
    if (i < 0 or i > 9 or j < 0 or j > 9) return false;
    )" + read +
           R"(
}
int nearest(const Tablero& board, int row, int column) {
    if (board[row][column]) return 0;
    for (int d = 1; d < 10; ++d)
        for (int k = -d; k <= d; ++k) {
            if (has_ship(board, row - d, column + k) or has_ship(board, row + d, column + k)) return d;
            if (has_ship(board, row + k, column - d)) return d;
        }
    return 9;
)" + student_source.substr(student_source.find("}\n", start));
}

// Returns what that search reads, in order.
Words ring_reads(const Shot& shot) {
    const Tablero board = board_of(shot.fleet);
    const auto [row, column] = shot.cell;
    Words reads = {cell_name(shot.cell)};
    for (int d = 1;; ++d) {
        for (int k = -d; k <= d; ++k) {
            for (const Cell cell :
                 {Cell{row - d, column + k}, {row + d, column + k}, {row + k, column - d}}) {
                if (!contains(board, cell)) continue;
                reads.push_back(cell_name(cell));
                if (board[cell.row][cell.column]) return reads;
            }
        }
    }
}

struct Watched : Student {
    std::optional<Finding> fact_about(const std::string& source,
                                      const std::string& name = "s.cc") const {
        const Environment quicker = without_counting_build();
        const TestSettings settings = {20, 1, 2, {}, compilers.back(), {}};
        const Grade result =
            grade(scratch.file(name, source), settings, [](Stage, std::uint64_t) {});
        REQUIRE(result.has(kinds::wrong_distance));
        const auto found =
            find_if(result.mistakes, [](const Finding& one) { return !one.reads.empty(); });
        return found == result.mistakes.end() ? std::nullopt : std::optional(*found);
    }
};

Words cells_in(const Finding& fact) {
    Words names;
    for (const Read& read : fact.reads) names.push_back(cell_name(read.cell));
    return names;
}

}  // namespace

TEST_CASE_METHOD(Watched, "the reads of a C++ search are those of a model of it",
                 "[slow][compiler]") {
    const std::string read = GENERATE(
        "return t[i][j];", "const vector<bool>& row = t.at(i); return row.at(j);",
        "Tablero copy(12, vector<bool>(13)); for (int r = 0; r < 10; ++r) std::copy(t[r].cbegin(), "
        "t[r].cend(), std::next(copy[r + 1].rend().base(), 2)); return copy[i + 1][j + 2];");
    const Finding fact = fact_about(ring_source(read)).value();
    CHECK(fact.is(kinds::ship_not_read));
    CHECK(cells_in(fact) == ring_reads(*fact.shot));
    CHECK(fact.line == 11);
}

TEST_CASE_METHOD(Watched, "nothing is said of the reads if some of them are hidden", "[slow]") {
    const std::string read =
        GENERATE("return *(t[i].cbegin() + j);",
                 // The watch sees the even rows, and misses the others.
                 "if (i % 2 == 0) return t[i][j]; for (bool ship : t[i]) if "
                 "(j-- == 0) return ship; return false;",
                 // It marks the cell on a copy of the board, and then reads that copy.
                 "Tablero copy = t; copy[i][j] = !copy[i][j]; return !copy[i][j];");
    CHECK_FALSE(fact_about(ring_source(read)));
}

TEST_CASE_METHOD(Watched, "a report has one picture, the lines that read, and their callers",
                 "[slow]") {
    const Environment quicker = without_counting_build();
    const std::string text = submit(ring_source("return t[i][j];"), "--cases=50").out;
    CHECK_THAT(text,
               Says(kinds::ship_not_read) && Has("o  the shot\n") &&
                   Has("\nmy file.cc:11: return t[i][j];\n  called from nearest, lines 17, 18\n") &&
                   EndsWith("on the right side of the area around the shot.\n") &&
                   !Has("has a nearest ship"));
    CHECK(newlines_in(text.substr(text.find("The board: "))) <= 24);
    CHECK_THAT(submit(ring_source("return t[i][j];"), "--csv").out,
               Has(",WA,wrong-distance,11,es,,,,ship-not-read,"));
}

TEST_CASE_METHOD(Watched, "a search that reads nothing in a corner still gets its line", "[slow]") {
    const std::string source =
        changed(ring_source("return t[i][j];"), "    for (int d = 1;",
                "    if (row % 9 == 0 and column % 9 == 0) return 9;\n    for (int d = 1;");
    const Finding fact = fact_about(changed(source, "column - d))",
                                            "column - d) or has_ship(board, row + k, column + d))"))
                             .value();
    CHECK((fact.is(kinds::ship_not_read) && fact.reads.size() == 1 && fact.line == 11));
}

TEST_CASE_METHOD(Watched, "a ship that is read is told apart by whether the search then stops",
                 "[slow]") {
    const Finding stops =
        fact_about(changed(outward_source(), "return reach;", "return 2 * reach;")).value();
    const auto afterwards = [](const Finding& fact) {
        REQUIRE(fact.is(kinds::ship_read));
        return std::get<std::vector<Phrase>>(fact.values.back()).at(0).words;
    };
    CHECK((afterwards(stops) == kinds::then_stops && stops.line == 13));
    const Finding goes_on = fact_about(manhattan_source()).value();
    CHECK((afterwards(goes_on) == kinds::reads_on && goes_on.reads.size() == 100));
}

TEST_CASE_METHOD(Watched, "the reads of a Python search are watched, unless some are hidden",
                 "[slow][python]") {
    const std::string source = R"(import sys
words = sys.stdin.read().split()
board = [["."] * 11 for _ in range(11)]
for cell, length, way in zip(*[iter(words[:30])] * 3):
    for step in range(int(length)):
        board[ord(cell[0]) - 96 + step * (way == "v")][int(cell[1:]) + step * (way == "h")] = "X"
def has_ship(i, j):
    return 0 <= i < 10 and 0 <= j < 10 and board[i + 1][j + 1] == "X"
def nearest(r, c):
    if has_ship(r, c): return 0
    for d in range(1, 10):
        for k in range(-d, d + 1):
            if has_ship(r - d, c + k) or has_ship(r + d, c + k) or has_ship(r + k, c - d): return d
print("  12345678910")
for i in range(1, 11): print(chr(96 + i), "".join(board[i][1:]))
print()
for shot in words[30:]:
    far = nearest(ord(shot[0]) - 97, int(shot[1:]) - 1)
    print(shot, f"agua! barco mas cercano a distancia {far}" if far else "tocado!")
)";
    const Finding fact = fact_about(source, "s.py").value();
    CHECK(cells_in(fact) == ring_reads(*fact.shot));
    CHECK((fact.line == 8 && fact.reads.back().calls.at(1).line == 13));
    CHECK_FALSE(
        fact_about(changed(source, "board[i + 1][j + 1] == \"X\"",
                           "(board[i + 1][j + 1] if i % 2 else board[i + 1][j + 1:][0]) == \"X\""),
                   "s.py"));
    CHECK_FALSE(fact_about(changed(python_source, "cia {far}", "cia {far + 1}"), "s.py"));
}

TEST_CASE_METHOD(Watched, "advice about Python's lists is given only where the source bears it out",
                 "[slow]") {
    const auto report_on = [&](const std::string& file, const std::string& from,
                               const std::string& to) {
        return submit(source_of({kinds::wrong_line, file, from, to, ""}), "--cases=50", file).out;
    };
    CHECK_THAT(report_on("square.py", "max(0, row - d)", "row - d"), Says(kinds::negative_index));
    const std::string rows = "[[False] * SIZE for _ in range(SIZE)]";
    CHECK_THAT(report_on("square.py", rows, "[[False] * SIZE] * SIZE"), Says(kinds::repeated_row));
    CHECK_THAT(
        report_on("square.py", rows, "[row for row in [[False] * SIZE] for _ in range(SIZE)]"),
        Says(kinds::same_rows) && !Says(kinds::repeated_row));
}

}  // namespace barquitos::tester

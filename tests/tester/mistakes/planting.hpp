// Changes to the right solutions of tests/bench/solutions whose truth is known by construction, and
// the causes that would then be false. The tests try a few, and the benchmark many.
#pragma once

#include <regex>

#include "platform/paths.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/grade/grade.hpp"

namespace barquitos::tester::planting {

struct Slip {
    std::size_t start;
    std::size_t length;
    std::string text;
};

// The first group of each pattern is what the slip replaces.
inline const std::vector<std::pair<const char*, const char*>> token_slips = {
    {" (<) ", "<="},
    {" (<=) ", "<"},
    {" (>) ", ">="},
    {" (>=) ", ">"},
    {" (<) ", ">"},
    {" (==) ", "!="},
    {" (!=) ", "=="},
    {" ([+]) ", "-"},
    {" (-) ", "+"},
    {"( [-+] 1)\\b", ""},
    {"\\b(0)\\b", "1"},
    {"\\b(1)\\b", "0"},
    {"\\b(1)\\b", "2"},
    {"\\b(9)\\b", "8"},
    {"\\b(10)\\b", "9"},
    {"\\b(10)\\b", "11"},
    {" (and) ", "or"},
    {" (or) ", "and"},
    {" (&&) ", "||"},
    {" ([|][|]) ", "&&"},
    {"\\b(not )", ""},
    {"\\b(while)\\b", "if"},
    {"\\b(min)[(]", "max"},
    {"\\b(max)[(]", "min"},
    {"\\b(abs)[(]", ""},
    {"\\b(int)[(]", ""},
    {"\\b(true)\\b", "false"},
    {"\\b(false)\\b", "true"},
    {"\\b(True)\\b", "False"},
    {"\\b(False)\\b", "True"},
    {"( << endl)", ""}};

inline void find_all(const std::string& code, const char* pattern,
                     const std::function<void(Slip found)>& take) {
    const std::regex expression(pattern);
    for (std::sregex_iterator match(code.begin(), code.end(), expression), end; match != end;
         ++match) {
        take({static_cast<std::size_t>(match->position(1)),
              static_cast<std::size_t>(match->length(1)), match->str(1)});
    }
}

// A variable that is part of an index or a sum becomes another such one, from the nearest lines.
inline std::vector<Slip> variable_slips(const std::string& code, Random& random) {
    std::vector<Slip> uses;
    find_all(code, R"((?:\[|[-+<] |<= )([a-z_]+)(?=[\]),;:]| [-+]))", [&](const Slip& use) {
        if (use.text != "endl") uses.push_back(use);
    });
    std::vector<Slip> slips;
    for (const Slip& use : uses) {
        Words others;
        for (const Slip& other : uses) {
            const std::size_t gap =
                std::max(use.start, other.start) - std::min(use.start, other.start);
            if (gap < 100 && other.text != use.text) others.push_back(other.text);
        }
        if (!others.empty()) slips.push_back({use.start, use.length, random.pick(others)});
    }
    return slips;
}

// Every one-token slip, in random order.
inline std::vector<Slip> slips_in(const SourceFile& source, Random& random) {
    const std::string code = join(source.code_lines, "\n");
    std::vector<Slip> slips = variable_slips(code, random);
    for (const auto& [pattern, replacement] : token_slips) {
        find_all(code, pattern, [&, replacement = replacement](const Slip& token) {
            slips.push_back({token.start, token.length, replacement});
        });
    }
    random.shuffle(slips);
    return slips;
}

// The source starts with a comment that shows its slip.
inline std::string with_slip(const SourceFile& source, const Slip& slip) {
    const std::size_t start = source.text.rfind('\n', slip.start) + 1;
    std::string line = source.text.substr(start, source.text.find('\n', start) - start);
    line.insert(slip.start - start + slip.length, " => " + slip.text + "}}")
        .insert(slip.start - start, "{{");
    return (extension_of(source.name) == ".py" ? "# " : "// ") + std::string(trimmed(line)) + '\n' +
           std::string(source.text).replace(slip.start, slip.length, slip.text);
}

enum class Part { drawing, search, other };

// By the name of its function. ships.py draws with its search, so that search is no part of its
// own.
inline Part part_of(const SourceFile& source, const Slip& slip) {
    LineNumber line = newlines_in(source.text.substr(0, slip.start)) + 1;
    while (line > 1 && !is_letter(source.code(line)[0])) --line;
    if (matches(source.tokens(line), " print_board (")) return Part::drawing;
    const bool is_search =
        matches(source.tokens(line), " nearest (| has_ship (| ship_in_| on_| DR [| DC [");
    return is_search && !source.find(" if nearest (") ? Part::search : Part::other;
}

inline bool has_named(const Grade& grade, std::string_view names) {
    Findings all = grade.findings;
    append(all, grade.mistakes);
    return std::any_of(all.begin(), all.end(),
                       [&](const Finding& one) { return is_one_of(one.kind->name, names); });
}

inline bool blames_the_board(const Grade& grade) {
    const auto is_of_board = [](const Finding& one) { return one.has(of_the_board); };
    return grade.checklist.board == Mark::wrong || grade.checklist.board == Mark::missing ||
           std::any_of(grade.mistakes.begin(), grade.mistakes.end(), is_of_board);
}

inline bool blames_the_answers(const Grade& grade) {
    const auto is_blamed = [](Mark mark) { return is_wrong(mark) || mark == Mark::missing; };
    return is_blamed(grade.checklist.hits) || is_blamed(grade.checklist.distances) ||
           has_named(
               grade,
               "missed-hit wrong-distance answer-grid one-way constant-answer wrong-hits "
               "hit-elsewhere "
               "impossible-distance wrong-measure uneven-measure wraps-around off-by-constant "
               "stops-early not-the-nearest "
               "shot-swapped blind-direction blind-cells blind-at-edge phantom-ship earlier-shots "
               "ship-read ship-not-read");
}

inline bool has_false_cause(const Grade& grade, Part part) {
    return (part == Part::search && blames_the_board(grade)) ||
           (part == Part::drawing && blames_the_answers(grade));
}

// One calls a part right that the other calls wrong, or each has a description that the other
// lacks. What a program reads is a fact about one shot, and so may differ.
inline bool contradict(const Grade& one, const Grade& other) {
    for (std::size_t part = 0; part < 3; ++part) {
        const Mark first = one.checklist.marks()[part];
        const Mark second = other.checklist.marks()[part];
        if (first != second && first != Mark::unknown && second != Mark::unknown) return true;
    }
    const auto has_more = [](const Grade& grade, const Grade& than) {
        return std::any_of(grade.mistakes.begin(), grade.mistakes.end(),
                           [&](const Finding& mistake) {
                               return mistake.kind->role == Role::note && mistake.reads.empty() &&
                                      !has_named(than, mistake.kind->name);
                           });
    };
    return has_more(one, other) && has_more(other, one);
}

// What students print to see where they are. A number stands for a variable.
inline const Words printed_texts = {"aqui\n",    "d = 3\n", "2\n", "4 7\n", "i 1 j 2\n",
                                    "\n-----\n", "x",       "1 ",  "ok. ",  "5"};

// One program for every place: `program PLACE TEXT` prints TEXT before its statement number PLACE.
struct Printer {
    explicit Printer(const SourceFile& source) {
        const bool is_python = extension_of(source.name) == ".py";
        text = is_python ? "import sys\n" : "#include <cstdlib>\nchar** words;\n";
        for (LineNumber line = 1; line <= source.lines.size(); ++line) {
            const std::string first = words_of(source.tokens(line) + ';')[0];
            const std::string above(trimmed(source.code(line - 1)));
            const bool goes_on =
                !is_python && !above.empty() && !has_part(";{}", above.substr(above.size() - 1));
            if (starts_with(source.code(line), "    ") && !is_one_of(first, "else elif } ;") &&
                !goes_on) {
                const std::string place = std::to_string(places++);
                text += source.line(line).substr(0, source.line(line).find_first_not_of(' ')) +
                        (is_python ? "if sys.argv[1] == '" + place + "': print(end=sys.argv[2])\n"
                                   : "if (atoi(words[1]) == " + place + ") cout << words[2];\n");
            }
            text += replace_all(source.line(line), "main() {",
                                "main(int, char** given) { words = given;") +
                    '\n';
        }
    }

    std::string text;
    int places = 0;
};

inline bool names_extra_text(const Grade& grade) {
    return has_named(grade, "extra-output text-before-board");
}

}  // namespace barquitos::tester::planting

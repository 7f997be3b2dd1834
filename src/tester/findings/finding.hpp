// What `test` and `check` find, as data. Only the reports put it into words.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tester/findings/kind.hpp"
#include "tester/inputs/problem.hpp"

namespace barquitos::tester {

using Words = std::vector<std::string>;

// Where an output first differs. A line keeps its newline, and is empty past the end of its text.
struct Difference {
    std::size_t lines_before;
    std::size_t column;  // in bytes, from 0
    std::string line_above;
    std::string expected;
    Words found = {};             // a few lines, from there on
    std::size_t wrong_lines = 0;  // how many of those; none if the expected line is only missing
};

struct Shot {
    Fleet fleet;
    Cell cell;
};

struct Call {
    std::string function;
    LineNumber line;
};

// A program has read a cell of its board.
struct Read {
    Cell cell;
    std::vector<Call> calls;  // the line that reads it comes first, and then those that called it
};

// "the top side" needs no value, and "row {}" needs one.
struct Phrase {
    bool operator==(const Phrase& other) const {
        return words == other.words && values == other.values;
    }

    Message words;
    Words values = {};
};

// A Message is a word that depends on the report's language, and several phrases are a list.
using Value = std::variant<std::string, Message, std::vector<Phrase>>;

struct Finding {
    explicit Finding(const Kind& its_kind, std::vector<Value> sentence_values = {},
                     std::optional<LineNumber> its_line = {})
        : kind(&its_kind), values(std::move(sentence_values)), line(its_line) {}

    bool is(const Kind& other) const { return kind == &other; }
    bool has(Trait trait) const { return (kind->traits & trait) != 0; }
    bool fails() const { return kind->role == Role::fault; }
    // Of a compile error: the name that it is about, if any.
    std::string name() const { return values.empty() ? "" : std::get<std::string>(values[0]); }

    const Kind* kind;
    std::vector<Value> values;
    std::optional<LineNumber> line;  // of the source
    std::vector<Call> callers;       // of that line, the innermost first
    std::optional<Difference> difference;
    std::optional<Shot> shot;         // one that got a wrong answer
    std::vector<Read> reads;          // in order, while the program answers that shot
    std::vector<std::string> quoted;  // what a compiler or the solution wrote
};

using Findings = std::vector<Finding>;

// Each of the functions looks for one thing in the evidence.
template <typename Functions, typename Evidence>
std::optional<Finding> first_found(const Functions& functions, const Evidence& evidence) {
    for (const auto& look : functions) {
        if (std::optional<Finding> finding = look(evidence)) return finding;
    }
    return std::nullopt;
}

// Null if there is none.
inline const Finding* first_of_kind(const Findings& findings, const Kind& kind) {
    const auto found = find_if(findings, [&](const Finding& one) { return one.is(kind); });
    return found == findings.end() ? nullptr : &*found;
}

inline bool has_kind(const Findings& findings, const Kind& kind) {
    return first_of_kind(findings, kind) != nullptr;
}

// Appends those of a kind that is not there yet.
inline void add_new_kinds(Findings& findings, const Findings& more) {
    for (const Finding& finding : more) {
        if (!has_kind(findings, *finding.kind)) findings.push_back(finding);
    }
}

}  // namespace barquitos::tester

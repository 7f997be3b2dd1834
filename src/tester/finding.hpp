// What `test` and `check` find, as data. Only the reports put it into words.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/language.hpp"
#include "tester/problem.hpp"

namespace barquitos {

enum class Role {
    fault,   // fails the solution
    note,    // is worth knowing, but changes no verdict
    detail,  // backs another finding up, or says what was covered
};

// The text that shows a kind: the source, or the standard error of the compiler or of a run. The
// others are found by the tester's own reasoning.
enum class Origin { tester, source, compiler, run };

struct Sign {
    Origin origin = Origin::tester;
    // Alternatives, with | between them. A * stands for any text, and a {} for one of the values.
    std::string_view patterns = {};
};

// A row of the table in kinds.hpp.
struct Kind {
    std::string_view name;
    Role role;
    Message sentence;
    Sign sign;
};

// Not LeakSanitizer's, since a leak is no fault, nor that of a sanitizer that cannot start.
constexpr std::string_view sanitizer_headlines =
    ": runtime error: |ERROR: AddressSanitizer: |ERROR: UndefinedBehaviorSanitizer: |"
    "WARNING: MemorySanitizer: |WARNING: ThreadSanitizer: ";

// A line of output that is not the expected one.
struct Difference {
    std::size_t lines_before;
    std::size_t column;  // in bytes, from 0
    // Each with its newline if it has one, and empty past the end of its text.
    std::string expected;
    std::string found;
};

struct Shot {
    Fleet fleet;
    Cell cell;
};

struct Call {
    std::string function;
    LineNumber line;
};

// A Message is a word that depends on the report's language.
using Value = std::variant<std::string, Message>;

struct Finding {
    // The table must have a kind of that name.
    explicit Finding(std::string_view name, std::vector<Value> sentence_values = {});

    bool is(std::string_view name) const { return kind->name == name; }
    bool fails() const { return kind->role == Role::fault; }

    const Kind* kind;
    std::vector<Value> values;
    std::optional<LineNumber> line;  // of the source
    std::vector<Call> callers;       // of that line, the innermost first
    std::optional<Problem> input;
    std::optional<Difference> difference;
    std::optional<Shot> shot;         // one that got a wrong answer
    std::vector<std::string> quoted;  // what a compiler or the solution wrote
};

using Findings = std::vector<Finding>;

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

// Appends those of a kind that is not there yet.
void add_new_kinds(Findings& findings, const Findings& more);

// Has the text one of the patterns, written as a Sign's are?
bool matches(std::string_view text, std::string_view patterns);

// The first kind in the table that has a pattern in the text.
std::optional<Finding> recognise(std::string_view text, Origin origin);

}  // namespace barquitos

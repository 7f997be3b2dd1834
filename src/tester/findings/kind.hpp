// What sort of thing a finding is: its name, its weight and its sentence.
#pragma once

#include "common/language.hpp"

namespace barquitos::tester {

enum class Role {
    fault,   // fails the solution
    note,    // is worth knowing, but changes no verdict
    detail,  // backs another finding up, or says what was covered
};

enum Trait : unsigned {
    has_place = 1U << 0U,       // its sentence follows "solution.cc:12: "
    reads_unset = 1U << 1U,     // it is about an uninitialised variable
    real_bug = 1U << 2U,        // a warning that is a fault with any compiler, and not only P1++
    self_contained = 1U << 3U,  // a compile error after which the compiler has not lost its way
    bad_character = 1U << 4U,   // a compile error that a character outside ASCII causes
    of_the_board = 1U << 5U,    // a mistake in the ships that the program draws
    on_any_input = 1U << 6U,    // the input plays no part in it
    is_picture = 1U << 7U,      // it is evidence, and has no words of advice
    draws_answers = 1U << 8U,   // it has the report's one picture of the answers
};

// The kinds are the constants of namespace kinds. docs/architecture.md says how to add one.
struct Kind {
    std::string_view name;  // in the CSV
    Role role;
    Message sentence;  // its first line must make sense alone, since a class's table shows no more
    unsigned traits;
};

namespace kinds {
constexpr Kind fault(std::string_view name, Message sentence, unsigned traits = 0) {
    return {name, Role::fault, sentence, traits};
}
constexpr Kind line_fault(std::string_view name, Message sentence, unsigned traits = 0) {
    return {name, Role::fault, sentence, traits | has_place};
}
constexpr Kind note(std::string_view name, Message sentence, unsigned traits = 0) {
    return {name, Role::note, sentence, traits};
}
constexpr Kind detail(std::string_view name, Message sentence, unsigned traits = 0) {
    return {name, Role::detail, sentence, traits};
}
}  // namespace kinds

}  // namespace barquitos::tester

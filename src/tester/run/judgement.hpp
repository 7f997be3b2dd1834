// A verdict, with its cause and the checklist.
#pragma once

#include "tester/findings/finding.hpp"

namespace barquitos::tester {

enum class Verdict {
    accepted,
    invalid_character,
    presentation_error,
    wrong_answer,
    execution_error,
    time_limit_exceeded,
    compilation_error
};

enum class Mark {
    unknown,  // the program was never run
    right,
    wrong,
    missing,
    wrong_text,  // the hits or the distances are right, but not the text around them
    // The reasons why a part cannot be judged:
    cut_short,
    displaced,     // other text stands in its place
    awaits_fault,  // such as wrong ships, an endless loop, or a variable with no value
};

inline bool is_wrong(Mark mark) { return mark == Mark::wrong || mark == Mark::wrong_text; }

// How far a program has got with the three parts of the exercise.
struct Checklist {
    std::array<Mark, 3> marks() const { return {board, hits, distances}; }

    Mark board = Mark::unknown;
    Mark hits = Mark::unknown;
    Mark distances = Mark::unknown;
};

// Under AC, the findings are what is worth knowing all the same.
struct Judgement {
    // Of a failure: the most telling fault of a wrong output, or else the first finding.
    const Finding& cause() const;
    // Is it an EE whose cause is known?
    bool has_named_fault() const;
    bool has(const Kind& kind) const { return has_kind(findings, kind); }
    // Otherwise it is the output that was judged.
    bool has_bad_ending() const {
        return verdict == Verdict::execution_error || verdict == Verdict::time_limit_exceeded;
    }
    bool has_right_answers() const {
        return verdict == Verdict::accepted || verdict == Verdict::presentation_error;
    }

    Verdict verdict = Verdict::accepted;
    Findings findings;
    Findings mistakes = {};  // what the wrong outputs say of the code behind them
    Checklist checklist = {};
};

}  // namespace barquitos::tester

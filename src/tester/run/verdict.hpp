// Reads a solution's output, and gives it Jutge.org's verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/language.hpp"
#include "tester/findings/finding.hpp"
#include "text/decoder.hpp"
#include "text/strings.hpp"

namespace barquitos {

enum class Verdict {
    accepted,
    invalid_character,
    presentation_error,
    wrong_answer,
    execution_error,
    time_limit_exceeded,
    compilation_error
};

// How far an output is read past the right answer's length.
constexpr std::size_t max_excess_output = 1U << 20U;

// An output as Jutge.org reads it: CRLF and a lone CR are LF.
struct SolutionOutput {
    // Reads on, as far as an output that should have `expected_size` bytes is worth reading.
    void read(Source& source, std::size_t expected_size);

    std::string text;
    bool has_ended = false;
    bool had_cr = false;
    char last_byte = 0;
    Encoding encoding = Encoding::plain;  // the one that a Decoder has undone
};

enum class Mark {
    unknown,  // the program was never run
    right,
    wrong,
    missing,
    // The reasons why a part cannot be judged:
    cut_short,
    displaced,  // other text stands in its place
    not_tried,
    awaits_fault,  // such as wrong ships, or a variable with no value
};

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

// Gives AC, IC, PE or WA.
Judgement judge_output(std::string_view expected, const SolutionOutput& output);

// "agua" of "agua! barco mas cercano a distancia".
inline std::string_view first_word_of(std::string_view phrase) {
    return phrase.substr(0, phrase.find('!'));
}

// The language of the text's first hit or miss word.
std::optional<Language> language_of(std::string_view text);

// "Has tocado 3 barcos" is no answer.
inline bool has_an_answer(std::string_view text) {
    return has_part(text, "!") && language_of(text);
}

inline Language judged_language(std::optional<Language> asked, std::optional<Language> seen) {
    return asked.value_or(seen.value_or(Language::es));
}

// Which edition the answers are held to, and what chose it.
Finding edition_finding(std::optional<Language> asked, std::optional<Language> seen);

}  // namespace barquitos

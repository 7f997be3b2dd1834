// The kinds of finding, and a matcher for their sentences.
#pragma once

#include "support/catch.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos {

// The report has the kind's English sentence, whatever its values are.
inline auto Says(const Kind& kind) {  // NOLINT(readability-identifier-naming): like Catch2's own
    const std::string sentence = kind.sentence.in(Language::en);
    const auto has_sentence = [sentence](const std::string& report) {
        std::size_t at = 0;
        for (const std::string& piece : split(replace_all(sentence, "{}", "\n"), '\n')) {
            at = report.find(piece, at);
        }
        return at != std::string::npos;
    };
    return Catch::Matchers::Predicate<std::string>(has_sentence, sentence);
}

}  // namespace barquitos

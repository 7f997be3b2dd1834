// The kinds of finding, and a matcher for their sentences.
#pragma once

#include "support/catch.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/file_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/python_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/findings/syntax_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

// The report has the kind's English sentence, whatever its values are.
class Says : public TextMatcher {
public:
    explicit Says(const Kind& kind) : sentence_(kind.sentence.in(Language::en)) {}

    bool match(const std::string& report) const override {
        std::size_t at = 0;
        for (const std::string& piece : split(replace_all(sentence_, "{}", "\n"), '\n')) {
            at = report.find(piece, at);
        }
        return at != std::string::npos;
    }

    std::string describe() const override { return "says: " + sentence_; }

private:
    std::string sentence_;
};

}  // namespace barquitos::tester

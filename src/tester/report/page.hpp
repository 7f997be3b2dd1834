// A Page holds the paragraphs of a report. If it is too long, it drops the least needed ones,
// starting from the end.
#pragma once

#include "tester/findings/finding.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {

enum class Need { quotation, picture, note, evidence, cause, always };

class Page {
public:
    void add(Need need, const std::string& text) {
        if (text.empty()) return;
        needs_.push_back(need);
        paragraphs_.push_back(text);
    }

    void continue_last(const std::string& text) { paragraphs_.back() += text; }

    std::string text() {
        // `test` may add a few lines of its own, and the whole must stay within 55.
        constexpr std::size_t max_lines = 51;
        while (newlines_in(join(paragraphs_, "\n")) > max_lines) {
            const auto least = std::min_element(needs_.rbegin(), needs_.rend()).base() - 1;
            if (*least == Need::always) break;
            paragraphs_.erase(paragraphs_.begin() + (least - needs_.begin()));
            needs_.erase(least);
        }
        // The line with a mark under a wrong byte is nearly empty, and so parts two paragraphs.
        return replace_all(join(paragraphs_, "\n"), "   ^\n\n", "   ^\n");
    }

private:
    std::vector<Need> needs_;
    Words paragraphs_;
};

}  // namespace barquitos::tester

// Picks out what matters in all that a compiler or a solution writes to standard error.
#pragma once

#include <string>
#include <string_view>

#include "tester/finding.hpp"
#include "text/stream.hpp"

namespace barquitos {

// All empty for a ready-built program.
struct SourceFile {
    // Without its indentation. Empty if there is no such line.
    std::string line(LineNumber number) const;

    std::string name;  // the student's
    std::string copy;  // the path that the tools were given
    std::string text;
};

// Quotes the first errors.
Finding compiler_errors(const std::string& text, const SourceFile& source);

// A solution's standard error, in bounded memory: its end, or else its first sanitizer's report.
class ErrorLog : public Sink {
public:
    void write(std::string_view bytes) override;

    bool has_sanitizer_report() const { return has_report_; }
    bool has(std::string_view patterns) const { return matches(text_, patterns); }

    // The fault that the text names, with the student's line.
    std::optional<Finding> fault(const SourceFile& source) const;
    // A report's headline and first frames, or else the last lines.
    std::optional<Finding> excerpt(const SourceFile& source) const;

private:
    std::string text_;
    bool has_report_ = false;
};

}  // namespace barquitos

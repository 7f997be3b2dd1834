// Picks out what matters in all that a solution writes to standard error.
#pragma once

#include <string>
#include <string_view>

#include "tester/findings/finding.hpp"
#include "text/stream.hpp"

namespace barquitos::tester {

// Returns the student's frames of a stack, each line once. In a recursion they start at the call
// that repeats, since the stack may fill up anywhere below it.
std::vector<Call> calls_in(const Words& report, bool is_recursion = false);

// Keeps, in bounded memory, the end of the text or else its first sanitizer's report.
class ErrorLog : public Sink {
public:
    void write(std::string_view bytes) override;

    const std::string& text() const { return text_; }
    bool has_sanitizer_report() const { return !report_lines().empty(); }

    // The fault that a sanitizer names, or that the library named just before it aborted the
    // program. It comes with the student's line and the lines that called it.
    std::optional<Finding> fault(bool has_aborted) const;
    // The exception that the last traceback ends with, at the student's line.
    std::optional<Finding> python_exception() const;
    // A report's headline and first frames, or else the last lines.
    std::optional<Finding> excerpt() const;

private:
    // A report's headline and the frames of its first stack, the innermost first. Empty unless all
    // of them have arrived, because half a stack could point to the wrong cause.
    std::vector<std::string> report_lines() const;

    std::string text_;
    bool has_frame_ = false;
};

}  // namespace barquitos::tester

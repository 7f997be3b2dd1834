// Picks out what matters in all that a compiler or a solution writes to standard error.
#pragma once

#include <string>
#include <string_view>

#include "common/language.hpp"
#include "text/stream.hpp"

namespace barquitos {

// All empty for a ready-built program.
struct SourceFile {
    std::string name;  // the student's
    std::string copy;  // the path that the tools were given
    std::string text;
};

// The first errors, under the student's name for the file.
std::string compiler_errors(const std::string& text, const SourceFile& source);

// A solution's standard error, in bounded memory: its end, or else its first sanitizer's report.
class ErrorLog : public Sink {
public:
    void write(std::string_view bytes) override;

    bool has_sanitizer_report() const { return has_report_; }
    bool has_traceback() const;
    bool ran_out_of_memory() const;

    // The student's line and the cause in a sentence. Empty if the text names no known fault.
    std::string fault(const Translator& words, const SourceFile& source) const;
    // A report's headline and first frames, or else the last lines.
    std::string excerpt(const Translator& words, const SourceFile& source) const;

private:
    std::string text_;
    bool has_report_ = false;
};

}  // namespace barquitos

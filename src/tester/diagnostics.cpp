#include "tester/diagnostics.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace barquitos {
namespace {

using Lines = std::vector<std::string>;

bool starts_report(std::string_view text) { return matches(text, sanitizer_headlines); }

Finding quoting(std::string_view kind, Lines lines, std::size_t at_most) {
    Finding finding(kind);
    lines.resize(std::min(lines.size(), at_most));
    finding.quoted = std::move(lines);
    return finding;
}

}  // namespace

std::string SourceFile::line(LineNumber number) const {
    StringSource bytes(text);
    TextReader reader(bytes, name);
    while (reader.line() < number && reader.next()) continue;
    return std::string(trimmed(reader.next_line(1000).value_or("")));
}

Finding compiler_errors(const std::string& text, const SourceFile& source) {
    const Lines lines = split(text, '\n');
    Lines errors;
    bool is_in_error = false;
    for (const std::string& line : lines) {
        if (matches(line,
                    ": note:|: warning:|: In |In file included|In function|In member|"
                    "inlined from|cc1plus:")) {
            is_in_error = false;
        }
        if (matches(line, " error: |required from here|requested here|undefined reference")) {
            is_in_error = true;
        }
        const bool is_own_call = has_part(line, "inlined from") && has_part(line, source.copy);
        if (is_in_error || is_own_call) errors.push_back(line);
    }
    return quoting("compile-error", errors.empty() ? lines : errors, 16);
}

void ErrorLog::write(std::string_view bytes) {
    constexpr std::size_t kept = 8192;
    if (has_report_ && text_.size() > 4 * block_size) return;
    text_ += bytes;
    has_report_ = has_report_ || starts_report(text_);
    if (!has_report_ && text_.size() > kept) text_.erase(0, text_.size() - kept);
}

std::optional<Finding> ErrorLog::fault(const SourceFile& source) const {
    std::optional<Finding> finding = recognise(text_, Origin::run);
    const std::size_t place = text_.find(source.copy + ':');  // the innermost frame comes first
    if (finding && !source.copy.empty() && place != std::string::npos) {
        std::string_view rest = std::string_view(text_).substr(place + source.copy.size() + 1);
        finding->line = parse_integer<LineNumber>(take_while(rest, is_digit));
    }
    return finding;
}

std::optional<Finding> ErrorLog::excerpt(const SourceFile& source) const {
    if (text_.empty()) return std::nullopt;
    Lines lines = split(text_, '\n');
    if (!has_report_) {
        if (lines.size() > 10) lines.erase(lines.begin(), lines.end() - 10);
        return quoting("standard-error", lines, 10);
    }
    auto line = std::find_if(lines.begin(), lines.end(), starts_report);
    Lines report = {*line};
    // The first stack ends at an empty line. Of a source file's, only the student's frames help.
    for (++line; line != lines.end() && !line->empty(); ++line) {
        if (has_part(*line, "    #") && has_part(*line, source.copy)) report.push_back(*line);
    }
    return quoting("sanitizer-report", report, 6);
}

}  // namespace barquitos

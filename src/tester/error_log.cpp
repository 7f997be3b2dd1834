#include "tester/error_log.hpp"

#include <algorithm>

#include "tester/source_file.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

using Lines = std::vector<std::string>;

bool starts_report(std::string_view text) { return matches(text, sanitizer_headlines); }

// From a frame such as "#3 0x55d0 in int f<int>(int) solution.cc:42", gives "f".
std::string function_in(std::string_view frame) {
    frame.remove_prefix(has_part(frame, " in ") ? frame.find(" in ") + 4 : frame.size());
    const std::size_t end = frame.find_first_of("(<[");
    const Lines words = words_of(frame.substr(0, end));
    if (words.empty()) return "?";
    return visible(end == std::string_view::npos ? words.front() : words.back()).substr(0, 60);
}

// The student's frames, each line once. In a recursion they start at the call that repeats, since
// the stack may fill up anywhere below it.
std::vector<Call> calls_in(const Lines& report, bool is_recursion) {
    std::vector<Call> calls;
    for (const std::string& frame : report) {
        const std::optional<LineNumber> line = line_named_in(frame);
        if (!line || !has_part(frame, "    #")) continue;
        const auto known = std::find_if(calls.begin(), calls.end(),
                                        [&](const Call& call) { return call.line == *line; });
        if (known != calls.end() && is_recursion) return {*known};
        if (known == calls.end() && calls.size() < 6) calls.push_back({function_in(frame), *line});
    }
    return calls;
}

}  // namespace

void ErrorLog::write(std::string_view bytes) {
    constexpr std::size_t kept = 8192;
    if (has_report_ && text_.size() > 4 * block_size) return;
    text_ += bytes;
    has_report_ = has_report_ || starts_report(text_);
    if (!has_report_ && text_.size() > kept) text_.erase(0, text_.size() - kept);
}

std::optional<Finding> ErrorLog::fault() const {
    std::optional<Finding> finding = recognise(text_, Origin::run);
    const Lines report = report_lines();
    if (!finding || report.empty()) return finding;
    const std::vector<Call> calls = calls_in(report, finding->is("endless-recursion"));
    finding->line = calls.empty() ? line_named_in(report[0]) : calls[0].line;
    if (!calls.empty()) finding->callers.assign(calls.begin() + 1, calls.end());
    return finding;
}

std::optional<Finding> ErrorLog::excerpt() const {
    if (text_.empty()) return std::nullopt;
    Finding finding(has_report_ ? "sanitizer-report" : "standard-error");
    Lines& lines = finding.quoted = has_report_ ? report_lines() : split(text_, '\n');
    if (has_report_ && lines.size() > 6) lines.resize(6);
    if (lines.size() > 10) lines.erase(lines.begin(), lines.end() - 10);
    return finding;
}

Lines ErrorLog::report_lines() const {
    const Lines lines = split(text_, '\n');
    const auto headline = std::find_if(lines.begin(), lines.end(), starts_report);
    if (headline == lines.end()) return {};
    Lines report = {*headline};
    std::copy_if(headline + 1, std::find(headline, lines.end(), ""), std::back_inserter(report),
                 [](const std::string& line) { return has_part(line, "    #"); });
    return report;
}

}  // namespace barquitos

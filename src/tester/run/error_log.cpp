#include "tester/run/error_log.hpp"

#include <algorithm>

#include "tester/findings/patterns.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/run/stamp.hpp"

namespace barquitos::tester {
namespace {

// The first words of sanitizer reports. Leaks are left out, because Jutge.org accepts them.
constexpr std::string_view sanitizer_openings =
    ": runtime error: |ERROR: AddressSanitizer: |ERROR: UndefinedBehaviorSanitizer: |"
    "WARNING: MemorySanitizer: |WARNING: ThreadSanitizer: ";

// The first words of what the C++ libraries say before they abort a program.
constexpr std::string_view library_openings =
    "Error: attempt to |out-of-bounds index |Assertion '|: assertion |Hardening assertion "
    "|terminate called |terminating ";

// The most exact come first. The odd indices are the bytes that a checked build fills memory with.
const std::initializer_list<Pattern> run_faults = {
    {kinds::uninitialised_value, "not a valid value|index -168430|index -14316557|index -10947955"},
    {kinds::out_of_memory, "std::bad_alloc|requested allocation size"},
    {kinds::vector_index,
     "out-of-bounds index {},*holds {}elements|"
     "__n (which is {})*size() (which is {})"},
    {kinds::array_index, "runtime error: index {} *[{}]"},
    {kinds::invalid_iterator, "Error: attempt to "},
    {kinds::missing_element, "Assertion '|assertion * failed|std::out_of_range"},
    {kinds::exception, "throwing an instance of '{}'|uncaught exception of type {}\n"},
    {kinds::outside_array, "-buffer-"},
    {kinds::freed_memory, "-use-after-"},
    {kinds::stack_overflow, "stack-overflow"},
    {kinds::division_by_zero, "division by zero"},
    {kinds::integer_overflow, "integer overflow"},
    {kinds::missing_return, "value-returning function"},
    {kinds::invalid_pointer, "null pointer|SEGV on"},
    {kinds::failed_check, sanitizer_openings},
};

// Where the last of the openings is in the text, or else the text's size.
std::size_t last_opening(std::string_view text, std::string_view openings) {
    std::size_t last = 0;  // one more than its place, so that npos counts as 0
    for (const std::string& words : split(openings, '|')) {
        last = std::max(last, text.rfind(words) + 1);
    }
    return last == 0 ? text.size() : last - 1;
}

// From "#3 0x55d0 in int f<int>(int)", gives "f".
std::string function_in(std::string_view frame) {
    frame.remove_prefix(has_part(frame, " in ") ? frame.find(" in ") + 4 : frame.size());
    const Words words = words_of(frame.substr(0, frame.find_first_of("(<[")));
    return words.empty() ? "?" : visible(words.back()).substr(0, 60);
}

}  // namespace

std::vector<Call> calls_in(const Words& report, bool is_recursion) {
    std::vector<Call> calls;
    for (const std::string& frame : report) {
        const std::size_t place = frame.find(frame_stamp());
        const std::optional<LineNumber> line = line_named_in(frame);
        // A frame with no line ends in the program's path, in parentheses.
        if (!line || place == std::string::npos || frame.back() == ')') continue;
        const auto known = find_if(calls, [&](const Call& call) { return call.line == *line; });
        if (known != calls.end() && is_recursion) return {*known};
        if (known == calls.end() && calls.size() < 6) {
            calls.push_back({function_in(frame.substr(0, place)), *line});
        }
    }
    return calls;
}

void ErrorLog::write(std::string_view bytes) {
    constexpr std::size_t kept = 8192;
    if (has_frame_ && text_.size() > 64 * block_size) return;
    // Windows ends each line with CRLF.
    std::remove_copy(bytes.begin(), bytes.end(), std::back_inserter(text_), '\r');
    has_frame_ = has_frame_ || has_part(text_, frame_stamp());
    if (!has_frame_ && text_.size() > kept) text_.erase(0, text_.size() - kept);
}

std::optional<Finding> ErrorLog::fault(bool has_aborted) const {
    const Words report = report_lines();
    std::string said;
    if (!report.empty()) said = report[0].substr(last_opening(report[0], sanitizer_openings));
    if (has_aborted || matches(said, ": ABRT |: ILL |: TRAP ")) {
        const std::string before = text_.substr(0, text_.find(frame_stamp()));
        said += before.substr(last_opening(before, library_openings));
    }
    std::optional<Finding> finding =
        told(text_, "endless-loop") ? Finding(kinds::endless_loop) : recognise(said, run_faults);
    if (!finding || report.empty()) return finding;
    if (finding->is(kinds::stack_overflow) && report.size() > 200) {
        finding->kind = &kinds::endless_recursion;
    }
    const std::vector<Call> calls = calls_in(report, finding->is(kinds::endless_recursion));
    finding->line = calls.empty() ? line_named_in(report[0]) : calls[0].line;
    if (!calls.empty()) finding->callers.assign(calls.begin() + 1, calls.end());
    return finding;
}

std::optional<Finding> ErrorLog::excerpt() const {
    const Words report = report_lines();
    Finding finding(report.empty() ? kinds::standard_error : kinds::sanitizer_report);
    Words& lines = finding.quoted;
    for (const std::string& line : report.empty() ? split(text_, '\n') : report) {
        const std::string shown = replace_all(line, frame_stamp(), " ");
        if (!has_part(shown, stamp())) lines.push_back(shown);
    }
    if (!report.empty() && lines.size() > 6) lines.resize(6);
    if (lines.size() > 10) lines.erase(lines.begin(), lines.end() - 10);
    return lines.empty() ? std::nullopt : std::optional(finding);
}

Words ErrorLog::report_lines() const {
    const std::size_t frame = text_.find(frame_stamp());
    const std::size_t end = text_.find("\n\n", frame);
    if (end == std::string::npos) return {};
    const std::size_t opening = last_opening(text_.substr(0, frame), sanitizer_openings);
    if (opening == frame) return {};
    const std::size_t start = text_.rfind('\n', opening) + 1;  // npos + 1 is 0
    Words report = split(text_.substr(start, end - start), '\n');
    const auto is_other = [](const std::string& line) { return !has_part(line, frame_stamp()); };
    report.erase(std::remove_if(report.begin() + 1, report.end(), is_other), report.end());
    return report;
}

}  // namespace barquitos::tester

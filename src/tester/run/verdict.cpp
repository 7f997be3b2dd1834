#include "tester/run/verdict.hpp"

#include <algorithm>
#include <array>

#include "tester/findings/output_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

constexpr bool is_valid_output(char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; }

// Have they the same words, whatever the letter case and the white space between them?
bool differ_only_in_looks(std::string_view one, std::string_view other) {
    while (!one.empty() || !other.empty()) {
        if (to_lower(take_word(one)) != to_lower(take_word(other))) return false;
    }
    return true;
}

Verdict compare_output(std::string_view expected, std::string_view found) {
    if (found == expected) return Verdict::accepted;
    if (!all_of(found, is_valid_output)) return Verdict::invalid_character;
    return differ_only_in_looks(expected, found) ? Verdict::presentation_error
                                                 : Verdict::wrong_answer;
}

Difference first_difference(std::string_view expected, std::string_view found) {
    const std::size_t start =
        expected.substr(0, length_in_common(expected, found)).rfind('\n') + 1;  // npos + 1 is 0
    expected.remove_prefix(start);
    return difference_from(start, take_line(expected), found);
}

Judgement judge_text(std::string_view expected, std::string_view found) {
    const Verdict verdict = compare_output(expected, found);
    if (verdict == Verdict::accepted) return {verdict, {}};
    const Difference first = first_difference(expected, found);
    Findings findings = {Finding(kinds::wrong_line, {std::to_string(first.lines_before + 1)})};
    findings[0].difference = first;
    if (found.empty()) findings.emplace_back(kinds::no_output);
    const std::vector<Value> editions_used = editions_in(found);
    if (verdict == Verdict::presentation_error) {
        findings.emplace_back(kinds::spacing_or_case);
    } else if (verdict == Verdict::invalid_character) {
        const std::string_view valid = take_while(found, is_valid_output);
        findings.push_back(
            Finding(kinds::invalid_character,
                    {std::to_string(newlines_in(valid) + 1), in_quotes(first_character(found))}));
    }
    if (editions_used.size() > 1) findings.emplace_back(kinds::mixed_editions, editions_used);
    return {verdict, findings};
}

}  // namespace

Difference difference_from(std::size_t start, std::string_view expected, std::string_view output) {
    const std::string_view above = output.substr(0, start);
    // An output may be huge, and so may one of its lines.
    std::string_view rest = output.substr(start, block_size);
    const std::string_view found = take_line(rest);
    return {newlines_in(above),
            length_in_common(expected, found),
            std::string(above.substr(above.substr(0, start - 1).rfind('\n') + 1)),
            std::string(expected.substr(0, block_size)),
            {std::string(found)},
            found.empty() ? 0U : 1U};
}

Judgement judge_output(std::string_view expected, const SolutionOutput& output) {
    Judgement judgement = judge_text(expected, output.text);
    if (output.encoding != Encoding::plain) {
        const Value encoding = output.encoding == Encoding::utf8_with_mark
                                   ? Value(kinds::byte_order_mark)
                                   : Value("UTF-16");
        judgement.findings.push_back(
            Finding(kinds::windows_text, {encoding, output.had_cr ? ", CR" : ""}));
    } else if (output.had_cr) {
        judgement.findings.push_back(Finding(kinds::windows_text, {"", "CR"}));
    }
    if (!output.has_ended) judgement.findings.emplace_back(kinds::output_cut);
    return judgement;
}

void SolutionOutput::read(Source& source, std::size_t expected_size) {
    const std::size_t limit = expected_size + max_excess_output;
    std::array<char, block_size> block;
    while (!has_ended && text.size() < limit) {
        const std::size_t count =
            source.read(block.data(), std::min(block.size(), limit - text.size()));
        has_ended = count == 0;
        for (const char byte : std::string_view(block.data(), count)) {
            if (byte != '\n' || last_byte != '\r') text += byte == '\r' ? '\n' : byte;
            had_cr = had_cr || byte == '\r';
            last_byte = byte;
        }
    }
}

}  // namespace barquitos::tester

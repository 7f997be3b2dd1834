#include "tester/run/verdict.hpp"

#include <algorithm>
#include <array>

#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "text/strings.hpp"

namespace barquitos {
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
    if (!all_of(found, is_valid_output)) {
        return Verdict::invalid_character;
    }
    return differ_only_in_looks(expected, found) ? Verdict::presentation_error
                                                 : Verdict::wrong_answer;
}

// A line that was found is wrong, unless the expected text has it further on. The first line that
// is not wrong is the last to be kept.
Difference first_difference(std::string_view expected, std::string_view found) {
    constexpr std::size_t max_found = 5;
    const std::size_t equal = length_in_common(expected, found);
    const std::size_t start = expected.substr(0, equal).rfind('\n') + 1;  // npos + 1 is 0
    const std::string_view above = expected.substr(0, start);
    // An output may be huge, and so may one of its lines.
    expected = expected.substr(start, block_size);
    found = found.substr(start, block_size);
    Difference difference = {newlines_in(above), std::min(equal - start, block_size),
                             std::string(above.substr(above.substr(0, start - 1).rfind('\n') + 1)),
                             std::string(take_line(expected))};
    const std::string later = '\n' + difference.expected + std::string(expected);
    do {
        const std::string& line = difference.found.emplace_back(take_line(found));
        if (line.empty() || (line != "\n" && line.back() == '\n' && has_part(later, '\n' + line)))
            break;
        ++difference.wrong_lines;
    } while (difference.found.size() < max_found && !found.empty());
    return difference;
}

Message name_of(Language edition) {
    return kinds::edition_names[static_cast<std::size_t>(edition)];
}

// The names of the editions that have a word or a phrase in the start of the output.
std::vector<Value> editions_in(std::string_view output) {
    const std::string text = to_lower(output.substr(0, block_size));
    std::vector<Value> names;
    for (const Edition& edition : editions) {
        const std::string_view miss = edition.phrases.miss;
        if (has_part(text, first_word_of(edition.phrases.hit)) ||
            has_part(text, first_word_of(miss)) || has_part(text, miss.substr(miss.find(' ')))) {
            names.emplace_back(name_of(edition.language));
        }
    }
    return names;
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

// The faults of an output that say more than its wrong line does.
constexpr std::array most_telling_first = {&kinds::wrote_a_file,      &kinds::mixed_editions,
                                           &kinds::invalid_character, &kinds::spacing_or_case,
                                           &kinds::no_output,         &kinds::missed_hit,
                                           &kinds::wrong_distance,    &kinds::reads_past_the_end};

}  // namespace

const Finding& Judgement::cause() const {
    if (!has(kinds::wrong_line)) return findings.front();
    for (const Kind* kind : most_telling_first) {
        if (const Finding* const finding = first_of_kind(findings, *kind)) return *finding;
    }
    return *first_of_kind(findings, kinds::wrong_line);
}

bool Judgement::has_named_fault() const {
    return verdict == Verdict::execution_error && !has(kinds::crash) && !has(kinds::endless_output);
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

std::optional<Language> language_of(std::string_view text) {
    while (!text.empty()) {
        const std::string_view gap = take_while(text, [](char c) { return !is_letter(c); });
        if (has_part(gap, "\x1B[") && starts_with(text, "m")) text.remove_prefix(1);  // a colour
        const std::string word = to_lower(take_while(text, is_letter));
        for (const Edition& edition : editions) {
            if (word == first_word_of(edition.phrases.hit) ||
                word == first_word_of(edition.phrases.miss)) {
                return edition.language;
            }
        }
    }
    return std::nullopt;
}

Finding edition_finding(std::optional<Language> asked, std::optional<Language> seen) {
    const Message name = name_of(judged_language(asked, seen));
    if (asked) return Finding(kinds::edition_asked, {name});
    return Finding(seen ? kinds::edition_seen : kinds::edition_assumed, {name});
}

}  // namespace barquitos

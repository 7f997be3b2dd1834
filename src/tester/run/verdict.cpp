#include "tester/run/verdict.hpp"

#include <algorithm>
#include <array>

#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/run/printout.hpp"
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
    if (!std::all_of(found.begin(), found.end(), is_valid_output)) {
        return Verdict::invalid_character;
    }
    return differ_only_in_looks(expected, found) ? Verdict::presentation_error
                                                 : Verdict::wrong_answer;
}

Difference first_difference(std::string_view expected, std::string_view found) {
    const std::size_t equal =
        std::mismatch(expected.begin(), expected.end(), found.begin(), found.end()).first -
        expected.begin();
    const std::size_t start = expected.substr(0, equal).rfind('\n') + 1;  // npos + 1 is 0
    const auto line_in = [&](std::string_view text) {
        text = text.substr(start, equal - start + 1000);  // an output may be one huge line
        return std::string(take_line(text));
    };
    return {newlines_in(expected.substr(0, start)), equal - start, line_in(expected),
            line_in(found)};
}

std::string_view take_filled_line(std::string_view& text) {
    std::string_view line;
    while (!text.empty() && trimmed(line).empty()) line = take_line(text);
    return line;
}

// Is the line meant as the answer to this shot, and does it give another distance?
bool misjudges(std::string_view line, Cell shot, int distance) {
    const std::vector<Answer> answers = parse_printout(line).answers;
    return !answers.empty() && answers[0].cell == cell_name(shot) && answers[0].is_wrong(distance);
}

// The first line that differs in more than white space and letter case.
Difference first_worse_difference(std::string_view expected, std::string_view found) {
    for (std::string_view rest = expected;;) {
        const std::string_view wanted = take_filled_line(rest);
        const std::string_view given = take_filled_line(found);
        if (!wanted.empty() && differ_only_in_looks(wanted, given)) continue;
        Difference difference = first_difference(wanted, given);
        difference.lines_before =
            newlines_in(expected.substr(0, expected.size() - rest.size() - wanted.size()));
        return difference;
    }
}

std::optional<Cell> shot_of(const Problem& problem, const Difference& difference) {
    const std::size_t line = difference.lines_before;
    if (line < lines_before_answers || line >= lines_before_answers + problem.shots.size()) {
        return std::nullopt;
    }
    return problem.shots[line - lines_before_answers];
}

// The line, and what is wrong in it if it answers a shot.
Findings wrong_line_findings(const Problem& problem, const Difference& difference) {
    Findings findings = {Finding(kinds::wrong_line, {std::to_string(difference.lines_before + 1)})};
    findings.back().difference = difference;
    if (difference.lines_before >= lines_before_answers + problem.shots.size() &&
        difference.expected.empty() && has_an_answer(difference.found)) {
        findings.emplace_back(kinds::reads_past_the_end);
    }
    const std::optional<Cell> shot = shot_of(problem, difference);
    if (!shot) return findings;
    const int distance = distance_map(board_of(problem.fleet))[shot->row][shot->column];
    if (misjudges(difference.found, *shot, distance)) {
        findings.push_back(wrong_shot(problem.fleet, *shot, distance));
    } else if (misjudges(difference.expected, *shot, distance)) {
        findings.emplace_back(kinds::wrong_answer_file);
    }
    return findings;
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

Judgement judge_text(const Problem& problem, std::string_view expected, std::string_view found) {
    const Verdict verdict = compare_output(expected, found);
    if (verdict == Verdict::accepted) return {verdict, {}};
    const Difference first = first_difference(expected, found);
    Findings findings = wrong_line_findings(problem, first);
    if (found.empty()) findings.emplace_back(kinds::no_output);
    const std::vector<Value> editions_used = editions_in(found);
    if (verdict == Verdict::presentation_error) {
        findings.emplace_back(kinds::spacing_or_case);
    } else if (verdict == Verdict::invalid_character) {
        const std::string_view valid = take_while(found, is_valid_output);
        findings.push_back(
            Finding(kinds::invalid_character,
                    {std::to_string(newlines_in(valid) + 1), in_quotes(first_character(found))}));
    } else if (const Difference worse = first_worse_difference(expected, found);
               worse.lines_before > first.lines_before) {
        append(findings, wrong_line_findings(problem, worse));
    }
    if (editions_used.size() > 1) findings.emplace_back(kinds::mixed_editions, editions_used);
    return {verdict, findings};
}

}  // namespace

Finding wrong_shot(const Fleet& fleet, Cell shot, int distance) {
    Finding finding(distance == 0 ? kinds::missed_hit : kinds::wrong_distance);
    finding.shot = {fleet, shot};
    return finding;
}

// In an output, each fault says more than the one before: a wrong line, and then a wrong distance.
// An exception after a wrong line is not its cause.
const Finding& Judgement::cause() const {
    if (!findings.front().difference) return findings.front();
    return *std::find_if(findings.rbegin(), findings.rend(), [](const Finding& finding) {
        return finding.fails() && !finding.has(has_place);
    });
}

bool Judgement::has_named_fault() const {
    return verdict == Verdict::execution_error && !has(kinds::crash) && !has(kinds::endless_output);
}

Judgement judge_output(const Problem& problem, std::string_view expected,
                       const SolutionOutput& output) {
    Judgement judgement = judge_text(problem, expected, output.text);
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

std::optional<Cell> first_wrong_shot(const Problem& problem, std::string_view expected,
                                     std::string_view found) {
    return shot_of(problem, first_difference(expected, found));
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

std::string without_colours(std::string line) {
    for (std::size_t at = 0; (at = line.find("\x1B[", at)) != std::string::npos;) {
        line.erase(at, std::min(line.find('m', at), line.size()) + 1 - at);
    }
    return line;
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

#include "tester/report/report.hpp"

#include <algorithm>

#include "tester/findings/note_kinds.hpp"
#include "tester/report/messages.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Quoted, so that a space at either end shows, and from byte `start` on.
std::string shown_line(const Translator& words, std::string_view line, std::size_t start) {
    constexpr std::size_t max_shown = 60;
    if (line.empty()) return words.text(messages::end_of_output);
    if (line == "\n") return words.text(messages::empty_line);
    const bool has_newline = line.back() == '\n';
    line.remove_suffix(has_newline ? 1 : 0);
    line.remove_prefix(std::min(start, line.size()));
    const std::string opening = (start > 0 ? "'..." : "'") + visible(line.substr(0, max_shown));
    if (line.size() > max_shown) return opening + "...'";
    return has_newline ? opening + '\'' : words.text(messages::no_newline, opening + '\'');
}

std::string side_by_side(const Translator& words, const Difference& difference) {
    const std::size_t start = difference.column > 50 ? difference.column - 40 : 0;
    std::string text =
        words.line(messages::line_differs, difference.lines_before + 1) +
        words.line(messages::side_by_side, shown_line(words, difference.expected, start),
                   shown_line(words, difference.found, start));
    if (difference.expected.size() > 1 && difference.found.size() > 1) {
        const std::string agreed =
            visible(difference.found.substr(start, difference.column - start));
        text += std::string(13 + (start > 0 ? 3 : 0) + agreed.size(), ' ') + "^\n";
    }
    return text;
}

// "2 rows up", "1 column right".
std::string steps_text(const Translator& words, int steps, const Noun& unit, const Message& back,
                       const Message& on) {
    const std::string count = words.count(std::abs(steps), unit);
    return steps == 0 ? count : words.text(steps < 0 ? back : on, count);
}

std::string shot_explained(const Translator& words, const Shot& shot) {
    const Tablero board = board_of(shot.fleet);
    const Cell cell = shot.cell;
    const Cell ship = nearest_ship_cells(board, cell).front();
    std::vector<std::string> lines = split(drawing(board), '\n');
    lines[cell.row + 1][cell.column + 2] = 'o';
    lines[ship.row + 1][ship.column + 2] = '#';
    const std::string rows =
        steps_text(words, ship.row - cell.row, messages::rows, messages::up, messages::down);
    const std::string columns = steps_text(words, ship.column - cell.column, messages::columns,
                                           messages::left, messages::right);
    return '\n' + join(lines, "\n") + "\n\n" +
           words.line(ship == cell ? messages::shot_hits : messages::shot_misses, cell_name(cell),
                      cell_name(ship), rows, columns, distance_between(cell, ship));
}

// Many shots share lines, so that the report fits a screen.
std::string input_report(const Translator& words, const std::optional<Problem>& problem) {
    if (!problem) return "";
    const std::size_t count = problem->shots.size();
    const Message& heading = count == 0 ? messages::input_without_shots : messages::input;
    std::string text =
        words.line(heading, words.count(count, messages::shots)) + input_text({problem->fleet, {}});
    for (std::size_t shown = 1; shown <= count; ++shown) {
        if (shown > 100) return text + "...\n\n";
        const bool ends_line = count <= 5 || shown % 20 == 0 || shown == count;
        text += cell_name(problem->shots[shown - 1]) + (ends_line ? '\n' : ' ');
    }
    return text + '\n';
}

// A tool's message names the copy that it was given, with or without its folder.
std::string with_own_name(const std::string& line, const std::optional<SourceFile>& source) {
    if (!source) return line;
    const std::size_t name = source->copy.rfind('/') + 1;
    return replace_all(replace_all(line, source->copy.substr(0, name), ""),
                       source->copy.substr(name), source->name);
}

// A long line loses its middle, since a frame ends with its place.
std::string indented(std::string line) {
    line = visible(
        replace_all(replace_all(replace_all(line, "\xC2\xA0", " "), "\t", "    "), "\r", ""));
    if (line.size() > 156) line = visible(line.replace(90, line.size() - 150, "..."));
    return "  " + line + '\n';
}

std::string finding_report(const Translator& words, const Finding& finding,
                           const std::optional<SourceFile>& source) {
    if (finding.shot) return shot_explained(words, *finding.shot);
    if (finding.difference) return side_by_side(words, *finding.difference);
    const std::string sentence = sentence_of(words, finding) + '\n';
    std::string_view advice = sentence;
    std::string text(take_line(advice));
    if (finding.line && source) {
        text = visible(source->name) + ':' + std::to_string(*finding.line) + ": " + text +
               indented(std::string(trimmed(source->line(*finding.line))));
    } else if (finding.has(has_place)) {
        text = words.text(messages::cause) + text;
    }
    for (const Call& call : finding.callers) {
        text += "  " + words.line(messages::called_from, call.function, call.line);
    }
    text += advice;
    for (const std::string& line : finding.quoted) text += indented(with_own_name(line, source));
    return text;
}

// `before_each` sets the findings apart. A second wrong line is worse than the first.
std::string findings_report(const Translator& words, const Findings& findings,
                            const std::optional<SourceFile>& source, const char* before_each = "") {
    std::string text;
    for (const Finding& finding : findings) {
        if (finding.difference && !text.empty()) text += words.line(messages::worse_line);
        text += before_each + finding_report(words, finding, source);
        if (finding.has(of_the_board)) text += '\n';
    }
    return text;
}

// The mistakes come right after the wrong line and its shot, and each is set apart.
std::string judgement_report(const Translator& words, const Judgement& judgement,
                             const std::optional<SourceFile>& source) {
    const Findings& all = judgement.findings;
    const auto shows_output = [](const Finding& finding) {
        return finding.difference || finding.shot;
    };
    auto rest = std::find_if(all.rbegin(), all.rend(), shows_output).base();
    if (rest == all.begin()) rest = all.end();
    std::string text = findings_report(words, {all.begin(), rest}, source);
    for (const Finding& mistake : judgement.mistakes) {
        text += (mistake.shot ? "" : "\n") + finding_report(words, mistake, source);
    }
    if (!judgement.mistakes.empty() && rest != all.end()) text += '\n';
    return text + findings_report(words, {rest, all.end()}, source);
}

std::string headline(const Translator& words, const Grade& grade, const TestSettings& settings) {
    std::string verdict = verdict_name(words, grade.verdict);
    if (grade.verdict != Verdict::accepted && !grade.failing_input) return verdict;
    if (settings.input) return words.text(messages::on_given_input, verdict);
    if (grade.verdict != Verdict::accepted) {
        return words.text(messages::failed, verdict, grade.cases, settings.seed);
    }
    return words.text(messages::passed, verdict, words.count(grade.cases, kinds::cases),
                      settings.seed);
}

}  // namespace

std::string verdict_name(const Translator& words, Verdict verdict) {
    const messages::VerdictName& name = messages::name_of(verdict);
    return std::string(name.code) + " (" + words.text(name.meaning) + ')';
}

std::string sentence_of(const Translator& words, const Finding& finding) {
    std::vector<std::string> values;
    for (const Value& value : finding.values) {
        std::vector<std::string> parts;
        if (const auto* const text = std::get_if<std::string>(&value)) parts = {*text};
        if (const auto* const word = std::get_if<Message>(&value)) parts = {words.text(*word)};
        if (const auto* const list = std::get_if<std::vector<Message>>(&value)) {
            for (const Message& word : *list) parts.push_back(words.text(word));
        }
        values.push_back(join(parts, ", "));
    }
    return finding.kind->sentence.in(words.language(), values);
}

std::string report(const Translator& words, const Judgement& judgement) {
    return verdict_name(words, judgement.verdict) + '\n' + judgement_report(words, judgement, {});
}

std::string report(const Translator& words, const Grade& grade, const TestSettings& settings) {
    const auto section = [&](const std::string& heading, const Findings& findings) {
        return findings.empty() ? ""
                                : '\n' + heading + findings_report(words, findings, grade.source);
    };
    std::string text = headline(words, grade, settings) + '\n';
    if (grade.verdict == Verdict::compilation_error) {
        text += findings_report(words, grade.findings, grade.source, "\n");
    } else if (!grade.findings.empty()) {
        const std::string input = input_report(words, grade.failing_input);
        const std::string faults = judgement_report(words, grade, grade.source);
        text += '\n' + (grade.findings[0].has(on_any_input)
                            ? faults + '\n' + std::string(trimmed(input)) + '\n'
                            : input + faults);
    }
    return text +
           section(words.line(messages::other_fault) + input_report(words, grade.other_input),
                   grade.other_fault) +
           section(words.line(messages::likely_cause), grade.suspects) +
           findings_report(words, grade.notes, grade.source, "\n") + section("", grade.coverage);
}

}  // namespace barquitos

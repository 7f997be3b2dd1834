#include "tester/report.hpp"

#include <algorithm>

#include "tester/messages.hpp"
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
std::string input_report(const Translator& words, const Problem& problem) {
    const std::size_t count = problem.shots.size();
    std::string text = words.line(messages::input, words.count(count, messages::shots)) +
                       input_text({problem.fleet, {}});
    for (std::size_t shown = 1; shown <= count; ++shown) {
        if (shown > 100) return text + "...\n\n";
        const bool ends_line = count <= 5 || shown % 20 == 0 || shown == count;
        text += cell_name(problem.shots[shown - 1]) + (ends_line ? '\n' : ' ');
    }
    return text + '\n';
}

// Indented. A long line loses its middle, since a frame ends with its place.
std::string quoted(std::string line, const SourceFile& source) {
    line = replace_all(line, source.copy, source.name);
    // Python and the linker drop the folder.
    line = replace_all(replace_all(line, "(solution.py,", '(' + source.name + ','), "solution.cc:(",
                       source.name + ":(");
    line = visible(
        replace_all(replace_all(replace_all(line, "\xC2\xA0", " "), "\t", "    "), "\r", ""));
    if (line.size() > 156) line = visible(line.replace(90, line.size() - 150, "..."));
    return "  " + line + '\n';
}

std::string finding_report(const Translator& words, const Finding& finding,
                           const SourceFile& source) {
    if (finding.shot) return shot_explained(words, *finding.shot);
    std::string text = finding.input ? input_report(words, *finding.input) : "";
    if (finding.difference) return text + side_by_side(words, *finding.difference);
    const std::string sentence = sentence_of(words, finding) + '\n';
    std::string_view advice = sentence;
    const std::string_view summary = take_line(advice);
    if (finding.line) {
        text += visible(source.name) + ':' + std::to_string(*finding.line) + ": ";
    } else if (finding.kind->sign.origin >= Origin::compiler) {
        text += words.text(messages::cause);
    }
    text += summary;
    if (finding.line) text += quoted(std::string(trimmed(source.line(*finding.line))), source);
    for (const Call& call : finding.callers) {
        text += "  " + words.line(messages::called_from, call.function, call.line);
    }
    text += advice;

    for (const std::string& line : finding.quoted) text += quoted(line, source);
    return text;
}

std::string findings_report(const Translator& words, const Findings& findings,
                            const SourceFile& source) {
    std::string text;
    for (const Finding& finding : findings) text += finding_report(words, finding, source);
    return text;
}

std::string headline(const Translator& words, const Grade& grade, const TestSettings& settings) {
    std::string verdict = verdict_name(words, grade.verdict);
    if (grade.verdict != Verdict::accepted && !grade.failing_input()) return verdict;
    if (settings.input) return words.text(messages::on_given_input, verdict);
    if (grade.verdict != Verdict::accepted) {
        return words.text(messages::failed, verdict, grade.cases, settings.seed);
    }
    return words.text(messages::passed, verdict, words.count(grade.cases, messages::cases),
                      settings.seed);
}

}  // namespace

std::string verdict_name(const Translator& words, Verdict verdict) {
    return words.text(messages::verdicts[static_cast<std::size_t>(verdict)]);
}

std::string sentence_of(const Translator& words, const Finding& finding) {
    std::vector<std::string> values;
    for (const Value& value : finding.values) {
        const Message* const word = std::get_if<Message>(&value);
        values.push_back(word != nullptr ? words.text(*word) : std::get<std::string>(value));
    }
    return finding.kind->sentence.in(words.language(), values);
}

std::string report(const Translator& words, const Judgement& judgement) {
    return verdict_name(words, judgement.verdict) + '\n' +
           findings_report(words, judgement.findings, {});
}

std::string report(const Translator& words, const Grade& grade, const TestSettings& settings) {
    std::string text = headline(words, grade, settings) + '\n';
    for (const Finding& finding : grade.findings) {
        const bool is_apart =
            &finding == grade.findings.data() || grade.verdict == Verdict::compilation_error;
        text += (is_apart ? "\n" : "") + finding_report(words, finding, grade.source);
    }
    for (const Finding& note : grade.notes) {
        text += '\n' + finding_report(words, note, grade.source);
    }
    return text + (grade.coverage.empty() ? "" : "\n") +
           findings_report(words, grade.coverage, grade.source);
}

}  // namespace barquitos

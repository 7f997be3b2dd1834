#include "tester/report/report.hpp"

#include <algorithm>
#include <utility>

#include "tester/findings/mistake_kinds.hpp"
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

// The picture has only the rows that are as near as the nearest ship.
std::string shot_explained(const Translator& words, const Shot& shot, bool with_picture) {
    const Tablero board = board_of(shot.fleet);
    const Cell cell = shot.cell;
    const Cell ship = nearest_ship_cells(board, cell).front();
    const int distance = distance_between(cell, ship);
    Words lines = split(drawing(board), '\n');
    lines[cell.row + 1][cell.column + 2] = 'o';
    lines[ship.row + 1][ship.column + 2] = '#';
    std::string picture = lines[0] + '\n';
    for (int row = 0; row < board_size; ++row) {
        if (std::abs(row - cell.row) <= std::max(distance, 1)) picture += lines[row + 1] + '\n';
    }
    const std::string rows =
        steps_text(words, ship.row - cell.row, messages::rows, messages::up, messages::down);
    const std::string columns = steps_text(words, ship.column - cell.column, messages::columns,
                                           messages::left, messages::right);
    const std::string text = words.line(ship == cell ? messages::shot_hits : messages::shot_misses,
                                        cell_name(cell), cell_name(ship), rows, columns, distance);
    return with_picture ? picture + text : replace_all(replace_all(text, " (o)", ""), " (#)", "");
}

// Many shots share lines, so that the report fits a screen.
std::string input_report(const Translator& words, const std::optional<Problem>& problem) {
    if (!problem) return "";
    const std::size_t count = problem->shots.size();
    const Message& heading = count == 0 ? messages::input_without_shots : messages::input;
    std::string text =
        words.line(heading, words.count(count, messages::shots)) + input_text({problem->fleet, {}});
    for (std::size_t shown = 1; shown <= count; ++shown) {
        if (shown > 100) return text + "...\n";
        const bool ends_line = count <= 5 || shown % 20 == 0 || shown == count;
        text += cell_name(problem->shots[shown - 1]) + (ends_line ? '\n' : ' ');
    }
    return count == 0 ? std::string(trimmed(text)) + '\n' : text;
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

std::string checklist_report(const Translator& words, const Checklist& checklist) {
    std::string text;
    for (std::size_t part = 0; part < messages::parts.size(); ++part) {
        const Mark mark = checklist.marks()[part];
        if (mark == Mark::unknown) continue;
        text += words.line(messages::parts[part],
                           words.text(messages::marks[static_cast<std::size_t>(mark)]));
    }
    return text;
}

// A report that would be too long loses its least needed paragraphs, the last ones first.
enum class Need { quotation, picture, note, evidence, cause, always };

class Page {
public:
    Page(const Translator& words, const std::optional<SourceFile>& source)
        : words_(words), source_(source) {}

    void add(Need need, const std::string& text) {
        if (!text.empty()) paragraphs_.push_back({need, text});
    }

    void add_together(Need need, const Findings& findings, std::string text = "") {
        for (const Finding& finding : findings) text += finding_report(words_, finding, source_);
        if (!findings.empty()) add(need, text);
    }

    // A mistake that the outputs show says more than the wrong line, and less than a crash.
    void add_causes(const Judgement& failure) {
        const bool is_of_output = !failure.findings.empty() && failure.findings[0].difference;
        Findings causes = is_of_output ? failure.mistakes : failure.findings;
        append(causes, is_of_output ? failure.findings : failure.mistakes);
        bool is_first = true;
        for (const Finding& cause : causes) {
            if (is_evidence(cause, failure)) continue;
            const std::string text = finding_report(words_, cause, source_);
            const bool backs_up =
                (cause.kind->role == Role::detail && !cause.is(kinds::after_wrong_board)) ||
                cause.is(kinds::may_go_unnoticed);
            if (backs_up && !is_first) {
                paragraphs_.back().text += text;
            } else {
                add(std::exchange(is_first, false) ? Need::always : Need::cause, text);
            }
        }
    }

    void add_evidence(const Judgement& failure) {
        Findings all = failure.findings;
        append(all, failure.mistakes);
        const auto draws = [](const Finding& finding) { return finding.has(draws_answers); };
        bool has_picture = std::any_of(all.begin(), all.end(), draws);
        std::string remarks;
        for (const Finding& finding : all) {
            if (!is_evidence(finding, failure)) continue;
            if (finding.shot) {
                add(Need::picture,
                    std::exchange(remarks_for_shot_, "") +
                        shot_explained(words_, *finding.shot, !std::exchange(has_picture, true)));
            } else if (finding.is(kinds::also_answers)) {
                remarks_for_shot_ = finding_report(words_, finding, source_);
            } else if (finding.difference) {
                const bool is_second = &finding != all.data();
                add(Need::evidence, (is_second ? words_.line(messages::worse_line) : "") +
                                        side_by_side(words_, *finding.difference));
            } else if (finding.has(is_picture)) {
                add(Need::picture, finding_report(words_, finding, source_));
            } else {
                remarks += finding_report(words_, finding, source_);
            }
        }
        add(Need::quotation, remarks);
    }

    std::string text() {
        // `test` may add a few lines of its own, and the whole must stay within 55.
        constexpr std::size_t max_lines = 51;
        while (true) {
            Words texts;
            for (const Paragraph& paragraph : paragraphs_) texts.push_back(paragraph.text);
            const auto least =
                std::min_element(paragraphs_.rbegin(), paragraphs_.rend(),
                                 [](const auto& a, const auto& b) { return a.need < b.need; });
            std::string all = join(texts, "\n");
            if (newlines_in(all) <= max_lines || least->need == Need::always) return all;
            paragraphs_.erase(std::next(least).base());
        }
    }

private:
    struct Paragraph {
        Need need;
        std::string text;
    };

    static bool is_evidence(const Finding& finding, const Judgement& failure) {
        if (finding.difference || finding.shot || finding.has(is_picture) ||
            finding.is(kinds::also_answers))
            return true;
        const bool is_remark = !finding.fails() && has_kind(failure.findings, *finding.kind);
        return is_remark && (failure.findings[0].difference || !finding.quoted.empty() ||
                             failure.verdict == Verdict::accepted);
    }

    const Translator& words_;
    const std::optional<SourceFile>& source_;
    std::vector<Paragraph> paragraphs_;
    std::string remarks_for_shot_;
};

std::string headline(const Translator& words, Verdict verdict, const Grade& grade,
                     const TestSettings& settings) {
    std::string name = verdict_name(words, verdict);
    if (verdict == Verdict::compilation_error ||
        (verdict != Verdict::accepted && !grade.failing_input))
        return name;
    if (settings.input) return words.text(messages::on_given_input, name);
    if (verdict != Verdict::accepted)
        return words.text(messages::failed, name, grade.cases, settings.seed);
    return words.text(messages::passed, name, words.count(grade.cases, kinds::cases),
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

std::string summary(const Translator& words, const Finding& finding) {
    std::string text = split(sentence_of(words, finding), '\n')[0];
    if (text.back() == '.') text.pop_back();
    if (finding.line) return ' ' + words.text(messages::at_line, *finding.line, text);
    if (text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return ' ' + text + '.';
}

Findings causes_of(const Grade& grade) {
    Findings causes = grade.mistakes;
    erase_where(causes, [](const Finding& mistake) { return mistake.kind->role != Role::note; });
    if (causes.empty() || !grade.findings[0].difference)
        causes.insert(causes.begin(), grade.cause());
    return causes;
}

std::string report(const Translator& words, const Judgement& judgement) {
    const std::optional<SourceFile> no_source;
    Page page(words, no_source);
    page.add_causes(judgement);
    page.add_evidence(judgement);
    return verdict_name(words, judgement.verdict) + '\n' + page.text();
}

std::string report(const Translator& words, const Grade& grade, const TestSettings& settings) {
    Page page(words, grade.source);
    page.add(Need::always, headline(words, grade.verdict, grade, settings) + '\n');
    if (grade.verdict != Verdict::accepted)
        page.add(Need::always, checklist_report(words, grade.checklist));
    const bool is_refused = grade.verdict == Verdict::compilation_error;
    if (is_refused) {
        for (const Finding& error : grade.findings)
            page.add_together(&error == grade.findings.data() ? Need::always : Need::cause,
                              {error});
    }
    if (!is_refused || grade.despite_warnings) {
        const Judgement& run =
            is_refused ? *grade.despite_warnings : static_cast<const Judgement&>(grade);
        if (is_refused)
            page.add(Need::always, words.line(messages::despite_warnings,
                                              headline(words, run.verdict, grade, settings)));
        page.add_causes(run);
        page.add_together(Need::cause, grade.suspects, words.line(messages::likely_cause));
        page.add_together(Need::cause, grade.other_fault,
                          words.line(grade.is_other_fault_elsewhere ? messages::fault_elsewhere
                                                                    : messages::other_fault));
        page.add(Need::evidence, input_report(words, grade.failing_input));
        page.add_evidence(run);
    }
    for (const Finding& note : grade.notes) page.add_together(Need::note, {note});
    page.add_together(Need::always, grade.coverage);
    return page.text();
}

}  // namespace barquitos

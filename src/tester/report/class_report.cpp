#include "tester/report/class_report.hpp"

#include "tester/findings/output_kinds.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

std::string code_of(Verdict verdict) {
    return words_of(verdict_name(Translator(Language::en), verdict))[0];
}

const Finding* cause_of(const Grade& grade) {
    return grade.verdict == Verdict::accepted ? nullptr : &grade.cause();
}

// All that is worth a few words besides the cause, each kind once.
Findings notes_of(const Grade& grade) {
    Findings notes;
    for (const Findings* section : {&grade.findings, &grade.mistakes, &grade.other_fault,
                                    &grade.suspects, &grade.notes, &grade.coverage}) {
        for (const Finding& finding : *section) {
            const bool is_cause = cause_of(grade) != nullptr && grade.cause().is(*finding.kind);
            if (finding.kind->role == Role::detail || is_cause || finding.is(kinds::wrong_line)) {
                continue;
            }
            add_new_kinds(notes, {finding});
        }
    }
    return notes;
}

// The first line of its sentence.
std::string summary(const Translator& words, const Finding& finding) {
    std::string text = split(sentence_of(words, finding), '\n')[0];
    if (text.back() == '.') text.pop_back();
    if (finding.line) return ' ' + words.text(messages::at_line, *finding.line, text);
    if (text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return ' ' + text + '.';
}

// By RFC 4180. A spreadsheet takes an apostrophe to mean that what follows is text, not a formula,
// and in Spain it may also split a line at semicolons.
std::string csv_text(const std::string& name) {
    std::string text = visible(name);
    if (!trimmed(text).empty() && has_part("=+-@", trimmed(text).substr(0, 1))) text = '\'' + text;
    if (text.find_first_of("\",;") == std::string::npos) return text;
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string table_line(const Translator& words, const Submission& submission,
                       const std::optional<Grade>& grade) {
    const std::string& name = submission.path;
    if (submission.no_source) {
        return visible(name) + ':' + summary(words, *submission.no_source) + '\n';
    }
    if (!grade) return visible(name) + ": " + words.text(messages::not_tested) + ".\n";
    std::string text = visible(name) + ": " + verdict_name(words, grade->verdict) + '.';
    if (const Finding* cause = cause_of(*grade)) text += summary(words, *cause);
    for (const Finding& note : notes_of(*grade)) text += summary(words, note);
    return text + '\n';
}

void Totals::add(const Submission& submission, const std::optional<Grade>& grade) {
    if (submission.no_source) {
        ++without_source_;
        return;
    }
    ++verdicts_[grade ? std::optional(grade->verdict) : std::nullopt];
    if (!grade || grade->verdict == Verdict::accepted) return;
    // A described mistake says more than the wrong line that it causes.
    const std::size_t before = causes_.size();
    std::copy_if(grade->mistakes.begin(), grade->mistakes.end(), std::back_inserter(causes_),
                 [](const Finding& mistake) { return mistake.kind->role == Role::note; });
    if (causes_.size() == before) causes_.push_back(grade->cause());
}

std::string Totals::text(const Translator& words, const Class& marked, Seed seed) const {
    int sources = 0;
    std::vector<std::string> parts;
    for (const auto& [verdict, count] : verdicts_) {
        sources += count;
        parts.push_back(std::to_string(count) + ' ' +
                        (verdict ? code_of(*verdict) : words.text(messages::not_tested)));
    }
    if (without_source_ > 0) {
        parts.push_back(std::to_string(without_source_) + ' ' +
                        words.text(messages::without_source));
    }
    std::string text =
        words.line(messages::totals, words.count(sources + without_source_, messages::sources),
                   seed, join(parts, ", "));
    if (marked.skipped_count > 0) text += words.line(messages::skipped, marked.skipped_count);
    for (std::size_t shown = 0; shown < std::min<std::size_t>(marked.skipped_names.size(), 10);
         ++shown) {
        text += "  " + visible(marked.skipped_names[shown]) + '\n';
    }
    for (const std::string& link : marked.skipped_links) {
        text += words.line(messages::skipped_link, visible(link));
    }
    return text + commonest_causes(words);
}

// The five kinds with most sources. Where their sentences differ, dots stand for the values.
std::string Totals::commonest_causes(const Translator& words) const {
    std::map<std::string_view, std::pair<int, std::string>> by_name;
    for (const Finding& cause : causes_) {
        auto& [count, text] = by_name[cause.kind->name];
        const std::string own = summary(words, Finding(*cause.kind, cause.values));
        const Finding general(*cause.kind, std::vector<Value>(cause.values.size(), "(...)"));
        text = ++count == 1 || text == own ? own : summary(words, general);
    }
    std::string lines;
    for (int shown = 0; shown < 5 && !by_name.empty(); ++shown) {
        const auto top = std::max_element(
            by_name.begin(), by_name.end(),
            [](const auto& a, const auto& b) { return a.second.first < b.second.first; });
        lines += "  " + words.count(top->second.first, messages::sources) + ':' +
                 top->second.second + '\n';
        by_name.erase(top);
    }
    return lines.empty() ? "" : words.line(messages::commonest) + lines;
}

Words csv_cells(const Submission& submission, const std::optional<Grade>& grade) {
    if (!grade) {
        return {submission.path,
                "",
                std::string(submission.no_source ? submission.no_source->kind->name : ""),
                "",
                "",
                "",
                "",
                "",
                ""};
    }
    const Finding* const cause = cause_of(*grade);
    std::vector<std::string> notes;
    for (const Finding& note : notes_of(*grade)) notes.emplace_back(note.kind->name);
    const std::string has_typedef = grade->has_typedef.value_or(false) ? "yes" : "no";
    return {submission.path,
            code_of(grade->verdict),
            std::string(cause != nullptr ? cause->kind->name : ""),
            cause != nullptr && cause->line ? std::to_string(*cause->line) : "",
            std::string(grade->edition ? edition_of(*grade->edition).code : ""),
            grade->has_typedef ? has_typedef : "",
            grade->cost ? std::to_string(grade->cost->near_ship) : "",
            grade->cost ? std::to_string(grade->cost->far_ship) : "",
            join(notes, " ")};
}

std::string csv_row(Words cells, char separator) {
    std::transform(cells.begin(), cells.end(), cells.begin(), csv_text);
    return join(cells, std::string(1, separator)) + "\r\n";
}

}  // namespace barquitos

#include "tester/report/class_report.hpp"

#include <map>
#include <set>

#include "tester/findings/output_kinds.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Returns the findings worth a brief mention besides the cause, one of each kind.
Findings notes_of(const Grade& grade) {
    Findings notes;
    const Findings of_run = grade.despite_warnings.value_or(Judgement()).findings;
    for (const Findings* section : {&grade.findings, &of_run, &grade.mistakes, &grade.other_fault,
                                    &grade.suspects, &grade.notes, &grade.coverage}) {
        for (const Finding& finding : *section) {
            const bool is_cause =
                grade.verdict != Verdict::accepted && grade.cause().is(*finding.kind);
            const bool is_minor =
                finding.kind->role == Role::detail || finding.is(kinds::wrong_line);
            if (!is_cause && !is_minor) add_new_kinds(notes, {finding});
        }
    }
    return notes;
}

std::string name_of(Mark mark) {
    if (is_wrong(mark)) return "wrong";
    if (mark == Mark::missing) return "missing";
    return mark == Mark::right ? "right" : "";
}

// This quotes a cell by RFC 4180, and also for semicolons, which Spanish spreadsheets may split at.
// A cell that looks like a formula, such as "=1", gets an apostrophe so that it is read as text.
std::string csv_text(const std::string& name) {
    std::string text = visible(name);
    if (!trimmed(text).empty() && has_part("=+-@", trimmed(text).substr(0, 1))) text = '\'' + text;
    if (text.find_first_of("\",;") == std::string::npos) return text;
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

// Returns a key to group causes by. It has the sentence without its strings, as well as the name,
// since one name can cover several sentences, such as "always a hit" and "never a hit".
std::string identity_of(Finding cause) {
    for (Value& value : cause.values) {
        if (std::holds_alternative<std::string>(value)) value = "";
    }
    return std::string(cause.kind->name) +
           summary(Translator(Language::en), Finding(*cause.kind, cause.values));
}

// Returns the five commonest causes. Where a cause's values vary, "(...)" stands for them.
std::string commonest_causes(const Translator& words, const Findings& causes) {
    std::map<std::string, std::pair<int, std::string>> by_identity;
    for (const Finding& cause : causes) {
        auto& [count, text] = by_identity[identity_of(cause)];
        const std::string own = summary(words, Finding(*cause.kind, cause.values));
        const Finding general(*cause.kind, std::vector<Value>(cause.values.size(), "(...)"));
        text = ++count == 1 || text == own ? own : summary(words, general);
    }
    std::string lines;
    for (int shown = 0; shown < 5 && !by_identity.empty(); ++shown) {
        const auto top = std::max_element(
            by_identity.begin(), by_identity.end(),
            [](const auto& a, const auto& b) { return a.second.first < b.second.first; });
        lines += "  " + words.count(top->second.first, messages::sources) + ':' +
                 top->second.second + '\n';
        by_identity.erase(top);
    }
    return lines.empty() ? "" : words.line(messages::commonest) + lines;
}

std::string skipped_files(const Translator& words, const Class& marked) {
    std::string text =
        marked.skipped_count > 0 ? words.line(messages::skipped, marked.skipped_count) : "";
    if (!marked.untested.empty()) text += words.line(messages::untested);
    for (const Submission& file : marked.untested)
        text += "  " + file.label() + ": " + words.line(*file.refusal);
    return text;
}

}  // namespace

std::string table_line(const Translator& words, const Submission& submission,
                       const std::optional<Grade>& grade) {
    const std::string name = submission.label();
    if (submission.no_source) {
        return name + ':' + summary(words, *submission.no_source) + '\n';
    }
    if (!grade) return name + ": " + words.text(messages::not_tested) + ".\n";
    std::string text = name + ": " + verdict_name(words, grade->verdict) + '.';
    if (grade->verdict != Verdict::accepted) text += summary(words, grade->cause());
    for (const Finding& note : notes_of(*grade)) text += summary(words, note);
    return text + '\n';
}

std::string totals(const Translator& words, const Class& marked,
                   const std::vector<std::optional<Grade>>& grades, Seed seed) {
    Words results;
    Findings causes;
    std::array<int, 3> right = {};  // in the order of the checklist
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const std::optional<Grade>& grade = grades[index];
        const bool has_source = !marked.submissions[index].no_source;
        results.push_back(
            grade ? std::string(messages::name_of(grade->verdict).code)
                  : words.text(has_source ? messages::not_tested : messages::without_source));
        if (!grade) continue;
        for (std::size_t part = 0; part < right.size(); ++part) {
            right[part] += grade->checklist.marks()[part] == Mark::right ? 1 : 0;
        }
        std::set<std::string> counted;  // a source counts once for each
        for (const Finding& cause :
             grade->verdict == Verdict::accepted ? Findings() : causes_of(*grade)) {
            if (counted.insert(identity_of(cause)).second) causes.push_back(cause);
        }
    }
    Words parts;
    const auto add_part = [&](const std::string& result) {
        const auto count = std::count(results.begin(), results.end(), result);
        if (count > 0) parts.push_back(std::to_string(count) + ' ' + result);
    };
    add_part(words.text(messages::not_tested));
    for (const messages::VerdictName& name : messages::verdicts) add_part(std::string(name.code));
    add_part(words.text(messages::without_source));
    return words.line(messages::totals, words.count(grades.size(), messages::sources), seed,
                      join(parts, ", ")) +
           words.line(messages::right_parts, right[0], right[1], right[2]) +
           skipped_files(words, marked) + commonest_causes(words, causes);
}

Row row_of(const Submission& submission, const std::optional<Grade>& grade) {
    Row row = {visible(submission.path)};
    if (submission.student) row.student = visible(submission.student->moodle_name.value_or(""));
    if (submission.no_source) row.finding = submission.no_source->kind->name;
    if (!grade) return row;
    const Finding* const cause = grade->verdict == Verdict::accepted ? nullptr : &grade->cause();
    // A wrong output's cause has no source line. So the row uses the line that printed the wrong
    // text, or else the line that read the board for a wrong distance, if either is known.
    const Finding* placed =
        grade->has(kinds::wrong_line) ? first_of_kind(grade->findings, kinds::wrong_line) : cause;
    for (const Finding& mistake : grade->mistakes) {
        if (!mistake.reads.empty() && !placed->line) placed = &mistake;
    }
    std::vector<std::string> notes;
    for (const Finding& note : notes_of(*grade)) notes.emplace_back(note.kind->name);
    row.verdict = messages::name_of(grade->verdict).code;
    if (cause != nullptr) row.finding = cause->kind->name;
    if (placed != nullptr && placed->line) row.line = std::to_string(*placed->line);
    if (grade->edition) row.edition = edition_of(*grade->edition).code;
    if (grade->has_typedef) row.has_typedef = *grade->has_typedef ? "yes" : "no";
    if (grade->cost) row.steps_near = std::to_string(grade->cost->near_ship);
    if (grade->cost) row.steps_far = std::to_string(grade->cost->far_ship);
    row.notes = join(notes, " ");
    row.board = name_of(grade->checklist.board);
    row.hits = name_of(grade->checklist.hits);
    row.distances = name_of(grade->checklist.distances);
    return row;
}

std::string csv_row(Words cells, char separator) {
    std::transform(cells.begin(), cells.end(), cells.begin(), csv_text);
    return join(cells, std::string(1, separator)) + "\r\n";
}

}  // namespace barquitos

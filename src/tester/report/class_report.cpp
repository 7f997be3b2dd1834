#include "tester/report/class_report.hpp"

#include <map>
#include <set>

#include "tester/findings/output_kinds.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/report.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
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

// Returns the cause without its names, numbers and lists, which dots stand for.
Finding in_general(const Finding& cause) {
    Finding general(*cause.kind, cause.values);
    for (Value& value : general.values) {
        if (!std::holds_alternative<Message>(value)) value = "(...)";
    }
    return general;
}

// Lists the five causes that most sources have.
std::string commonest_causes(const Translator& words,
                             const std::vector<std::optional<Grade>>& grades) {
    struct Tally {
        Finding general;
        Finding shown;  // it keeps its names and numbers while all the sources agree on them
        std::set<const Grade*> sources = {};
    };
    std::vector<Tally> counted;
    for (const std::optional<Grade>& grade : grades) {
        if (!grade || grade->verdict == Verdict::accepted) continue;
        for (const Finding& cause : causes_of(*grade)) {
            const Finding general = in_general(cause);
            auto alike = find_if(counted, [&](const Tally& one) {
                return one.general.is(*cause.kind) && one.general.values == general.values;
            });
            if (alike == counted.end()) alike = counted.insert(alike, {general, cause});
            if (alike->shown.values != cause.values) alike->shown = general;
            alike->sources.insert(&*grade);
        }
    }
    std::stable_sort(counted.begin(), counted.end(), [](const Tally& a, const Tally& b) {
        return a.sources.size() > b.sources.size();
    });
    std::string lines = counted.empty() ? "" : words.line(messages::commonest);
    for (std::size_t index = 0; index < std::min<std::size_t>(counted.size(), 5); ++index) {
        const auto& [general, cause, sources] = counted[index];
        lines += "  " + words.count(sources.size(), messages::sources) + ": " +
                 first_line_of(words, cause) + (cause.has(has_place) ? ".\n" : "\n");
    }
    return lines;
}

std::string skipped_files(const Translator& words, const Class& marked) {
    std::string text =
        marked.skipped_count > 0 ? words.line(messages::skipped, marked.skipped_count) : "";
    if (!marked.untested.empty()) text += words.line(messages::untested);
    for (const Submission& file : marked.untested) {
        text += "  " + file.label() + ": " + words.line(*file.refusal);
    }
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
    std::map<Verdict, int> verdicts;
    int untested = 0;
    int without_source = 0;
    std::array<int, 3> right = {};  // in the order of the checklist
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const std::optional<Grade>& grade = grades[index];
        if (!grade) {
            ++(marked.submissions[index].no_source ? without_source : untested);
            continue;
        }
        ++verdicts[grade->verdict];
        for (std::size_t part = 0; part < right.size(); ++part) {
            right[part] += grade->checklist.marks()[part] == Mark::right ? 1 : 0;
        }
    }
    Words parts;
    const auto add_part = [&](int count, std::string_view name) {
        if (count > 0) parts.push_back((std::to_string(count) + ' ').append(name));
    };
    add_part(untested, words.text(messages::not_tested));
    for (const auto& [verdict, count] : verdicts) add_part(count, messages::name_of(verdict).code);
    add_part(without_source, words.text(messages::without_source));
    return words.line(messages::totals, words.count(grades.size(), messages::sources), seed,
                      join(parts, ", ")) +
           words.line(messages::right_parts, right[0], right[1], right[2]) +
           skipped_files(words, marked) + commonest_causes(words, grades);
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

}  // namespace barquitos::tester

// A report has the verdict, the input, the notes, the checklist, the evidence and the causes, in
// that order. So the explanation is on the last screen.
#include "tester/report/report.hpp"

#include <utility>

#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/page.hpp"

namespace barquitos::tester {
namespace {

std::string checklist_report(const Translator& words, const Checklist& checklist) {
    std::string text;
    for (std::size_t part = 0; part < messages::parts.size(); ++part) {
        const Mark mark = checklist.marks()[part];
        if (mark == Mark::unknown) return "";
        text += words.line(messages::parts[part],
                           words.text(messages::marks[static_cast<std::size_t>(mark)]));
    }
    return text;
}

std::string headline(const Translator& words, Verdict verdict, const Grade& grade,
                     const TestSettings& settings) {
    std::string name = verdict_name(words, verdict);
    const bool has_case = grade.failing_input && verdict != Verdict::compilation_error;
    if (verdict != Verdict::accepted && !has_case) return name;
    if (settings.input) return words.text(messages::on_given_input, name);
    if (has_case) return words.text(messages::failed, name, grade.cases, settings.seed);
    return words.text(messages::passed, name, words.count(grade.cases, kinds::cases),
                      settings.seed);
}

bool is_about_the_output(const Judgement& failure) { return failure.has(kinds::wrong_line); }

bool is_evidence(const Finding& finding) {
    return finding.difference || finding.shot || finding.has(is_picture);
}

// A remark is something like the exit status, or what the program wrote to standard error.
bool is_remark(const Finding& finding, const Judgement& failure) {
    return !finding.fails() && has_kind(failure.findings, *finding.kind) && !is_evidence(finding) &&
           (is_about_the_output(failure) || !finding.quoted.empty() ||
            failure.verdict == Verdict::accepted);
}

bool has_reads(const Findings& findings) {
    return any_of(findings, [](const Finding& one) { return !one.reads.empty(); });
}

struct Writer {
    void add(Need need, const Findings& findings, std::string heading = "") {
        for (const Finding& finding : findings) heading += finding_report(words, finding, source);
        if (!findings.empty()) page.add(need, heading);
    }

    void add_remarks(const Judgement& run) {
        Findings remarks = run.findings;
        erase_where(remarks, [&](const Finding& one) { return !is_remark(one, run); });
        add(Need::quotation, remarks);
    }

    // A report has only one picture of the answers. The picture of the cells that were read is
    // preferred, then a mistake's own picture, and then that of a single shot.
    void add_evidence(const Judgement& failure) {
        Findings all = failure.findings;
        append(all, failure.mistakes);
        bool has_picture = any_of(all, [](const Finding& one) { return one.has(draws_answers); });
        for (const Finding& finding : all) {
            if (!finding.difference) continue;
            // The picture of a wrong board has its rows already.
            const std::size_t line = finding.difference->lines_before;
            const bool is_pictured =
                has_kind(all, kinds::wrong_board) && line >= 1 && line <= board_size;
            page.add(Need::evidence, difference_report(words, finding, source, !is_pictured));
        }
        for (const Finding& finding : all) {
            if (!finding.reads.empty()) {
                page.add(Need::evidence, reads_report(words, finding, *source));
            } else if (finding.shot && !has_reads(all) && !failure.has_bad_ending()) {
                page.add(Need::picture,
                         shot_explained(words, *finding.shot, !std::exchange(has_picture, true)));
            } else if (finding.has(is_picture) && !(finding.has(draws_answers) && has_reads(all))) {
                add(Need::evidence, {finding});
            }
        }
    }

    // Described mistakes are listed before a wrong line, but after a crash, which explains more.
    void add_causes(const Judgement& failure) {
        Findings causes = is_about_the_output(failure) ? failure.mistakes : failure.findings;
        append(causes, is_about_the_output(failure) ? failure.findings : failure.mistakes);
        erase_where(causes, [&](const Finding& one) {
            return is_evidence(one) || is_remark(one, failure);
        });
        for (const Finding& cause : causes) {
            const bool loses_picture = cause.has(draws_answers) && has_reads(failure.mistakes);
            const std::string text = loses_picture ? first_line_of(words, cause) + '\n'
                                                   : finding_report(words, cause, source);
            const bool backs_up =
                cause.is(kinds::may_go_unnoticed) ||
                (cause.kind->role == Role::detail && !cause.is(kinds::after_wrong_board));
            if (&cause == causes.data()) {
                page.add(Need::always, text);
            } else if (backs_up) {
                page.continue_last(text);
            } else {
                page.add(Need::cause, text);
            }
        }
    }

    const Translator& words;
    std::optional<SourceFile> source = {};
    Page page = {};
};

}  // namespace

std::string verdict_name(const Translator& words, Verdict verdict) {
    const messages::VerdictName& name = messages::name_of(verdict);
    return std::string(name.code) + " (" + words.text(name.meaning) + ')';
}

Findings causes_of(const Grade& grade) {
    Findings causes = grade.mistakes;
    erase_where(causes, [](const Finding& mistake) { return mistake.kind->role != Role::note; });
    if (causes.size() > 1 && !causes.back().reads.empty()) causes.pop_back();
    if (causes.empty() || !is_about_the_output(grade)) causes.insert(causes.begin(), grade.cause());
    return causes;
}

std::string report(const Translator& words, const Judgement& judgement) {
    Writer writer = {words};
    writer.add_evidence(judgement);
    writer.add_causes(judgement);
    writer.add_remarks(judgement);
    return verdict_name(words, judgement.verdict) + '\n' + writer.page.text();
}

std::string report(const Translator& words, const Grade& grade, const TestSettings& settings) {
    Writer writer = {words, grade.source};
    Page& page = writer.page;
    page.add(Need::always, headline(words, grade.verdict, grade, settings) + '\n');
    const bool is_refused = grade.verdict == Verdict::compilation_error;
    const Judgement run =
        is_refused ? grade.despite_warnings.value_or(Judgement()) : Judgement(grade);
    if (!is_refused || grade.despite_warnings) {
        page.add(Need::evidence, input_report(words, grade.failing_input));
    }
    writer.add_remarks(run);
    for (const Finding& note : grade.notes) writer.add(Need::note, {note});
    writer.add(Need::always, grade.coverage);
    if (grade.despite_warnings) {
        page.add(Need::always, words.line(messages::despite_warnings,
                                          headline(words, run.verdict, grade, settings)));
    }
    if (grade.verdict != Verdict::accepted) {
        page.add(Need::always, checklist_report(words, grade.checklist));
    }
    writer.add_evidence(run);
    writer.add_causes(run);
    writer.add(Need::cause, grade.suspects, words.line(messages::likely_cause));
    writer.add(Need::cause, grade.other_fault,
               words.line(grade.is_other_fault_elsewhere ? messages::fault_elsewhere
                                                         : messages::other_fault));
    for (std::size_t index = 0; is_refused && index < grade.findings.size(); ++index) {
        writer.add(index == 0 ? Need::always : Need::cause, {grade.findings[index]});
    }
    return page.text();
}

}  // namespace barquitos::tester

// A report has the verdict, the checklist, the causes, the evidence and the notes, in that order.
#include "tester/report/report.hpp"

#include <utility>

#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/report/messages.hpp"
#include "tester/report/page.hpp"

namespace barquitos {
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

// A wrong line, a picture, or a remark such as what the program wrote to standard error.
bool is_evidence(const Finding& finding, const Judgement& failure) {
    if (finding.difference || finding.shot || finding.has(is_picture)) return true;
    const bool is_remark = !finding.fails() && has_kind(failure.findings, *finding.kind);
    return is_remark && (is_about_the_output(failure) || !finding.quoted.empty() ||
                         failure.verdict == Verdict::accepted);
}

struct Writer {
    void add(Need need, const Findings& findings, std::string heading = "") {
        for (const Finding& finding : findings) heading += finding_report(words, finding, source);
        if (!findings.empty()) page.add(need, heading);
    }

    // A mistake that the outputs show says more than the wrong line, and less than a crash.
    void add_causes(const Judgement& failure) {
        Findings causes = is_about_the_output(failure) ? failure.mistakes : failure.findings;
        append(causes, is_about_the_output(failure) ? failure.findings : failure.mistakes);
        erase_where(causes, [&](const Finding& one) { return is_evidence(one, failure); });
        for (const Finding& cause : causes) {
            const bool backs_up =
                cause.is(kinds::may_go_unnoticed) ||
                (cause.kind->role == Role::detail && !cause.is(kinds::after_wrong_board));
            if (&cause == causes.data()) {
                add(Need::always, {cause});
            } else if (backs_up) {
                page.continue_last(finding_report(words, cause, source));
            } else {
                add(Need::cause, {cause});
            }
        }
    }

    void add_evidence(const Judgement& failure) {
        Findings all = failure.findings;
        append(all, failure.mistakes);
        bool has_picture = any_of(all, [](const Finding& one) { return one.has(draws_answers); });
        erase_where(all, [&](const Finding& one) { return !is_evidence(one, failure); });
        Findings remarks;
        std::string introduction;  // to a shot that the failing input does not have
        for (const Finding& finding : all) {
            if (finding.is(kinds::also_answers)) {
                introduction = finding_report(words, finding, source);
            } else if (finding.shot) {
                page.add(Need::picture,
                         introduction + shot_explained(words, *finding.shot,
                                                       !std::exchange(has_picture, true)));
            } else if (finding.difference) {
                // The picture of a wrong board has those lines already.
                const std::size_t line = finding.difference->lines_before;
                const bool is_pictured =
                    has_kind(all, kinds::wrong_board) && line >= 1 && line <= board_size;
                page.add(Need::evidence, difference_report(words, finding, source, !is_pictured));
            } else if (finding.has(is_picture)) {
                add(Need::picture, {finding});
            } else {
                remarks.push_back(finding);
            }
        }
        add(Need::quotation, remarks);
    }

    void add_run(const Judgement& run, const Grade& grade) {
        add_causes(run);
        add(Need::cause, grade.suspects, words.line(messages::likely_cause));
        add(Need::cause, grade.other_fault,
            words.line(grade.is_other_fault_elsewhere ? messages::fault_elsewhere
                                                      : messages::other_fault));
        page.add(Need::evidence, input_report(words, grade.failing_input));
        add_evidence(run);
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
    if (causes.empty() || !is_about_the_output(grade)) causes.insert(causes.begin(), grade.cause());
    return causes;
}

std::string report(const Translator& words, const Judgement& judgement) {
    Writer writer = {words};
    writer.add_causes(judgement);
    writer.add_evidence(judgement);
    return verdict_name(words, judgement.verdict) + '\n' + writer.page.text();
}

std::string report(const Translator& words, const Grade& grade, const TestSettings& settings) {
    Writer writer = {words, grade.source};
    Page& page = writer.page;
    page.add(Need::always, headline(words, grade.verdict, grade, settings) + '\n');
    if (grade.verdict != Verdict::accepted) {
        page.add(Need::always, checklist_report(words, grade.checklist));
    }
    if (grade.verdict != Verdict::compilation_error) {
        writer.add_run(grade, grade);
    } else {
        for (const Finding& error : grade.findings) {
            writer.add(&error == grade.findings.data() ? Need::always : Need::cause, {error});
        }
    }
    if (const std::optional<Judgement>& run = grade.despite_warnings) {
        page.add(Need::always, words.line(messages::despite_warnings,
                                          headline(words, run->verdict, grade, settings)));
        writer.add_run(*run, grade);
    }
    for (const Finding& note : grade.notes) writer.add(Need::note, {note});
    writer.add(Need::always, grade.coverage);
    return page.text();
}

}  // namespace barquitos

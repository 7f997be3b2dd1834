#include "tester/grade/decision.hpp"

#include "tester/compile/source_checks.hpp"
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/note_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"

namespace barquitos::tester {
namespace {

Judgement execution_error(const Findings& findings) { return {Verdict::execution_error, findings}; }

bool is_endless(const std::optional<CheckedRun>& judged) {
    return judged && judged->has(kinds::endless_loop);
}

// Is the checked build's fault the plain build's failure, with its line, and not a second fault?
bool explains(const JudgedRun& checked, const JudgedRun& plain) {
    // The optimiser may turn a recursion into a loop, which runs out of time and not of stack.
    const bool is_recursion = checked.has(kinds::endless_recursion) && plain.has_bad_ending();
    return checked.has_named_fault() &&
           (plain.outcome.end == ProcessResult::End::crashed || is_recursion ||
            checked.has(kinds::endless_loop) || checked.has(kinds::reads_past_the_end) ||
            checked.has(kinds::uninitialised_value));
}

// The plain build's failure, in the light of the checked build's run on the same input.
Judgement explained_failure(Judgement failure, const JudgedRun& plain, const CheckedRun& checked) {
    if (checked.has(kinds::endless_loop)) {
        Findings findings = checked.findings;
        if (plain.has(kinds::out_of_memory)) {
            findings.emplace_back(kinds::fills_the_memory);
            return execution_error(findings);
        }
        if (plain.verdict != Verdict::time_limit_exceeded) {
            findings.emplace_back(kinds::loop_removed);
        }
        return {Verdict::time_limit_exceeded, findings};
    }
    if (explains(checked, plain)) return execution_error(checked.findings);
    if (checked.changes_with_fill) return execution_error({Finding(kinds::uninitialised_output)});
    if (plain.has(kinds::crash) && checked.verdict == Verdict::accepted) {
        failure.findings.emplace_back(kinds::maybe_out_of_memory);
    }
    return failure;
}

// An endless loop is left out: the plain build ended, so that loop may be only slow.
bool has_hidden_fault(const Evidence& evidence) {
    const std::optional<CheckedRun>& hidden = evidence.hidden;
    return hidden && !is_endless(hidden) &&
           (hidden->has_named_fault() || hidden->changes_with_fill);
}

// What the runs show, without the compiler's warnings.
Judgement judge_runs(const Evidence& evidence) {
    if (const std::optional<JudgedRun>& plain = evidence.plain) {
        const Judgement failure = {plain->verdict, plain->findings};
        return evidence.rerun ? explained_failure(failure, *plain, *evidence.rerun) : failure;
    }
    if (!has_hidden_fault(evidence)) return {Verdict::accepted, evidence.remarks};
    Findings findings = evidence.hidden->findings;
    if (evidence.hidden->changes_with_fill) findings = {Finding(kinds::uninitialised_output)};
    findings.emplace_back(kinds::may_go_unnoticed);
    return execution_error(findings);
}

// What a program prints after it has read an uninitialised variable is an accident, so a read
// that the compiler proves outweighs everything but another fault with a name.
Judgement with_proved_read(Judgement runs, const Finding& read) {
    if (runs.verdict == Verdict::accepted) {
        return execution_error({read, Finding(kinds::may_go_unnoticed)});
    }
    if (!runs.has_named_fault() || runs.cause().has(reads_unset)) return execution_error({read});
    runs.findings.push_back(read);
    return runs;
}

// At most three variables that may be uninitialised.
Findings suspects_of(const Judgement& judgement, const Evidence& evidence) {
    const bool reads_one =
        judgement.verdict != Verdict::accepted && judgement.cause().has(reads_unset);
    Findings suspects =
        evidence.uninitialised.empty() && reads_one ? evidence.bare_arrays : evidence.uninitialised;
    if (suspects.size() > 3) suspects.erase(suspects.begin() + 3, suspects.end());
    return suspects;
}

bool has_wrong_board(const Evidence& evidence) {
    return evidence.plain && has_kind(evidence.plain->mistakes, kinds::wrong_board);
}

// What the search for hidden faults adds, when it is not the verdict's cause.
void add_search(Grade& grade, const Evidence& evidence) {
    if (evidence.has_search_stopped) {
        grade.notes.emplace_back(kinds::checks_stopped);
    } else if (is_endless(evidence.hidden)) {
        if (has_wrong_board(evidence)) return;
        grade.notes.push_back(Finding(kinds::slow_loop, {}, evidence.hidden->cause().line));
    } else if (evidence.hidden && !has_hidden_fault(evidence)) {
        grade.notes.emplace_back(kinds::checked_differs);
    } else if (evidence.hidden && evidence.plain) {
        grade.other_fault = evidence.hidden->findings;
        grade.is_other_fault_elsewhere = true;
    } else if (evidence.checked_cases > 0 && grade.verdict == Verdict::accepted) {
        const Message unit = evidence.checked_cases == 1 ? kinds::cases.one : kinds::cases.many;
        grade.coverage = {
            Finding(kinds::checks_passed, {std::to_string(evidence.checked_cases), unit})};
    }
}

// A right search may hang or crash on a wrong board, so that board is the cause to give first. A
// fault that needs no shot is rather the cause of the board.
bool follows_wrong_board(const Judgement& grade, const Evidence& evidence) {
    return has_wrong_board(evidence) && grade.has_bad_ending() &&
           !evidence.plain->problem.shots.empty();
}

Findings with_board_first(const Judgement& grade, const Evidence& evidence) {
    Findings findings;
    std::copy_if(evidence.plain->mistakes.begin(), evidence.plain->mistakes.end(),
                 std::back_inserter(findings),
                 [](const Finding& mistake) { return mistake.has(of_the_board); });
    findings.emplace_back(kinds::after_wrong_board);
    for (const Finding& finding : grade.findings) {
        // No loop is named, since it may well end on a right board.
        findings.push_back(finding.is(kinds::endless_loop) ? Finding(kinds::time_limit) : finding);
    }
    return findings;
}

// With what the plain build's outputs show. An output that came about by accident, or that never
// reached standard output, says nothing of the student's reasoning.
Judgement with_description(const Judgement& result, const Evidence& evidence) {
    const Verdict verdict = result.verdict;
    const Findings& findings = result.findings;
    if (!evidence.plain) return {verdict, findings, {}, {Mark::right, Mark::right, Mark::right}};
    const JudgedRun& plain = *evidence.plain;
    constexpr Mark later = Mark::awaits_fault;
    const std::optional<Finding> uncalled = result.has(kinds::no_output) && evidence.source
                                                ? uncalled_function(*evidence.source)
                                                : std::nullopt;
    if (uncalled || result.has(kinds::wrote_a_file) || result.cause().has(reads_unset)) {
        return {
            verdict, findings, uncalled ? Findings{*uncalled} : Findings(), {later, later, later}};
    }
    if (follows_wrong_board(result, evidence)) {
        return {verdict, with_board_first(result, evidence), {}, plain.checklist};
    }
    if (result.has(kinds::loop_removed)) {
        return {verdict,
                findings,
                {},
                {plain.checklist.board == Mark::right ? Mark::right : later, later, later}};
    }
    Findings mistakes = plain.mistakes;
    // An iterator whose value is then ignored would escape the watch, and its check too.
    const bool may_iterate = evidence.source && evidence.source->find(" begin (");
    if (evidence.reads && !(may_iterate && evidence.reads->is(kinds::ship_not_read))) {
        mistakes.push_back(*evidence.reads);
    }
    return {verdict, findings, mistakes, plain.checklist};
}

}  // namespace

Grade decide(const Evidence& evidence) {
    const Judgement runs = judge_runs(evidence);
    // After the end of the input, reading gives no value to any variable.
    Findings suspects =
        runs.has(kinds::reads_past_the_end) ? Findings() : suspects_of(runs, evidence);
    const bool is_proved = !suspects.empty() && suspects[0].fails();

    const Judgement result =
        with_description(is_proved ? with_proved_read(runs, suspects[0]) : runs, evidence);
    const bool can_quote = evidence.source && result.verdict != Verdict::accepted;
    Grade grade = {
        can_quote ? with_source_evidence(result, *evidence.source, evidence.printing_line) : result,
        evidence.cases};
    if (evidence.plain) {
        grade.failing_input = evidence.plain->problem;
    } else if (has_hidden_fault(evidence)) {
        grade.failing_input = evidence.hidden->problem;
        grade.cases = evidence.checked_cases;
    }
    const std::optional<CheckedRun>& rerun = evidence.rerun;
    if (rerun && rerun->has_named_fault() && !explains(*rerun, *evidence.plain)) {
        grade.other_fault = rerun->findings;
    }
    add_search(grade, evidence);
    if (!is_proved) {
        append(grade.verdict == Verdict::accepted ? grade.notes : grade.suspects, suspects);
    }
    append(grade.coverage, evidence.missing_checks);
    return grade;
}

}  // namespace barquitos::tester

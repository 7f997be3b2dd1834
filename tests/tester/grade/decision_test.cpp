// The rules that turn evidence into a grade. Nothing is compiled or run.
#include "tester/grade/decision.hpp"

#include "support/catch.hpp"
#include "tester/findings/compile_kinds.hpp"
#include "tester/findings/output_kinds.hpp"
#include "tester/findings/run_kinds.hpp"
#include "tester/report/class_report.hpp"

namespace barquitos::tester {
namespace {

CheckedRun trial_with(Verdict verdict, const Kind& kind, bool changes_with_fill = false) {
    CheckedRun trial;
    trial.verdict = verdict;
    trial.findings = {Finding(kind)};
    trial.changes_with_fill = changes_with_fill;
    if (verdict == Verdict::execution_error) trial.outcome.end = ProcessResult::End::crashed;
    return trial;
}

struct Rule {
    std::optional<CheckedRun> plain;
    std::optional<CheckedRun> rerun;
    std::optional<CheckedRun> hidden;
    const Kind* warning;
    std::string grade;  // the CSV's verdict, finding and notes
};

}  // namespace

TEST_CASE("each combination of evidence gets its grade") {
    const auto stopped = [](const Kind& kind) {
        return trial_with(Verdict::execution_error, kind);
    };
    const CheckedRun right;
    const CheckedRun wrong = trial_with(Verdict::wrong_answer, kinds::wrong_distance);
    const CheckedRun unstable = trial_with(Verdict::wrong_answer, kinds::wrong_distance, true);
    const CheckedRun slow = trial_with(Verdict::time_limit_exceeded, kinds::time_limit);
    const CheckedRun crash = stopped(kinds::crash);
    const CheckedRun index = stopped(kinds::vector_index);
    const CheckedRun loop = stopped(kinds::endless_loop);
    const Kind* const proved = &kinds::uninitialised;
    const Kind* const suspected = &kinds::maybe_uninitialised;
    const std::vector<Rule> rules = {
        {{}, {}, {}, nullptr, "AC"},
        {{}, {}, {}, suspected, "AC maybe-uninitialised"},
        {{}, {}, {}, proved, "EE uninitialised may-go-unnoticed"},
        {{}, {}, index, nullptr, "EE vector-index may-go-unnoticed"},
        {{}, {}, index, proved, "EE vector-index may-go-unnoticed uninitialised"},
        {{}, {}, loop, nullptr, "AC slow-loop"},
        {{}, {}, wrong, nullptr, "AC checked-differs"},
        {{}, {}, unstable, nullptr, "EE uninitialised-output may-go-unnoticed"},
        {wrong, {}, {}, nullptr, "WA wrong-distance"},
        {wrong, wrong, {}, suspected, "WA wrong-distance maybe-uninitialised"},
        {wrong, wrong, {}, proved, "EE uninitialised"},
        {wrong, wrong, index, nullptr, "WA wrong-distance vector-index"},
        {wrong, index, {}, nullptr, "WA wrong-distance vector-index"},
        {wrong, unstable, {}, nullptr, "EE uninitialised-output"},
        {wrong, stopped(kinds::uninitialised_value), {}, nullptr, "EE uninitialised-value"},
        {wrong, stopped(kinds::uninitialised_value), {}, proved, "EE uninitialised"},
        {wrong, loop, {}, nullptr, "TLE endless-loop"},
        {slow, loop, {}, nullptr, "TLE endless-loop"},
        {slow, {}, {}, nullptr, "TLE time-limit"},
        {crash, index, {}, nullptr, "EE vector-index"},
        {crash, right, {}, nullptr, "EE crash maybe-out-of-memory"},
        {crash, loop, {}, nullptr, "TLE endless-loop"},
        {stopped(kinds::out_of_memory), loop, {}, nullptr, "EE endless-loop fills-the-memory"},
        {trial_with(Verdict::wrong_answer, kinds::reads_past_the_end),
         {},
         {},
         proved,
         "WA reads-past-the-end"},
    };
    for (const Rule& rule : rules) {
        Evidence evidence;
        if (rule.plain) evidence.plain = static_cast<const JudgedRun&>(*rule.plain);
        evidence.rerun = rule.rerun;
        evidence.hidden = rule.hidden;
        if (rule.warning != nullptr) evidence.uninitialised = {Finding(*rule.warning)};
        CHECK(join(words_of(csv_row(cells_of(row_of({{"a", "a"}}, decide(evidence)))), ","), " ") ==
              "a " + rule.grade + (rule.plain ? "" : " right right right"));
    }
}

}  // namespace barquitos::tester

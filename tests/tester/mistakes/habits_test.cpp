// Each mark and each finding is held against the habits that the program is known to have.
#include "tester/mistakes/habits.hpp"

#include <map>

#include "support/kinds.hpp"
#include "tester/inputs/test_cases.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/report/report.hpp"

namespace barquitos::tester {
namespace {

constexpr std::string_view other_text =
    "ship-prompts ship-prompts-inline shot-prompts shot-prompts-inline shots-traced goodbye "
    "misses-traced";

// A finding is true only of a program that has one of these habits. One alone always gets it.
const std::map<const Kind*, std::string> habits_behind = {
    {&kinds::missing_board, "board-absent"},
    {&kinds::missing_hits, "hits-absent hits-cell-only"},
    {&kinds::missing_distances, "misses-absent misses-first-words"},
    {&kinds::row_spacing, "board-spaced"},
    {&kinds::missing_line_break, "board-run-on board-on-one-line hits-without-break"},
    {&kinds::wrong_header, "board-without-header"},
    {&kinds::no_empty_line, "board-without-gap board-run-on board-on-one-line"},
    {&kinds::wrong_board, "board-always-dot"},
    {&kinds::board_again, "board-each-shot"},
    {&kinds::wrong_word, "hits-misspelt"},
    {&kinds::several_answers, "no-else misses-in-loop"},
    {&kinds::text_before_board, "ship-prompts ship-prompts-inline"},
    {&kinds::extra_output, "shot-prompts shot-prompts-inline shots-traced goodbye misses-traced"},
    {&kinds::extra_empty_line, "last-empty-line"}};

struct Examination {
    Examination(const Habits& habits, const std::vector<Problem>& problems) : program(habits) {
        std::vector<Printout> printouts;
        Judgement failure;
        for (const Problem& problem : problems) {
            const std::string output = program.output(problem);
            const Judgement own = judge_output(right_output(problem, Language::es), {output, true});
            if (failure.verdict == Verdict::accepted && own.verdict != Verdict::accepted) {
                failure = own;
                printouts.emplace(printouts.begin(), problem, output);
            } else {
                printouts.emplace_back(problem, output);
            }
            for (const Probe& probe : probes_of(input_text(problem))) {
                (probe.distance == 0 ? has_hits : has_misses) = true;
            }
        }
        const Samples samples = samples_of(printouts, Language::es);
        result = described(failure, samples[0], diagnosis_of(samples, Language::es), Runtime::cpp);
    }

    // Text that no right line surrounds cannot be told from an attempt at a missing part.
    void require_mark(Mark mark, bool is_tried, const char* if_wrong,
                      const char* if_missing) const {
        Mark truth = program.has(if_missing) ? Mark::missing : Mark::right;
        if (program.has(if_wrong)) truth = Mark::wrong;
        if (!is_tried) truth = Mark::awaits_fault;
        // Only these habits can spoil the text of an answer and leave its value readable.
        if (mark == Mark::wrong_text && program.has("hits-misspelt hits-without-break")) {
            mark = Mark::wrong;
        }
        const bool may_be_unjudged =
            truth != Mark::right &&
            (program.has(other_text) || program.has("no-else misses-in-loop misses-broken"));
        if (!may_be_unjudged || mark != Mark::displaced) CHECK(mark == truth);
    }

    void require_true_marks() const {
        const auto [board, hits, distances] = result.checklist;
        require_mark(board, true,
                     "board-spaced board-run-on board-on-one-line board-without-header "
                     "board-without-gap board-always-dot",
                     "board-absent");
        require_mark(hits, has_hits, "hits-misspelt hits-without-break",
                     "hits-absent hits-cell-only");
        require_mark(distances, has_misses, "misses-broken misses-too-large",
                     "misses-absent misses-first-words");
    }

    bool is_true(const Finding& finding) const {
        if (const auto known = habits_behind.find(finding.kind); known != habits_behind.end()) {
            // With no board, the prompts for the ships come before nothing.
            return program.has(known->second) ||
                   (finding.is(kinds::extra_output) && program.has(other_text));
        }
        if (finding.is(kinds::unanswered_shots)) return program.has("hits-absent misses-absent");
        if (finding.shot || finding.has(is_picture)) return program.has("misses-too-large");
        if (finding.is(kinds::goes_wrong)) {
            return finding.difference->found[0] != finding.difference->expected;
        }
        return finding.is(kinds::wrong_line) || finding.is(kinds::spacing_or_case) ||
               finding.is(kinds::no_output);
    }

    HabitualProgram program;
    Judgement result;
    bool has_hits = false;
    bool has_misses = false;
};

// It leaves a line break out, and then prints text or a line that brings one. Its output is just
// that of a program with the line break in its place.
bool is_ambiguous(const HabitualProgram& program) {
    return program.has("board-without-gap hits-without-break") &&
           program.has(
               "shot-prompts shot-prompts-inline shots-traced goodbye last-empty-line "
               "board-each-shot");
}

std::vector<Problem> problems_with(std::size_t shots) {
    Random random(shots);
    std::vector<Problem> problems;
    for (int board = 0; board < 2; ++board) {
        problems.push_back(random_problem(random, 3));
        random.shuffle(problems.back().shots);
        problems.back().shots.resize(shots);
    }
    return problems;
}

}  // namespace

TEST_CASE("every combination of up to three habits gets true marks and true findings") {
    const std::size_t shots = GENERATE(0, 1, 10, 100);
    const std::vector<Problem> problems = problems_with(shots);
    const std::vector<Habits> combinations = combinations_of_habits(3);
    REQUIRE(combinations.size() > 1000);
    for (const Habits& habits : combinations) {
        if (is_ambiguous(HabitualProgram(habits))) continue;
        const Examination examination(habits, problems);
        const Judgement& result = examination.result;
        INFO(shots << " shots, " << join({habits.begin(), habits.end()}, " "));
        examination.require_true_marks();
        for (const Findings* findings : {&result.findings, &result.mistakes}) {
            for (const Finding& finding : *findings) {
                INFO(sentence_of(Translator(Language::en), finding));
                CHECK(examination.is_true(finding));
            }
        }
        CHECK(newlines_in(report(Translator(Language::en), result)) <= 55);
    }
}

TEST_CASE("a habit alone gets its finding") {
    for (const auto& [kind, habits] : habits_behind) {
        for (const std::string& habit : words_of(habits)) {
            INFO(habit);
            CHECK(has_kind(Examination({habit}, problems_with(100)).result.mistakes, *kind));
        }
    }
}

TEST_CASE("prompts that are proved extra do not hide a part that is not written") {
    for (const char* prompts : {"shot-prompts", "shot-prompts-inline", "shots-traced"}) {
        const Checklist marks =
            Examination({prompts, "misses-absent"}, problems_with(100)).result.checklist;
        CHECK(marks.marks() == std::array{Mark::right, Mark::right, Mark::missing});
    }
}

}  // namespace barquitos::tester

#include "tester/mistakes/description.hpp"

#include <set>

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/output_kinds.hpp"

namespace barquitos::tester {
namespace {

// A picture of fewer answers would be mostly blank.
constexpr std::size_t answers_for_a_picture = 50;

bool has_description(const Findings& mistakes) {
    return any_of(mistakes,
                  [](const Finding& mistake) { return mistake.kind->role == Role::note; });
}

// Returns null if every line is right, as far as the output goes.
const Pair* first_wrong_line(const Sample& sample) {
    const auto found =
        find_if(sample.pairs, [](const Pair& pair) { return pair.match != Match::equal; });
    return found == sample.pairs.end() || found->match == Match::cut_short ? nullptr : &*found;
}

// Returns the first part that is not written yet, or nothing if the board is written but not right.
Findings next_step(const Checklist& checklist, const Samples& samples, Language edition) {
    const Phrases& phrases = edition_of(edition).phrases;
    if (checklist.board == Mark::missing) return {Finding(kinds::missing_board)};
    if (checklist.board != Mark::right) return {};
    Findings found;
    if (checklist.hits == Mark::missing) {
        found.push_back(Finding(kinds::missing_hits, {std::string(phrases.hit)}));
    } else if (checklist.distances == Mark::missing) {
        found.push_back(Finding(kinds::missing_distances, {std::string(phrases.miss)}));
    }
    if (const std::optional<Finding> shots = unanswered_shots(samples)) found.push_back(*shots);
    return found;
}

// Wrong ships make a correct search look wrong, so then only an exactly predicted mistake counts.
Findings distance_mistakes(const Samples& samples, Mark hits, bool is_board_described) {
    if (!any_of(samples, is_misdrawn)) return describe_distances(samples, Ships::right);
    if (hits == Mark::right || hits == Mark::wrong_text) {
        return describe_distances(samples, Ships::misdrawn);
    }
    return is_board_described ? describe_distances(samples, Ships::as_drawn) : Findings();
}

Finding wrong_shot(const Sample& sample) {
    const std::size_t shot = *sample.first_wrong_answer();
    Finding finding(sample.right_distance(shot) == 0 ? kinds::missed_hit : kinds::wrong_distance);
    finding.shot = {sample.problem.fleet, sample.problem.shots[shot]};
    return finding;
}

// Returns what is wrong with the first line that differs, if that line answers a shot.
Findings first_answer_fault(const Sample& sample, const Pair& wrong) {
    const std::size_t index = &wrong - sample.pairs.data();
    if (index < lines_before_answers) return {};
    const std::size_t shot = index - lines_before_answers;
    if (wrong.right && shot == sample.first_wrong_answer()) return {wrong_shot(sample)};
    // A program that ignores a failed read at the end of its input prints one answer too many.
    const bool goes_on = sample.is_whole && shot == sample.answers.size() &&
                         &wrong == &sample.pairs.back() && wrong.has_answer() &&
                         wrong.looks_like(Look::answer) &&
                         !has_part(read_answer(wrong.printed->text)->start, " ");
    if (!goes_on || answers_to_overanswered_shot(sample) > 0) return {};
    return {Finding(kinds::reads_past_the_end)};
}

// Returns an output line to illustrate each wrong part, except `shown`, which is already reported.
Findings other_wrong_lines(const Sample& example, const Checklist& checklist, const Pair* shown) {
    std::set<const Pair*> lines;  // in the order of the output
    if (checklist.board == Mark::wrong && !is_misdrawn(example)) {
        for (const Part part : {Part::gap, Part::row, Part::header}) {
            if (const Pair* const line = first_fault_in(example, part)) lines = {line};
        }
    }
    if (is_wrong(checklist.hits)) lines.insert(first_fault_in(example, Part::hit));
    if (is_wrong(checklist.distances)) {
        // A wrong number matters more than wrong text.
        const std::optional<Cell> shot = example.first_wrong_distance();
        const auto line = find_if(example.pairs, [&](const Pair& pair) {
            return pair.has_both() && pair.match != Match::equal && pair.right->shot == shot;
        });
        lines.insert(shot ? &*line : first_fault_in(example, Part::miss));
    }
    Findings found;
    for (const Pair* line : lines) {
        if (line == nullptr || line == shown) continue;
        found.emplace_back(kinds::goes_wrong).difference = difference_at(example, *line);
        found.back().difference->line_above.clear();
    }
    return found;
}

// Returns a picture of all the answers, if there are many and no mistake is described. Otherwise it
// returns one wrong shot to explain, unless the failure already has one (`has_shot`).
Findings wrong_answers_shown(const Sample& example, const Findings& description, bool has_shot) {
    if (!example.first_wrong_answer() || is_misdrawn(example)) return {};
    if (example.answers.size() >= answers_for_a_picture && !has_description(description)) {
        return {answer_picture(example)};
    }
    return has_shot ? Findings() : Findings{wrong_shot(example)};
}

bool answers_none(const Sample& sample) {
    return any_of(sample.answers,
                  [](const Answer& answer) { return contains(answer.words, "None"); });
}

}  // namespace

bool is_misdrawn(const Sample& sample) {
    if (sample.board) return sample.has_wrong_ships();
    const auto is_wrong_row = [](const Pair& pair) {
        return pair.is(Part::row) && pair.match != Match::equal;
    };
    return board_mark(sample) == Mark::wrong &&
           (sample.rows.size() % board_size != 0 || any_of(sample.pairs, is_wrong_row));
}

Diagnosis diagnosis_of(const Samples& samples, Language edition) {
    const Checklist checklist = checklist_of(samples);
    const Findings of_board = any_of(samples, std::mem_fn(&Sample::has_wrong_ships))
                                  ? describe_board(samples)
                                  : Findings();
    return {checklist, of_board, next_step(checklist, samples, edition),
            distance_mistakes(samples, checklist.hits, !of_board.empty())};
}

Judgement described(const Judgement& failure, const Sample& example, const Diagnosis& diagnosis,
                    Runtime runtime) {
    const Checklist& checklist = diagnosis.checklist;
    Findings findings = failure.findings;
    const Pair* const wrong = failure.has(kinds::wrong_line) ? first_wrong_line(example) : nullptr;
    if (wrong != nullptr) {
        findings[0].difference = difference_at(example, *wrong);
        append(findings, first_answer_fault(example, *wrong));
    }
    const bool has_shot = any_of(findings, [](const Finding& one) { return one.shot; });

    Findings mistakes = spare_text(example, runtime);
    append(mistakes, text_mistakes(example));
    append(mistakes, diagnosis.of_board);
    if (is_misdrawn(example) || has_kind(mistakes, kinds::row_letters)) {
        mistakes.push_back(board_picture(example));
    }
    append(mistakes, diagnosis.next_step);
    append(mistakes, other_wrong_lines(example, checklist, wrong));
    if (checklist.hits == Mark::wrong || checklist.distances == Mark::wrong) {
        append(mistakes, wrong_answers_shown(example, diagnosis.of_distances, has_shot));
    }
    append(mistakes, diagnosis.of_distances);
    if (answers_none(example)) mistakes.emplace_back(kinds::answers_none);
    return {failure.verdict, findings, mistakes, checklist};
}

std::optional<std::size_t> byte_at_fault(const Sample& sample, Language edition) {
    const Pair* const wrong = first_wrong_line(sample);
    if (wrong == nullptr ||
        (wrong->right && wrong->match != Match::wrong_text && wrong->match != Match::broken)) {
        return std::nullopt;
    }
    const std::size_t first_wrong =
        length_in_common(right_output(sample.problem, edition), sample.text);
    return wrong->right && wrong->printed->text + '\n' == wrong->right->text ? first_wrong - 1
                                                                             : first_wrong;
}

}  // namespace barquitos::tester

#include "tester/mistakes/description.hpp"

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/output_kinds.hpp"

namespace barquitos {
namespace {

// A picture of fewer answers would be mostly blank.
constexpr std::size_t answers_for_a_picture = 50;

bool has_description(const Findings& mistakes) {
    return any_of(mistakes,
                  [](const Finding& mistake) { return mistake.kind->role == Role::note; });
}

// Its index, or else the number of lines.
std::size_t first_wrong_line(const Sample& sample) {
    const auto is_wrong = [](const Line& line) { return line.match != Match::equal; };
    return find_if(sample.lines, is_wrong) - sample.lines.begin();
}

// The description, and one picture.
Findings board_mistakes(const Samples& samples, bool has_wrong_letters) {
    const auto misdrawn = find_if(samples, std::mem_fn(&Sample::has_wrong_ships));
    Findings mistakes = misdrawn == samples.end() ? Findings() : describe_board(samples);
    if (is_misdrawn(samples[0]) || has_wrong_letters) {
        mistakes.push_back(board_picture(samples[0]));
    } else if (misdrawn != samples.end() && samples[0].is_whole) {
        mistakes.push_back(board_picture(*misdrawn));
    }
    return mistakes;
}

// The first part that is not written, unless a part before it is wrong.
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

// Wrong ships make a good search look wrong. So after them only a description shows a second fault.
Findings distance_mistakes(const Samples& samples, Mark hits, bool is_board_described) {
    if (!any_of(samples, is_misdrawn)) return describe_distances(samples, Ships::right);
    if (hits == Mark::right) return describe_distances(samples, Ships::misdrawn);
    return is_board_described ? describe_distances(samples, Ships::as_drawn) : Findings();
}

Finding wrong_shot(const Sample& sample) {
    const std::size_t shot = *sample.first_wrong_answer();
    Finding finding(sample.right_distance(shot) == 0 ? kinds::missed_hit : kinds::wrong_distance);
    finding.shot = {sample.problem.fleet, sample.problem.shots[shot]};
    return finding;
}

// What is wrong with the first line that differs, if that line answers a shot.
Findings first_answer_fault(const Samples& samples) {
    const Sample& sample = samples[0];
    const std::size_t index = first_wrong_line(sample);
    if (index == sample.lines.size() || index < lines_before_answers) return {};
    const std::size_t shot = index - lines_before_answers;
    if (sample.lines[index].part && shot == sample.first_wrong_answer()) {
        return {wrong_shot(sample)};
    }
    // A read that fails at the end gives one answer more.
    const Line& line = sample.lines[index];
    const bool goes_on = sample.is_whole && shot == sample.answers.size() &&
                         &line == &sample.lines.back() && has_an_answer(line.printed) &&
                         line.look == Look::answer &&
                         !has_part(read_answer(line.printed)->start, " ");
    if (!goes_on || any_of(samples, answers_to_overanswered_shot)) return {};
    return {Finding(kinds::reads_past_the_end)};
}

// The first sample with so many shots that has a wrong answer, and whose board does not explain it.
const Sample* with_wrong_answer(const Samples& samples, std::size_t min_shots) {
    const auto found = find_if(samples, [&](const Sample& sample) {
        return sample.answers.size() >= min_shots && sample.first_wrong_answer() &&
               !is_misdrawn(sample);
    });
    return found == samples.end() ? nullptr : &*found;
}

// With no description, the student gets all the answers to look at. With one, a shot is enough.
Findings wrong_answers_shown(const Samples& samples, const Findings& description, bool has_shot) {
    const bool is_described = has_description(description);
    const Sample* const full = with_wrong_answer(samples, answers_for_a_picture);
    if (full != nullptr && !is_described) return {answer_picture(*full)};
    const Sample* const sample = with_wrong_answer(samples, 1);
    if (sample == nullptr || has_shot || (is_described && description[0].has(draws_answers))) {
        return {};
    }
    const std::string line = sample->answers[*sample->first_wrong_answer()].line.substr(0, 60);
    return {Finding(kinds::also_answers, {'\'' + visible(trimmed(line)) + '\''}),
            wrong_shot(*sample)};
}

bool answers_none(const Sample& sample) {
    return any_of(sample.answers,
                  [](const Answer& answer) { return contains(answer.words, "None"); });
}

}  // namespace

bool is_misdrawn(const Sample& sample) {
    if (sample.board) return sample.has_wrong_ships();
    const auto is_wrong_row = [](const Line& line) {
        return line.part == Part::row && line.match != Match::equal;
    };
    return board_mark(sample) == Mark::wrong &&
           (sample.rows.size() % board_size != 0 || any_of(sample.lines, is_wrong_row));
}

Judgement described(const Judgement& failure, const Samples& samples, Language edition,
                    Runtime runtime) {
    const Checklist checklist = checklist_of(samples);
    Findings findings = failure.findings;
    if (failure.has(kinds::wrong_line)) append(findings, first_answer_fault(samples));
    const bool has_shot = any_of(findings, [](const Finding& one) { return one.shot; });

    Findings mistakes = spare_text(samples, runtime);
    append(mistakes, text_mistakes(samples));
    const Findings of_board = board_mistakes(samples, has_kind(mistakes, kinds::row_letters));
    const Findings of_distances =
        distance_mistakes(samples, checklist.hits, has_description(of_board));
    append(mistakes, of_board);
    append(mistakes, next_step(checklist, samples, edition));
    if (checklist.hits == Mark::wrong || checklist.distances == Mark::wrong) {
        append(mistakes, wrong_answers_shown(samples, of_distances, has_shot));
    }
    append(mistakes, of_distances);
    if (any_of(samples, answers_none)) mistakes.emplace_back(kinds::answers_none);
    return {failure.verdict, findings, mistakes, checklist};
}

std::optional<std::size_t> byte_at_fault(const Sample& sample, Language edition) {
    const std::size_t index = first_wrong_line(sample);
    if (index == sample.lines.size()) return std::nullopt;
    const Line& line = sample.lines[index];
    if (line.part && (mark_of(sample, index) != Mark::wrong || has_only_wrong_values(line))) {
        return {};
    }
    const std::size_t first_wrong =
        length_in_common(right_output(sample.problem, edition), sample.text);
    return line.printed + '\n' == line.right ? first_wrong - 1 : first_wrong;
}

}  // namespace barquitos

#include "tester/mistakes/description.hpp"

#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/output_kinds.hpp"

namespace barquitos {
namespace {

// A picture of fewer answers would be mostly blank.
constexpr std::size_t answers_for_a_picture = 50;

Findings text_mistakes(const Samples& samples, Language edition) {
    Findings mistakes = extra_text(samples, false);
    for (const Sample& sample : samples) {
        add_new_kinds(mistakes, board_text_mistakes(sample));
        add_new_kinds(mistakes, answer_text_mistakes(sample, edition));
    }
    return mistakes;
}

// The description, and one picture.
Findings board_mistakes(const Samples& samples, bool has_wrong_letters) {
    const auto misdraws = [](const Sample& one) { return one.board && one.has_wrong_board(); };
    const auto misdrawn = std::find_if(samples.begin(), samples.end(), misdraws);
    Findings mistakes = misdrawn == samples.end() ? Findings() : describe_board(samples);
    if (samples[0].has_wrong_board() || has_wrong_letters) {
        mistakes.push_back(board_picture(samples[0]));
    } else if (misdrawn != samples.end() && samples[0].is_whole) {
        mistakes.push_back(board_picture(*misdrawn));
    }
    return mistakes;
}

bool has_description(const Findings& mistakes) {
    return std::any_of(mistakes.begin(), mistakes.end(),
                       [](const Finding& mistake) { return mistake.kind->role == Role::note; });
}

// Wrong ships make a good search look wrong. So after them only a description shows a second fault.
Findings distance_mistakes(const Samples& samples, bool is_board_described, Checklist& checklist) {
    const bool has_wrong_ships =
        std::any_of(samples.begin(), samples.end(), std::mem_fn(&Sample::has_wrong_board));
    if (!has_wrong_ships) return describe_distances(samples, Ships::right);
    const bool has_wrong_hits = checklist.hits == Mark::wrong;
    Findings mistakes;
    if (!has_wrong_hits || is_board_described) {
        mistakes = describe_distances(samples, has_wrong_hits ? Ships::as_drawn : Ships::misdrawn);
    }
    if (has_wrong_hits) checklist.hits = Mark::unknown;
    if (checklist.distances == Mark::wrong && mistakes.empty()) checklist.distances = Mark::unknown;
    return mistakes;
}

// The first sample with so many answers that has a right board and a wrong answer, if any.
const Sample* wrong_on_right_board(const Samples& samples, std::size_t min_answers) {
    for (const Sample& sample : samples) {
        if (sample.answers.size() >= min_answers && sample.board && !sample.has_wrong_board() &&
            sample.first_wrong_answer()) {
            return &sample;
        }
    }
    return nullptr;
}

// With no description, the student gets all the answers to look at. With one, a shot is enough.
Findings wrong_answers_shown(const Samples& samples, const Findings& description, bool has_shot) {
    const bool is_described = has_description(description);
    const Sample* const full = wrong_on_right_board(samples, answers_for_a_picture);
    if (full != nullptr && !is_described) return {answer_picture(*full)};
    const Sample* const sample = wrong_on_right_board(samples, 1);
    if (sample == nullptr || has_shot || (is_described && description[0].has(draws_answers))) {
        return {};
    }
    const std::size_t shot = *sample->first_wrong_answer();
    const std::string line = sample->answers[shot].line.substr(0, 60);
    return {Finding(kinds::also_answers, {'\'' + visible(line) + '\''}),
            wrong_shot(sample->problem.fleet, sample->problem.shots[shot],
                       sample->right_distance(shot))};
}

void drop_what_is_not_borne_out(Judgement& failure) {
    const auto is_unfounded = [&](const Finding& finding) {
        const Checklist& parts = failure.checklist;
        if (finding.shot) return parts.hits != Mark::wrong && parts.distances != Mark::wrong;
        return finding.is(kinds::reads_past_the_end) && !failure.has_bad_ending() &&
               has_kind(failure.mistakes, kinds::two_answers);
    };
    erase_where(failure.findings, is_unfounded);
}

}  // namespace

void describe_mistakes(Judgement& failure, const Samples& samples, Language edition) {
    Checklist& checklist = failure.checklist = checklist_of(samples, edition);
    Findings& mistakes = failure.mistakes;
    if (has_only_extra_text(samples, edition)) {
        // Whatever else seems wrong is that text's doing.
        for (Mark* mark : {&checklist.board, &checklist.hits, &checklist.distances}) {
            if (*mark != Mark::right) *mark = Mark::unknown;
        }
        mistakes = extra_text(samples, true);
        return drop_what_is_not_borne_out(failure);
    }
    mistakes = text_mistakes(samples, edition);
    const Findings of_board = board_mistakes(samples, has_kind(mistakes, kinds::row_letters));
    const Findings of_distances = distance_mistakes(samples, has_description(of_board), checklist);
    append(mistakes, of_board);
    // A read that fails can spoil the board, and then leave every shot unread.
    if (checklist.board != Mark::wrong) {
        for (const auto& found : {next_step(checklist, edition), unanswered_shots(samples)}) {
            if (found) mistakes.push_back(*found);
        }
    }
    drop_what_is_not_borne_out(failure);
    if (checklist.hits == Mark::wrong || checklist.distances == Mark::wrong) {
        const bool has_shot = failure.has(kinds::wrong_distance) || failure.has(kinds::missed_hit);
        append(mistakes, wrong_answers_shown(samples, of_distances, has_shot));
    }
    append(mistakes, of_distances);
}

}  // namespace barquitos

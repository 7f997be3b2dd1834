// Says which of the three parts of the exercise a program has right, wrong or still missing.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos {
namespace {

// One wrong mark is enough, but the others must hold every time.
Mark overall(const std::vector<Mark>& marks) {
    if (contains(marks, Mark::wrong)) return Mark::wrong;
    const bool all_agree =
        !marks.empty() && std::equal(marks.begin() + 1, marks.end(), marks.begin());
    return all_agree ? marks[0] : Mark::unknown;
}

Mark board_mark(const Sample& sample) {
    const Findings text = board_text_mistakes(sample);
    const auto is_around_it = [](const Finding& mistake) {
        return mistake.is(kinds::no_empty_line);
    };
    if (sample.has_wrong_board() || !std::all_of(text.begin(), text.end(), is_around_it)) {
        return Mark::wrong;
    }
    if (sample.board) return Mark::right;
    // Ten long lines could be a board in a form that we do not know.
    const Words& lines = sample.printout.before_rows;
    const auto is_long = [](const std::string& line) { return line.size() >= board_size; };
    const bool has_none = sample.printout.rows.empty() && sample.extra.empty() &&
                          std::count_if(lines.begin(), lines.end(), is_long) < board_size;
    return sample.is_whole && has_none ? Mark::missing : Mark::unknown;
}

// Of an answer that may be wrong only in its words, which are described apart.
Mark mark_of_words(const Answer& answer, Cell shot, int distance, const Phrases& phrases) {
    const std::string right =
        distance == 0 ? phrases.hit : phrases.miss + (' ' + std::to_string(distance));
    return words_of(answer.line) == words_of(cell_name(shot) + ' ' + right) ? Mark::right
                                                                            : Mark::unknown;
}

Mark answer_mark(const Answer& answer, Cell shot, int distance, const Phrases& phrases) {
    if (answer.says == Meaning::nothing) return Mark::missing;
    if (answer.says != Meaning::hit && answer.says != Meaning::miss) return Mark::unknown;
    if (answer.is_hit() && distance > 0) return Mark::unknown;  // it counts against the hits
    if (answer.is_wrong(distance) || (distance == 0 && !answer.is_hit())) return Mark::wrong;
    if (answer.distance) return mark_of_words(answer, shot, distance, phrases);
    // A distance that is printed as a char is there, although it cannot be seen.
    return visible(answer.line) == answer.line ? Mark::missing : Mark::unknown;
}

}  // namespace

Checklist checklist_of(const Samples& samples, Language edition) {
    std::vector<Mark> boards;
    std::vector<Mark> hits;
    std::vector<Mark> distances;
    for (const Sample& sample : samples) {
        boards.push_back(board_mark(sample));
        for (std::size_t shot = 0; shot < sample.problem.shots.size(); ++shot) {
            const Answer answer =
                shot < sample.answers.size() ? sample.answers[shot] : Answer{Meaning::unclear};
            const int distance = sample.right_distance(shot);
            const Mark mark = answer_mark(answer, sample.problem.shots[shot], distance,
                                          edition_of(edition).phrases);
            // Extra text may be an answer, or its number, in a form that we do not know.
            const bool may_be_in_extra =
                mark == Mark::missing && answer.says == Meaning::miss && !sample.extra.empty();
            (distance == 0 ? hits : distances).push_back(may_be_in_extra ? Mark::unknown : mark);
            if (answer.is_hit() && distance > 0) hits.push_back(Mark::wrong);
        }
    }
    return {overall(boards), overall(hits), overall(distances)};
}

std::optional<Finding> next_step(const Checklist& checklist, Language edition) {
    const Phrases& phrases = edition_of(edition).phrases;
    if (checklist.board == Mark::missing) return Finding(kinds::missing_board);
    if (checklist.board != Mark::right) return std::nullopt;
    if (checklist.hits == Mark::missing) {
        return Finding(kinds::missing_hits, {std::string(phrases.hit)});
    }
    if (checklist.distances != Mark::missing) return std::nullopt;
    return Finding(kinds::missing_distances, {std::string(phrases.miss)});
}

}  // namespace barquitos

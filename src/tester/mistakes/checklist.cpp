// This file marks each of the exercise's three parts as right, wrong or not written yet.
#include <set>

#include "tester/mistakes/description.hpp"

namespace barquitos::tester {
namespace {

using Marks = std::set<Mark>;

Mark mark_of(Match match) {
    switch (match) {
        case Match::equal: return Mark::right;
        case Match::unfinished:
        case Match::missing: return Mark::missing;
        case Match::displaced: return Mark::displaced;
        case Match::cut_short: return Mark::cut_short;
        default: return Mark::wrong;
    }
}

Marks marks_of(const Sample& sample, Part part) {
    Marks marks;
    for (const Pair& pair : sample.pairs) {
        if (pair.is(part)) marks.insert(mark_of(pair.match));
    }
    return marks;
}

// A missing answer counts as displaced if the output has a stray answer, which may be that same
// one. Mixing printf with cout can reorder the output like this.
Marks answer_marks(const Sample& sample, Part part) {
    Marks marks = marks_of(sample, part);
    const auto is_stray = [](const Pair& pair) {
        return pair.match == Match::stray && pair.has_answer();
    };
    if (any_of(sample.pairs, is_stray) && marks.erase(Mark::missing) > 0) {
        marks.insert(Mark::displaced);
    }
    return marks;
}

// A part that has some of its lines, and lacks others, is wrong.
Mark overall(const Marks& marks) {
    const auto has = [&](Mark mark) { return marks.count(mark) > 0; };
    if (has(Mark::right) && has(Mark::missing)) return Mark::wrong;
    for (const Mark mark :
         {Mark::wrong, Mark::cut_short, Mark::displaced, Mark::missing, Mark::right}) {
        if (has(mark)) return mark;
    }
    return Mark::awaits_fault;
}

bool calls_a_miss_a_hit(const Pair& pair) {
    if (!pair.is(Part::miss) || !pair.printed || pair.match == Match::equal) return false;
    const Answer answer = *read_answer(pair.printed->text);
    return answer.is_hit() && cell_named_in(answer.start) == pair.right->shot;
}

// Are the hits (or the distances) right, whatever the wording? A hit may be answered in the
// student's own words, such as "b2 boom", as long as no miss is answered like that too.
bool has_right_values(const Sample& sample, Part part) {
    for (std::size_t shot = 0; shot < sample.answers.size(); ++shot) {
        const Answer& answer = sample.answers[shot];
        const int right = sample.right_distance(shot);
        const bool says_hit = !answer.line.empty() && answer.part != Part::miss;
        if (part == Part::hit ? says_hit != (right == 0) : right > 0 && answer.distance != right) {
            return false;
        }
    }
    return true;
}

Mark answers_mark(const Samples& samples, Part part) {
    Marks marks;
    for (const Sample& sample : samples) {
        marks.merge(answer_marks(sample, part));
        if (part == Part::hit && any_of(sample.pairs, calls_a_miss_a_hit)) {
            marks.insert(Mark::wrong);
        }
    }
    const auto has_values = [&](const Sample& sample) { return has_right_values(sample, part); };
    return overall(marks) == Mark::wrong && all_of(samples, has_values) ? Mark::wrong_text
                                                                        : overall(marks);
}

}  // namespace

const Pair* first_fault_in(const Sample& sample, Part part) {
    const auto found = find_if(sample.pairs, [&](const Pair& pair) {
        const Mark mark = mark_of(pair.match);
        return (pair.is(part) && (mark == Mark::wrong || mark == Mark::missing)) ||
               (part == Part::hit && calls_a_miss_a_hit(pair));
    });
    return found == sample.pairs.end() ? nullptr : &*found;
}

Mark board_mark(const Sample& sample) {
    Marks marks = marks_of(sample, Part::header);
    marks.merge(marks_of(sample, Part::row));
    // An empty line alone is not the start of a board, but rows in another place are.
    const bool is_begun = contains(marks, Mark::right) || !sample.rows.empty();
    if (is_begun) marks.merge(marks_of(sample, Part::gap));
    const bool lacks_lines = contains(marks, Mark::missing) || contains(marks, Mark::displaced);
    const bool has_stray_rows = sample.is_whole && sample.rows.size() % board_size != 0;
    return (is_begun && lacks_lines) || has_stray_rows ? Mark::wrong : overall(marks);
}

Checklist checklist_of(const Samples& samples) {
    Marks boards;
    for (const Sample& sample : samples) boards.insert(board_mark(sample));
    const Mark hits = answers_mark(samples, Part::hit);
    const Mark distances = answers_mark(samples, Part::miss);
    // Answers are not judged while the ships are wrong, since bad ships or input may be the cause.
    if (hits != Mark::right && hits != Mark::wrong_text &&
        any_of(samples, std::mem_fn(&Sample::has_wrong_ships))) {
        return {overall(boards), Mark::awaits_fault,
                distances == Mark::right ? Mark::right : Mark::awaits_fault};
    }
    return {overall(boards), hits, distances};
}

}  // namespace barquitos::tester

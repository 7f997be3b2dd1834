// Says which of the three parts of the exercise a program has right, wrong or not written yet.
#include <set>

#include "tester/mistakes/description.hpp"

namespace barquitos {
namespace {

using Marks = std::set<Mark>;

Marks marks_of(const Sample& sample, Part part) {
    Marks marks;
    for (std::size_t index = 0; index < sample.lines.size(); ++index) {
        if (sample.lines[index].part == part) marks.insert(mark_of(sample, index));
    }
    return marks;
}

// An answer that is out of place, as when printf is mixed with cout, may be the one that is
// missing.
Marks answer_marks(const Sample& sample, Part part) {
    Marks marks = marks_of(sample, part);
    const auto is_stray = [](const Line& line) {
        return line.match == Match::unclear && has_an_answer(line.printed);
    };
    if (any_of(sample.lines, is_stray) && marks.erase(Mark::missing) > 0) {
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
    return Mark::not_tried;
}

bool calls_a_miss_a_hit(const Sample& sample) {
    for (std::size_t shot = 0; shot < sample.answers.size(); ++shot) {
        if (sample.answers[shot].is_hit() && sample.right_distance(shot) > 0) return true;
    }
    return false;
}

}  // namespace

bool is_unfinished(const Line& line) {
    return line.match == Match::changed && line.look == Look::answer &&
           !is_space(line.printed[0]) &&
           starts_with(line.right, std::string(trimmed(line.printed)) + ' ');
}

Mark mark_of(const Sample& sample, std::size_t index) {
    const Line& line = sample.lines[index];
    if (line.match == Match::equal) return Mark::right;
    if (line.printed.empty()) {
        if (!sample.is_whole && line.offset == sample.text.size()) return Mark::cut_short;
        return line.match == Match::missing ? Mark::missing : Mark::displaced;
    }
    if (!is_unfinished(line)) return Mark::wrong;
    // The rest of the answer may follow, after a line break too many. A second board does not
    // count.
    if (index + 1 == sample.lines.size()) return Mark::missing;
    const Line& next = sample.lines[index + 1];
    if (next.match != Match::unclear || next.look == Look::header) return Mark::missing;
    const bool is_broken = words_of(line.printed + ' ' + next.printed) == words_of(line.right);
    return is_broken ? Mark::wrong : Mark::displaced;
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
    Marks hits;
    Marks distances;
    for (const Sample& sample : samples) {
        boards.insert(board_mark(sample));
        hits.merge(answer_marks(sample, Part::hit));
        if (calls_a_miss_a_hit(sample)) hits.insert(Mark::wrong);
        distances.merge(answer_marks(sample, Part::miss));
    }
    // Right code gives wrong answers from wrong ships, and a read that fails can spoil both.
    if (overall(hits) != Mark::right && any_of(samples, std::mem_fn(&Sample::has_wrong_ships))) {
        return {overall(boards), Mark::awaits_fault,
                overall(distances) == Mark::right ? Mark::right : Mark::awaits_fault};
    }
    return {overall(boards), overall(hits), overall(distances)};
}

}  // namespace barquitos

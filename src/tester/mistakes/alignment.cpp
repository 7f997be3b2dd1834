#include "tester/mistakes/alignment.hpp"

#include <functional>

#include "platform/system.hpp"
#include "tester/run/edition.hpp"

namespace barquitos {
namespace {

// These bound the time and the memory of an alignment.
constexpr std::size_t max_aligned_shots = 1000;
constexpr std::size_t max_printed_lines = 15000;
constexpr std::size_t max_printed_bytes = 256 << 10;

Lines right_lines(const Problem& problem, Language edition) {
    const Tablero board = board_of(problem.fleet);
    Lines lines(lines_before_answers, {Match::missing, Part::row, "", "", 0, Look::row});
    lines.front() = {Match::missing, Part::header, "", "", 0, Look::header};
    lines.back() = {Match::missing, Part::gap, "", "", 0, Look::empty};
    for (const Cell shot : problem.shots) {
        const Part part = board[shot.row][shot.column] ? Part::hit : Part::miss;
        lines.push_back({Match::missing, part, "", "", 0, Look::answer, shot});
    }
    const std::string output = right_output(problem, edition);
    std::string_view rest = output;
    for (Line& line : lines) line.right = take_line(rest);
    return lines;
}

// Until it is paired, a printed line is unclear, and has the part and the shot that it claims.
Line as_printed(std::string_view text, std::size_t offset) {
    const Look look = look_of(text);
    const Answer answer = look == Look::answer ? *read_answer(text) : Answer();
    const std::optional<Cell> shot = cell_named_in(answer.start);
    return {Match::unclear, answer.part, "", std::string(text), offset, look, shot};
}

// Finds right lines in an output, in time proportional to its length.
struct LineFinder {
    // Returns the right line that starts at the offset, and its length with any extra text in it.
    std::pair<const Line*, std::size_t> line_at(std::size_t offset) {
        const std::string_view text = output.substr(offset);
        // A line that starts in a run of copies can as well start at the last of them.
        const std::size_t copy = length_of_piece(extra, text);
        if (copy > 0 && starts_with(text.substr(copy), text.substr(0, copy))) return {nullptr, 0};
        const Words& pieces = offset < read_in_vain ? no_pieces : extra;
        std::size_t furthest = read_in_vain;
        for (const Line& line : right) {
            if (line.right[0] != text[0]) continue;
            const Reading rest =
                read_with_pieces(std::string_view(line.right).substr(1), pieces, text.substr(1));
            if (rest.is_whole_line) return {&line, 1 + rest.length};
            furthest = std::max(furthest, offset + rest.length);
        }
        read_in_vain = furthest;
        return {nullptr, 0};
    }

    std::string_view output;
    const Lines& right;
    const Words& extra;
    const Words no_pieces = {};
    std::size_t read_in_vain =
        0;  // up to here, only a line with no extra text in it is sought again
};

Lines printed_lines(std::string_view output, const Lines& right, const Words& extra) {
    LineFinder finder = {output, right, extra};
    Lines lines;
    // Thousands of copies in a row are one Line. Only the first is kept, to be quoted.
    const auto add_extra = [&](std::size_t offset) {
        if (!lines.empty() && lines.back().match == Match::extra) return;
        const std::size_t length = length_of_piece(extra, output.substr(offset));
        const std::string copy(length > 0 ? output.substr(offset, length) : extra.back());
        lines.push_back({Match::extra, {}, "", copy, offset, Look::other});
    };
    for (std::string_view rest = output; !rest.empty();) {
        const std::size_t offset = output.size() - rest.size();
        if (const auto [line, length] = finder.line_at(offset); line != nullptr) {
            if (length > line->right.size()) {
                add_extra(offset + length_in_common(line->right, rest));
            }
            lines.push_back(
                {Match::unclear, line->part, "", line->right, offset, line->look, line->shot});
            rest.remove_prefix(length);
        } else if (const std::size_t piece = length_of_piece(extra, rest)) {
            add_extra(offset);
            rest.remove_prefix(piece);
        } else {
            lines.push_back(as_printed(take_printed_line(rest), offset));
        }
    }
    return lines;
}

// If just as many shots are answered as were fired, each answer is meant for the shot in its place,
// whatever cell it names. Answers in a row that name one cell count once.
Lines with_answers_in_step(const Lines& lines, const Shots& shots) {
    Lines in_step = lines;
    std::size_t answered = 0;
    std::optional<Cell> previous;
    for (Line& line : in_step) {
        if (line.look != Look::answer) continue;
        if (!line.shot || line.shot != previous) ++answered;
        if (answered > shots.size()) return lines;
        previous = std::exchange(line.shot, shots[answered - 1]);
    }
    return answered == shots.size() ? in_step : lines;
}

// How surely the printed line is meant as the right one.
int likeness(const Line& right, const Line& printed) {
    enum { none, slight, same_kind, same_kind_and_words, same_bytes };
    if (printed.look != right.look || (printed.shot && printed.shot != right.shot)) return none;
    if (printed.look == Look::empty) return slight;
    if (printed.printed == right.right) return same_bytes;
    if (printed.look == Look::answer && !printed.shot) {
        return printed.part == right.part ? slight : none;
    }
    return printed.part ? same_kind_and_words : same_kind;
}

// Needleman-Wunsch: pairs the lines, in order, so that their total likeness is the greatest. Of two
// partners that are as good, the first wins. `end` is the size of the output.
Lines paired(const Lines& right, const Lines& printed, std::size_t end) {
    std::vector best(right.size() + 1, std::vector<int>(printed.size() + 1));  // from there on
    for (std::size_t r = right.size(); r-- > 0;) {
        for (std::size_t p = printed.size(); p-- > 0;) {
            best[r][p] = std::max({best[r + 1][p], best[r][p + 1],
                                   best[r + 1][p + 1] + likeness(right[r], printed[p])});
        }
    }
    Lines lines;
    for (std::size_t r = 0, p = 0; r < right.size() || p < printed.size();) {
        const int score =
            r < right.size() && p < printed.size() ? likeness(right[r], printed[p]) : 0;
        if (score > 0 && best[r][p] == best[r + 1][p + 1] + score) {
            Line& pair = lines.emplace_back(printed[p++]);
            pair.part = right[r].part;
            pair.right = right[r++].right;
            pair.match = pair.printed == pair.right ? Match::equal : Match::changed;
        } else if (p < printed.size() && best[r][p] == best[r][p + 1]) {
            lines.emplace_back(printed[p++]).part.reset();
        } else {
            lines.push_back({Match::missing, right[r].part, right[r].right, "",
                             p < printed.size() ? printed[p].offset : end, Look::empty});
            ++r;
        }
    }
    return lines;
}

// Of the lines between two pairs. Text is extra if both pairs are right, unless it may be the rest
// of a second answer. Where a right line is missing, text may stand for it.
void judge_unpaired(Lines::iterator first, Lines::iterator last, bool are_pairs_right) {
    bool has_missing = false;
    bool has_text = false;
    bool has_answer = false;
    for (auto line = first; line != last; ++line) {
        has_missing = has_missing || line->match == Match::missing;
        has_text = has_text || (line->match == Match::unclear && line->look == Look::other);
        has_answer = has_answer || (line->look == Look::answer && has_an_answer(line->printed));
    }
    for (auto line = first; line != last; ++line) {
        if (line->match == Match::missing && has_text) line->match = Match::unclear;
        const bool is_blank = !line->part && line->look == Look::empty;
        if (is_blank || (are_pairs_right && !has_missing && !has_answer)) {
            line->match = Match::extra;
        }
    }
}

}  // namespace

Printout::Printout(Problem its_problem, std::string_view output, bool has_ended_well)
    : problem(std::move(its_problem)) {
    std::string_view rest = output.substr(0, max_printed_bytes);
    while (!rest.empty() && ++line_count <= max_printed_lines) text += take_printed_line(rest);
    is_whole =
        has_ended_well && text.size() == output.size() && problem.shots.size() <= max_aligned_shots;
    problem.shots.resize(std::min(problem.shots.size(), max_aligned_shots));
    if (!is_whole) text.erase(text.rfind('\n') + 1);  // its last line may be only half there
}

Lines align(const Printout& printout, Language edition, const Words& extra) {
    DeferredSignals::throw_if_interrupted();  // hundreds of long outputs take seconds
    const Lines right = right_lines(printout.problem, edition);
    const Lines printed =
        with_answers_in_step(printed_lines(printout.text, right, extra), printout.problem.shots);
    Lines lines = paired(right, printed, printout.text.size());
    for (auto first = lines.begin();; ++first) {
        const auto last = std::find_if(first, lines.end(), std::mem_fn(&Line::is_pair));
        judge_unpaired(first, last,
                       (first == lines.begin() || first[-1].match == Match::equal) &&
                           (last == lines.end() || last->match == Match::equal));
        if (last == lines.end()) return lines;
        first = last;
    }
}

}  // namespace barquitos

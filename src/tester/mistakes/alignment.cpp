#include "tester/mistakes/alignment.hpp"

#include <functional>

#include "platform/system.hpp"

namespace barquitos::tester {
namespace {

// These bound the time and the memory of an alignment.
constexpr std::size_t max_aligned_shots = 1000;
constexpr std::size_t max_printed_lines = 15000;
constexpr std::size_t max_printed_bytes = 256 << 10;

using RightLines = std::vector<RightLine>;

// A Candidate is a printed line that has not been paired with a right line yet.
struct Candidate {
    PrintedLine line;
    std::size_t offset;
    std::optional<Part> claimed = {};  // the part that its words say it is
    bool is_extra = false;
};
using Candidates = std::vector<Candidate>;

RightLines right_lines(const Problem& problem, Language edition) {
    const Tablero board = board_of(problem.fleet);
    RightLines lines(lines_before_answers, {Part::row, ""});
    lines.front().part = Part::header;
    lines.back().part = Part::gap;
    for (const Cell shot : problem.shots) {
        lines.push_back({board[shot.row][shot.column] ? Part::hit : Part::miss, "", shot});
    }
    const std::string output = right_output(problem, edition);
    std::string_view rest = output;
    for (RightLine& line : lines) line.text = take_line(rest);
    return lines;
}

Look right_look(const RightLine& line) {
    constexpr std::array by_part = {Look::header, Look::row, Look::empty, Look::answer,
                                    Look::answer};
    return by_part[static_cast<std::size_t>(line.part)];
}

Candidate as_printed(std::string_view text, std::size_t offset) {
    const Look look = look_of(text);
    const Answer answer = look == Look::answer ? *read_answer(text) : Answer();
    return {{std::string(text), look, cell_named_in(answer.start)}, offset, answer.part};
}

// A LineFinder finds right lines in an output, in time proportional to the output's length.
struct LineFinder {
    // Returns the right line that starts at the offset, and its length with any extra text in it.
    std::pair<const RightLine*, std::size_t> line_at(std::size_t offset) {
        const std::string_view text = output.substr(offset);
        // If a piece of extra text repeats, only its last copy needs to be tried as a line's start.
        const std::size_t copy = length_of_piece(extra, text);
        if (copy > 0 && starts_with(text.substr(copy), text.substr(0, copy))) return {nullptr, 0};
        const Words& pieces = offset < read_in_vain ? no_pieces : extra;
        std::size_t furthest = read_in_vain;
        for (const RightLine& line : right) {
            if (line.text[0] != text[0]) continue;
            const Reading rest =
                read_with_pieces(std::string_view(line.text).substr(1), pieces, text.substr(1));
            if (rest.is_whole_line) return {&line, 1 + rest.length};
            furthest = std::max(furthest, offset + rest.length);
        }
        read_in_vain = furthest;
        return {nullptr, 0};
    }

    std::string_view output;
    const RightLines& right;
    const Words& extra;
    const Words no_pieces = {};
    // A search failed up to here, so the lines before this must match without extra text.
    std::size_t read_in_vain = 0;
};

Candidates printed_lines(std::string_view output, const RightLines& right, const Words& extra) {
    LineFinder finder = {output, right, extra};
    Candidates lines;
    // Consecutive pieces of extra text count as one line. Only the first is kept, to be quoted.
    const auto add_extra = [&](std::size_t offset) {
        if (!lines.empty() && lines.back().is_extra) return;
        const std::size_t length = length_of_piece(extra, output.substr(offset));
        const std::string copy(length > 0 ? output.substr(offset, length) : extra.back());
        lines.push_back({{copy, Look::other}, offset, {}, true});
    };
    for (std::string_view rest = output; !rest.empty();) {
        const std::size_t offset = output.size() - rest.size();
        if (const auto [line, length] = finder.line_at(offset); line != nullptr) {
            if (length > line->text.size()) add_extra(offset + length_in_common(line->text, rest));
            lines.push_back({{line->text, right_look(*line), line->shot}, offset, line->part});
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

// If there are as many answers as shots, the nth answer is assigned to the nth shot, whatever cell
// it names. Consecutive answers that name the same cell count as one.
Candidates with_answers_in_step(const Candidates& lines, const Shots& shots) {
    Candidates in_step = lines;
    std::size_t answered = 0;
    std::optional<Cell> previous;
    for (Candidate& candidate : in_step) {
        PrintedLine& line = candidate.line;
        if (line.look != Look::answer) continue;
        if (!line.shot || line.shot != previous) ++answered;
        if (answered > shots.size()) return lines;
        previous = std::exchange(line.shot, shots[answered - 1]);
    }
    return answered == shots.size() ? in_step : lines;
}

// Returns how surely the printed line is meant as the right one.
int likeness(const RightLine& right, const Candidate& candidate) {
    enum { none, slight, same_kind, same_kind_and_words, same_bytes };
    const PrintedLine& printed = candidate.line;
    if (printed.look != right_look(right) || (printed.shot && printed.shot != right.shot)) {
        return none;
    }
    if (printed.look == Look::empty) return slight;
    if (printed.text == right.text) return same_bytes;
    if (printed.look == Look::answer && !printed.shot) {
        return candidate.claimed == right.part ? slight : none;
    }
    return candidate.claimed ? same_kind_and_words : same_kind;
}

Match compared(const RightLine& right, const std::string& printed, const Phrases& phrases) {
    if (printed == right.text) return Match::equal;
    if (!right.shot) {
        const bool has_other_ships =
            replace_all(printed, "X", ".") == replace_all(right.text, "X", ".");
        return has_other_ships ? Match::wrong_value : Match::wrong_text;
    }
    if (!is_space(printed[0]) && starts_with(right.text, std::string(trimmed(printed)) + ' ')) {
        return Match::unfinished;
    }
    const Answer answer = *read_answer(printed);
    const std::string words = answer.is_hit() || answer.words.empty()
                                  ? phrases.hit
                                  : phrases.miss + (' ' + answer.words.back());
    const bool has_other_value = printed == cell_name(*right.shot) + ' ' + words + '\n' &&
                                 answer.is_wrong(*read_answer(right.text)->distance);
    return has_other_value ? Match::wrong_value : Match::wrong_text;
}

// This pairs the lines in order, so that their total likeness is greatest (Needleman-Wunsch). If
// two partners are equally good, the first wins.
Pairs paired(const RightLines& right, const Candidates& printed, const Printout& printout,
             const Phrases& phrases) {
    std::vector best(right.size() + 1, std::vector<int>(printed.size() + 1));  // best from (r, p)
    for (std::size_t r = right.size(); r-- > 0;) {
        for (std::size_t p = printed.size(); p-- > 0;) {
            best[r][p] = std::max({best[r + 1][p], best[r][p + 1],
                                   best[r + 1][p + 1] + likeness(right[r], printed[p])});
        }
    }
    Pairs pairs;
    for (std::size_t r = 0, p = 0; r < right.size() || p < printed.size();) {
        const bool has_printed = p < printed.size();
        const std::size_t offset = has_printed ? printed[p].offset : printout.text.size();
        const int score = r < right.size() && has_printed ? likeness(right[r], printed[p]) : 0;
        if (score > 0 && best[r][p] == best[r + 1][p + 1] + score) {
            const PrintedLine& line = printed[p++].line;
            pairs.push_back({compared(right[r], line.text, phrases), right[r], line, offset});
            ++r;
        } else if (has_printed && best[r][p] == best[r][p + 1]) {
            pairs.push_back(
                {printed[p].is_extra ? Match::extra : Match::stray, {}, printed[p].line, offset});
            ++p;
        } else {
            const bool is_cut = !has_printed && !printout.is_whole;
            pairs.push_back({is_cut ? Match::cut_short : Match::missing, right[r++], {}, offset});
        }
    }
    return pairs;
}

// This classifies the unpaired lines between two pairs. Empty lines are extra. So is other text if
// both pairs are right and no line between them is missing or an answer (the text may be part of
// that answer). A missing line becomes `displaced` if other text stands in its place.
void judge_lone_lines(Pairs::iterator first, Pairs::iterator last, bool are_pairs_right) {
    const bool has_right = std::any_of(first, last, [](const Pair& one) { return one.right; });
    const bool has_text = std::any_of(first, last, [](const Pair& one) {
        return one.match == Match::stray && one.looks_like(Look::other);
    });
    const bool has_answer = std::any_of(first, last, [](const Pair& one) {
        return one.looks_like(Look::answer) && one.has_answer();
    });
    for (auto line = first; line != last; ++line) {
        if (line->match == Match::missing && has_text) line->match = Match::displaced;
        if (line->looks_like(Look::empty) || (are_pairs_right && !has_right && !has_answer)) {
            line->match = Match::extra;
        }
    }
}

// An unfinished answer is `broken` if the next line has the rest of it, and `displaced` if that
// line has other text. A header is ignored, since it starts a second board.
void judge_unfinished(Pair& answer, const Pair& next) {
    if (answer.match != Match::unfinished || next.match != Match::stray ||
        next.looks_like(Look::header)) {
        return;
    }
    const Words words = words_of(answer.printed->text + ' ' + next.printed->text);
    answer.match = words == words_of(answer.right->text) ? Match::broken : Match::displaced;
}

}  // namespace

Printout::Printout(Problem its_problem, std::string_view output, bool has_ended_well)
    : problem(std::move(its_problem)) {
    std::string_view rest = output.substr(0, max_printed_bytes);
    const bool has_more_shots = problem.shots.size() > max_aligned_shots;
    const std::size_t most_lines =
        has_more_shots ? lines_before_answers + max_aligned_shots : max_printed_lines;
    while (!rest.empty() && ++line_count <= most_lines) text += take_printed_line(rest);
    is_whole = has_ended_well && text.size() == output.size() && !has_more_shots;
    problem.shots.resize(std::min(problem.shots.size(), max_aligned_shots));
    if (!is_whole) text.erase(text.rfind('\n') + 1);  // its last line may be only half there
}

Pairs align(const Printout& printout, Language edition, const Words& extra) {
    DeferredSignals::throw_if_interrupted();  // hundreds of long outputs take seconds
    const RightLines right = right_lines(printout.problem, edition);
    const Candidates printed =
        with_answers_in_step(printed_lines(printout.text, right, extra), printout.problem.shots);
    Pairs pairs = paired(right, printed, printout, edition_of(edition).phrases);
    for (auto first = pairs.begin();; ++first) {
        const auto last = std::find_if(first, pairs.end(), std::mem_fn(&Pair::has_both));
        judge_lone_lines(first, last,
                         (first == pairs.begin() || first[-1].match == Match::equal) &&
                             (last == pairs.end() || last->match == Match::equal));
        if (first != pairs.begin() && first != last) judge_unfinished(first[-1], *first);
        if (last == pairs.end()) return pairs;
        first = last;
    }
}

}  // namespace barquitos::tester

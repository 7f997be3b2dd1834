// The mistakes in the text around the ships and the distances.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos {
namespace {

Message name_of(Part part) { return kinds::lines_of_parts[static_cast<std::size_t>(part)]; }

// Its distance, and whether it should be a hit at all, are judged apart.
std::optional<Finding> answer_mistake(const Line& line) {
    const Answer answer = *read_answer(line.printed);
    const Answer right = *read_answer(line.right);
    if (answer.start.empty()) return Finding(kinds::missing_cell);
    if (cell_named_in(answer.start) != cell_named_in(right.start)) {
        return Finding(kinds::wrong_cell, {in_quotes(answer.start), in_quotes(right.start)});
    }
    const auto [found, wanted] = std::mismatch(answer.words.begin(), answer.words.end(),
                                               right.words.begin(), right.words.end());
    if (found == answer.words.end() || wanted == right.words.end()) return std::nullopt;
    const bool is_other_answer =
        answer.part != right.part || language_of(line.printed) != language_of(line.right);
    if (is_digit((*wanted)[0]) || (answer.part && is_other_answer)) return std::nullopt;
    return Finding(kinds::wrong_word, {in_quotes(*found), in_quotes(*wanted)});
}

std::optional<Finding> changed_line_mistake(const Line& line) {
    if (line.part == Part::gap) return Finding(kinds::no_empty_line);
    if (line.printed.back() != '\n') {
        return Finding(kinds::missing_line_break, {name_of(*line.part)});
    }
    if (line.part == Part::header) return Finding(kinds::wrong_header);
    if (line.part != Part::row) return answer_mistake(line);
    const auto [label, cells] = *read_row(line.printed);
    if (label.empty() || to_lower(line.printed) == to_lower(label + ' ' + cells + '\n')) return {};
    return Finding(kinds::row_spacing);
}

// An empty line between two that belong there. Straight after the board's own, and with no answer
// to follow, it may be one that ends every output.
std::optional<Finding> spare_empty_line(const Lines& lines, std::size_t index) {
    const bool is_last = index + 1 == lines.size();
    if (index == 0 || !lines[index - 1].is_pair() ||
        (is_last ? lines[index - 1].part == Part::gap : !lines[index + 1].is_pair())) {
        return std::nullopt;
    }
    const Part before = *lines[index - 1].part;
    if (before == Part::gap) return Finding(kinds::no_empty_line);
    return Finding(kinds::extra_empty_line, {is_last ? kinds::the_last_answer : name_of(before)});
}

std::optional<Finding> line_mistake(const Sample& sample, std::size_t index) {
    const Line& line = sample.lines[index];
    if (line.match == Match::changed && !is_unfinished(line)) return changed_line_mistake(line);
    if (!line.part && line.look == Look::empty) return spare_empty_line(sample.lines, index);
    if (line.is_pair() || (line.part != Part::header && line.part != Part::gap)) return {};
    const auto is_a_row = [](const Line& one) { return one.part == Part::row && one.is_pair(); };
    if (!sample.is_whole || !any_of(sample.lines, is_a_row)) return std::nullopt;
    return Finding(line.part == Part::header ? kinds::wrong_header : kinds::no_empty_line);
}

std::optional<Finding> rows_mistake(const Sample& sample) {
    const std::vector<PrintedRow>& rows = sample.rows;
    std::string labels;
    for (const PrintedRow& row : rows) labels += row.label;
    if (sample.board && labels != "abcdefghij") return Finding(kinds::row_letters);
    if (sample.board || !is_misdrawn(sample) || !are_even(rows) ||
        rows.size() >= 2UL * board_size) {
        return {};
    }
    return Finding(kinds::board_shape,
                   {std::to_string(rows.size()), in_quotes(rows[0].label),
                    in_quotes(rows.back().label), std::to_string(rows[0].cells.size())});
}

}  // namespace

Findings text_mistakes(const Samples& samples) {
    Findings mistakes;
    for (const Sample& sample : samples) {
        for (std::size_t index = 0; index < sample.lines.size(); ++index) {
            if (const auto found = line_mistake(sample, index)) add_new_kinds(mistakes, {*found});
        }
        if (const auto found = rows_mistake(sample)) add_new_kinds(mistakes, {*found});
    }
    return mistakes;
}

bool has_only_wrong_values(const Line& line) {
    if (line.look != Look::answer) {
        return replace_all(line.printed, "X", ".") == replace_all(line.right, "X", ".");
    }
    return line.printed == join(words_of(line.printed), " ") + '\n' && !answer_mistake(line) &&
           read_answer(line.printed)->is_wrong(*read_answer(line.right)->distance);
}

// A program that prints nothing after the board, or only the first answer.
std::optional<Finding> unanswered_shots(const Samples& samples) {
    for (const std::size_t answered : {0, 1}) {
        const auto goes_on = [&](const Sample& sample) {
            return sample.is_whole && sample.problem.shots.size() > answered;
        };
        // Its lines after that many answers are all missing, and no other text is among them.
        const auto stops = [&](const Sample& sample) {
            const auto rest =
                sample.lines.end() - static_cast<int>(sample.answers.size() - answered);
            const auto is_missing = [](const Line& line) { return line.match == Match::missing; };
            return rest[-1].part && !is_missing(rest[-1]) &&
                   std::all_of(rest, sample.lines.end(), is_missing);
        };
        if (any_of(samples, goes_on) &&
            all_of(samples, [&](const Sample& one) { return !goes_on(one) || stops(one); })) {
            return Finding(kinds::unanswered_shots,
                           {answered == 0 ? kinds::none_answered : kinds::first_answered});
        }
    }
    return std::nullopt;
}

}  // namespace barquitos

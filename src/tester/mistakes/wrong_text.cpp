// This file describes mistakes in the text around the ships and the distances.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos::tester {
namespace {

Message name_of(Part part) { return kinds::lines_of_parts[static_cast<std::size_t>(part)]; }

// This checks an answer's cell and wording. Its distance, and hit or miss, are judged elsewhere.
std::optional<Finding> answer_mistake(const std::string& printed, const std::string& due) {
    const Answer answer = *read_answer(printed);
    const Answer right = *read_answer(due);
    if (answer.start.empty()) return Finding(kinds::missing_cell);
    if (cell_named_in(answer.start) != cell_named_in(right.start)) {
        return Finding(kinds::wrong_cell, {in_quotes(answer.start), in_quotes(right.start)});
    }
    const auto [found, wanted] = std::mismatch(answer.words.begin(), answer.words.end(),
                                               right.words.begin(), right.words.end());
    if (found == answer.words.end() || wanted == right.words.end()) return std::nullopt;
    const bool is_other_answer =
        answer.part != right.part || language_of(printed) != language_of(due);
    if (is_digit((*wanted)[0]) || (answer.part && is_other_answer)) return std::nullopt;
    return Finding(kinds::wrong_word, {in_quotes(*found), in_quotes(*wanted)});
}

std::optional<Finding> wrong_text_mistake(const std::string& printed, const RightLine& right) {
    if (right.part == Part::gap) return Finding(kinds::no_empty_line);
    if (printed.back() != '\n') return Finding(kinds::missing_line_break, {name_of(right.part)});
    if (right.part == Part::header) return Finding(kinds::wrong_header);
    if (right.part != Part::row) return answer_mistake(printed, right.text);
    // Spacing is blamed only if the row, without its spaces, is exactly a label and ten cells.
    const std::string marks = join(words_of(printed), "");
    if (marks.size() != board_size + 1 ||
        printed == marks.substr(0, 1) + ' ' + marks.substr(1) + '\n') {
        return std::nullopt;
    }
    return Finding(kinds::row_spacing);
}

// This reports a spare empty line between two paired lines, or after the last answer. A final one
// right after the board's empty line is ignored, since the program may end every output with it.
std::optional<Finding> spare_empty_line(const Pairs& pairs, std::size_t index) {
    const bool is_last = index + 1 == pairs.size();
    if (index == 0 || !pairs[index - 1].has_both() ||
        (is_last ? pairs[index - 1].is(Part::gap) : !pairs[index + 1].has_both())) {
        return std::nullopt;
    }
    const Part before = pairs[index - 1].right->part;
    if (before == Part::gap) return Finding(kinds::no_empty_line);
    return Finding(kinds::extra_empty_line, {is_last ? kinds::the_last_answer : name_of(before)});
}

std::optional<Finding> line_mistake(const Sample& sample, std::size_t index) {
    const Pair& pair = sample.pairs[index];
    if (pair.match == Match::wrong_text) return wrong_text_mistake(pair.printed->text, *pair.right);
    if (!pair.right && pair.looks_like(Look::empty)) return spare_empty_line(sample.pairs, index);
    if (pair.printed || (!pair.is(Part::header) && !pair.is(Part::gap))) return {};
    const auto is_a_row = [](const Pair& one) { return one.is(Part::row) && one.printed; };
    if (!sample.is_whole || !any_of(sample.pairs, is_a_row)) return std::nullopt;
    return Finding(pair.is(Part::header) ? kinds::wrong_header : kinds::no_empty_line);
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

Findings text_mistakes(const Sample& sample) {
    Findings mistakes;
    for (std::size_t index = 0; index < sample.pairs.size(); ++index) {
        if (const auto found = line_mistake(sample, index)) add_new_kinds(mistakes, {*found});
    }
    if (const auto found = rows_mistake(sample)) mistakes.push_back(*found);
    return mistakes;
}

// This detects a program that prints nothing after the board, or only the first answer.
std::optional<Finding> unanswered_shots(const Samples& samples) {
    for (const std::size_t answered : {0, 1}) {
        const auto goes_on = [&](const Sample& sample) {
            return sample.is_whole && sample.problem.shots.size() > answered;
        };
        // Are all the lines after the first `answered` answers missing, with no other text there?
        const auto stops = [&](const Sample& sample) {
            const auto rest =
                sample.pairs.end() - static_cast<int>(sample.answers.size() - answered);
            const auto is_missing = [](const Pair& pair) { return pair.match == Match::missing; };
            return rest[-1].right && !is_missing(rest[-1]) &&
                   std::all_of(rest, sample.pairs.end(), is_missing);
        };
        if (any_of(samples, goes_on) &&
            all_of(samples, [&](const Sample& one) { return !goes_on(one) || stops(one); })) {
            return Finding(kinds::unanswered_shots,
                           {answered == 0 ? kinds::none_answered : kinds::first_answered});
        }
    }
    return std::nullopt;
}

}  // namespace barquitos::tester

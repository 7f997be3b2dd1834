// The mistakes in the text around the ships and the distances. One output is enough to show them.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Leaves out the words that the two have in common at either end, but keeps one of each.
Finding wrong_words(Words found, Words wanted) {
    for (int end = 0; end < 2; ++end) {
        while (found.size() > 1 && wanted.size() > 1 && found.back() == wanted.back()) {
            found.pop_back();
            wanted.pop_back();
        }
        std::reverse(found.begin(), found.end());
        std::reverse(wanted.begin(), wanted.end());
    }
    return Finding(kinds::wrong_word, {in_quotes(join(found, " ")), in_quotes(join(wanted, " "))});
}

// The words are held to what the answer means to say, since its distance is judged apart.
std::optional<Finding> word_mistake(const Answer& answer, int right, Language edition) {
    const bool is_known = answer.says != Meaning::other_words;
    const bool is_hit = is_known ? answer.is_hit() : right == 0;
    const Words found =
        words_of(answer.line.substr(answer.line.find(answer.cell) + answer.cell.size()));
    const bool ends_in_number = found.back().find_first_not_of("-.0123456789") == std::string::npos;
    const bool has_number = answer.distance.value_or(not_a_number) != not_a_number;
    if (!is_hit && !(is_known ? has_number : ends_in_number)) return std::nullopt;
    const Phrases& phrases = edition_of(edition).phrases;
    Words wanted = words_of(is_hit ? phrases.hit : phrases.miss);
    if (!is_hit) wanted.push_back(ends_in_number ? found.back() : std::to_string(*answer.distance));
    if (found == wanted || language_of(answer.line).value_or(edition) != edition) {
        return std::nullopt;
    }
    return wrong_words(found, wanted);
}

Findings row_mistakes(const std::vector<PrintedRow>& rows) {
    Findings mistakes;
    std::string labels;
    for (const PrintedRow& row : rows) {
        const bool is_spaced_well = replace_all(row.line, "x", "X") == row.label + ' ' + row.cells;
        if (!is_spaced_well && !row.label.empty()) {
            add_new_kinds(mistakes, {Finding(kinds::row_spacing)});
        }
        labels += row.label;
    }
    if (labels != "abcdefghij") mistakes.emplace_back(kinds::row_letters);
    return mistakes;
}

bool is_unanswered(const Answer& answer) { return answer.says == Meaning::nothing; }

}  // namespace

// A prompt may have no newline of its own, so a wrong header is the digits that end the last line.
std::size_t start_of_header(const std::string& above_rows) {
    const std::size_t right = above_rows.rfind("  12345678910");
    return right != std::string::npos ? right : above_rows.find_last_not_of(" 0123456789") + 1;
}

Findings board_text_mistakes(const Sample& sample) {
    const Printout& printout = sample.printout;
    const std::vector<PrintedRow>& rows = printout.rows;
    if (!sample.board) {
        if (!are_even(rows) || !sample.has_wrong_board()) return {};
        return {Finding(kinds::board_shape,
                        {std::to_string(rows.size()), in_quotes(rows[0].label),
                         in_quotes(rows.back().label), std::to_string(rows[0].cells.size())})};
    }
    Findings mistakes = row_mistakes(rows);
    const std::string above = join(printout.before_rows, "\n");
    const std::size_t header = start_of_header(above);
    if (above.substr(header) != "  12345678910" ||
        (header > 0 && trimmed(above.substr(0, header)).empty())) {
        mistakes.insert(mistakes.begin(), Finding(kinds::wrong_header));
    }
    if (!sample.extra.empty()) return mistakes;  // it brings line breaks of its own
    // With no shots, an empty line too many may be one that ends every output.
    const bool is_judged =
        !printout.answers.empty() ||
        (sample.is_whole && (printout.empty_lines == 0 || !sample.problem.shots.empty()));
    if (printout.empty_lines != 1 && is_judged && !printout.unbroken) {
        mistakes.emplace_back(kinds::no_empty_line);
    }
    return mistakes;
}

Findings answer_text_mistakes(const Sample& sample, Language edition) {
    const Printout& printout = sample.printout;
    const std::vector<Answer>& answers = sample.answers;
    // Extra text may stand between a cell and its words, and brings line breaks of its own.
    if (!sample.extra.empty() || (!sample.board && !printout.rows.empty())) return {};
    Findings mistakes;
    if (printout.unbroken) {
        mistakes.push_back(Finding(kinds::missing_line_break, {*printout.unbroken}));
    }
    if (printout.empty_line_among_answers &&
        std::none_of(answers.begin(), answers.end(), is_unanswered)) {
        mistakes.push_back(Finding(kinds::extra_empty_line, {*printout.empty_line_among_answers}));
    }
    const auto lacks_cell = [](const Answer& answer) { return answer.cell.empty(); };
    if (std::any_of(printout.answers.begin(), printout.answers.end(), lacks_cell)) {
        mistakes.emplace_back(kinds::missing_cell);
    }
    for (std::size_t shot = 0; shot < answers.size(); ++shot) {
        const Answer& answer = answers[shot];
        const std::string name = cell_name(sample.problem.shots[shot]);
        if (is_unanswered(answer) || answer.says == Meaning::unclear) continue;
        if (!lacks_cell(answer) && !answer.names(sample.problem.shots[shot])) {
            add_new_kinds(mistakes,
                          {Finding(kinds::wrong_cell, {in_quotes(answer.cell), in_quotes(name)})});
        }
        if (const auto mistake = word_mistake(answer, sample.right_distance(shot), edition)) {
            add_new_kinds(mistakes, {*mistake});
        }
    }
    return mistakes;
}

// A program that prints nothing after the board, or one answer at most.
std::optional<Finding> unanswered_shots(const Samples& samples) {
    for (const std::size_t limit : {0, 1}) {
        bool is_shown = false;
        const auto predicts = [&](const Sample& sample) {
            if (!sample.is_whole || !sample.board) return true;
            is_shown = is_shown || sample.problem.shots.size() > limit;
            const std::size_t count = std::min(limit, sample.problem.shots.size());
            return sample.printout.answers.size() == count && sample.extra.empty();
        };
        if (std::all_of(samples.begin(), samples.end(), predicts) && is_shown) {
            return Finding(kinds::unanswered_shots,
                           {limit == 0 ? kinds::none_answered : kinds::first_answered});
        }
    }
    return std::nullopt;
}

}  // namespace barquitos

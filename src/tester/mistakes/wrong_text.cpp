// The mistakes in the text around the ships and the distances. One output is enough to show them.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A prompt may have no newline of its own, so the header is the digits that end the last line.
Findings header_mistakes(const Words& lines) {
    const std::string text = join(lines, "\n");
    const std::size_t start = text.find_last_not_of(" 0123456789") + 1;  // npos + 1 is 0
    const std::string header = text.substr(start);
    const std::string prompt(trimmed(text.substr(0, std::min(start, text.find('\n')))));
    const bool follows_prompt = start > 0 && text[start - 1] != '\n';
    Findings mistakes;
    if (!prompt.empty() && has_part(header, "1")) {
        mistakes.push_back(Finding(kinds::text_before_board, {in_quotes(prompt)}));
    }
    if (follows_prompt ? !has_part(header + '\n', "  12345678910\n") : header != "  12345678910") {
        mistakes.emplace_back(kinds::wrong_header);
    }
    return mistakes;
}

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
Findings answer_mistakes(const Answer& answer, Cell shot, Language edition) {
    Findings mistakes;
    if (answer.cell != cell_name(shot)) {
        mistakes.push_back(
            Finding(kinds::wrong_cell, {in_quotes(answer.cell), in_quotes(cell_name(shot))}));
    }
    if (answer.distance == not_a_number) return mistakes;
    const Phrases& phrases = edition_of(edition).phrases;
    const Words found = words_of(answer.line);
    Words wanted = words_of(answer.cell + ' ' + (answer.is_hit ? phrases.hit : phrases.miss));
    const bool ends_in_number = found.back().find_first_not_of("-.0123456789") == std::string::npos;
    if (!answer.is_hit) {
        wanted.push_back(ends_in_number ? found.back() : std::to_string(*answer.distance));
    }
    if (found != wanted && language_of(answer.line).value_or(edition) == edition) {
        mistakes.push_back(wrong_words(found, wanted));
    }
    return mistakes;
}

// Of rows that are all as long, and hold nothing but cells.
std::optional<Finding> wrong_shape(const std::vector<PrintedRow>& rows) {
    const auto is_as_long = [&](const PrintedRow& row) {
        return row.cells.size() == rows[0].cells.size() && row.has_only_cells();
    };
    if (rows.size() < 2 || !std::all_of(rows.begin(), rows.end(), is_as_long) ||
        (rows.size() == board_size && rows[0].cells.size() == board_size)) {
        return std::nullopt;
    }
    return Finding(kinds::board_shape,
                   {std::to_string(rows.size()), in_quotes(rows[0].label),
                    in_quotes(rows.back().label), std::to_string(rows[0].cells.size())});
}

}  // namespace

Findings text_mistakes(const Sample& sample, Language edition) {
    const Printout& printout = sample.printout;
    if (!sample.board) {
        const std::optional<Finding> shape = wrong_shape(printout.rows);
        return shape && sample.has_wrong_board() ? Findings{*shape} : Findings();
    }
    Findings mistakes = header_mistakes(printout.before_rows);
    std::string labels;
    for (const PrintedRow& row : printout.rows) {
        const bool is_spaced_well = replace_all(row.line, "x", "X") == row.label + ' ' + row.cells;
        if (!is_spaced_well && !row.label.empty()) {
            add_new_kinds(mistakes, {Finding(kinds::row_spacing)});
        }
        labels += row.label;
    }
    if (labels != "abcdefghij") mistakes.emplace_back(kinds::row_letters);
    if (printout.unbroken) {
        mistakes.push_back(Finding(kinds::missing_line_break, {*printout.unbroken}));
    } else if (printout.empty_lines != 1 && (sample.is_whole || !printout.answers.empty())) {
        mistakes.emplace_back(kinds::no_empty_line);
    }
    for (std::size_t index = 0; index < sample.answers.size(); ++index) {
        add_new_kinds(mistakes,
                      answer_mistakes(sample.answers[index], sample.problem.shots[index], edition));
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
            return sample.answers.size() == count && sample.printout.answers.size() == count;
        };
        if (std::all_of(samples.begin(), samples.end(), predicts) && is_shown) {
            return Finding(kinds::unanswered_shots,
                           {limit == 0 ? kinds::none_answered : kinds::first_answered});
        }
    }
    return std::nullopt;
}

}  // namespace barquitos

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
    if (!prompt.empty() && has_part(header, "1"))
        mistakes.push_back(Finding(kinds::text_before_board, {in_quotes(prompt)}));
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
    const Phrases& phrases = edition_of(edition).phrases;
    const Words found = words_of(answer.line);
    Words wanted = words_of(answer.cell + ' ' + (answer.is_hit ? phrases.hit : phrases.miss));
    const bool ends_in_number = found.back().find_first_not_of("-.0123456789") == std::string::npos;
    if (!answer.is_hit)
        wanted.push_back(ends_in_number ? found.back() : std::to_string(*answer.distance));
    if (found != wanted && language_of(answer.line).value_or(edition) == edition)
        mistakes.push_back(wrong_words(found, wanted));
    return mistakes;
}

}  // namespace

Findings text_mistakes(const Sample& sample, Language edition) {
    const Printout& printout = sample.printout;
    if (!sample.board) return {};
    Findings mistakes = header_mistakes(printout.before_rows);
    for (const PrintedRow& row : printout.rows) {
        const bool is_spaced_well = replace_all(row.line, "x", "X") == row.label + ' ' + row.cells;
        if (!is_spaced_well) add_new_kinds(mistakes, {Finding(kinds::row_spacing)});
    }
    if (printout.empty_lines != 1) mistakes.emplace_back(kinds::no_empty_line);
    for (std::size_t index = 0; index < sample.distances.size(); ++index) {
        add_new_kinds(mistakes, answer_mistakes(printout.answers[index],
                                                sample.problem.shots[index], edition));
    }
    return mistakes;
}

}  // namespace barquitos

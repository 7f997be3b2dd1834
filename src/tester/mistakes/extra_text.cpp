// Text that the statement does not ask for: a prompt, a debugging line, a goodbye, a second answer.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/findings/patterns.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos {
namespace {

std::optional<Finding> text_before_board(const Sample& sample) {
    const std::string above = join(sample.printout.before_rows, "\n");
    const std::size_t end = start_of_header(above);
    const std::string_view text = trimmed(std::string_view(above).substr(0, end));
    if (text.empty() || !has_part(above.substr(end), "1")) return std::nullopt;
    const std::string first(trimmed(text.substr(0, text.find('\n'))));
    const bool is_prompt =
        matches(to_lower(first), "?|introdu|ingres|escri|enter |entra |type |dame |digues ");
    return Finding(kinds::text_before_board,
                   {in_quotes(first), is_prompt ? kinds::remove_prompt : kinds::remove_debugging});
}

std::optional<Finding> later_text(const Sample& sample, bool is_the_only_fault) {
    if (!sample.printout.rows.empty() && sample.printout.extra_rows >= board_size) {
        return Finding(kinds::board_again);
    }
    if (sample.has_two_answers) {
        const auto second = std::find_if(sample.extra.begin(), sample.extra.end(), has_an_answer);
        return Finding(kinds::two_answers, {in_quotes(*second)});
    }
    std::string text = is_the_only_fault ? sample.interruption.value_or("") : "";
    if (text.empty() && !sample.extra.empty()) text = trimmed(sample.extra[0]);
    if (text.empty()) return std::nullopt;
    return Finding(kinds::extra_output, {in_quotes(text), kinds::remove_debugging});
}

}  // namespace

// One output could hold the right one by chance, as -1 holds 1, but not that of every shot.
bool has_only_extra_text(const Samples& samples, Language edition) {
    std::size_t longest = 0;
    for (const Sample& sample : samples) {
        if (!sample.interruption || (!sample.board && sample.has_wrong_board())) return false;
        longest = std::max(longest, sample.interruption->size());
    }
    const auto has_typo = [&](const Sample& sample) {
        return has_kind(answer_text_mistakes(sample, edition), kinds::wrong_word);
    };
    return samples.size() > 1 &&
           (longest > 1 ||
            (longest == 1 && std::none_of(samples.begin(), samples.end(), has_typo)));
}

Findings extra_text(const Samples& samples, bool is_the_only_fault) {
    std::optional<Finding> before;
    std::optional<Finding> later;
    for (const Sample& sample : samples) {
        if (!before) before = text_before_board(sample);
        if (!later) later = later_text(sample, is_the_only_fault);
    }
    Findings found;
    for (const auto& one : {before, later}) {
        if (one) found.push_back(*one);
    }
    return found;
}

}  // namespace barquitos

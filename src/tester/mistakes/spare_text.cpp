// This file finds surplus output: other text, a repeated board, or more answers than shots.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos::tester {
namespace {

// Parts of the board and answers are the student's work, and are never called extra text.
bool is_other_text(const Pair& pair) {
    return pair.match == Match::extra && !pair.looks_like(Look::empty) &&
           !pair.looks_like(Look::row) && !pair.has_answer() &&
           !starts_with(pair.printed->text, right_header);
}

}  // namespace

std::ptrdiff_t answers_to_overanswered_shot(const Sample& sample) {
    Pairs answers = sample.pairs;
    erase_where(answers,
                [](const Pair& pair) { return !pair.has_answer() || !pair.printed->shot; });
    for (auto first = answers.begin(), last = first; first != answers.end(); first = last) {
        last = std::find_if(first, answers.end(), [&](const Pair& next) {
            return next.printed->shot != first->printed->shot;
        });
        const auto spare = std::count_if(first, last, [](const Pair& pair) { return !pair.right; });
        // A program that reads past the end of its input repeats its last answer.
        const bool is_echo =
            last == answers.end() && last[-1].printed->text == first->printed->text;
        if (spare > 0 && last - first == spare + 1 && !is_echo) return spare + 1;
    }
    return 0;
}

Findings spare_text(const Sample& sample, Runtime runtime) {
    const Message stream = kinds::debugging_streams[static_cast<std::size_t>(runtime)];
    Findings found;
    const std::size_t boards = sample.rows.size() / board_size;
    if (boards > 1 && board_mark(sample) == Mark::right) {
        found.push_back(Finding(kinds::board_again, {std::to_string(boards)}));
    }
    if (const std::ptrdiff_t count = answers_to_overanswered_shot(sample)) {
        found.push_back(Finding(kinds::several_answers, {std::to_string(count)}));
    }
    const std::size_t board_start =
        sample.rows.empty() ? 0 : find_if(sample.pairs, std::mem_fn(&Pair::right))->offset;
    for (const Pair& pair : sample.pairs) {
        const Kind& kind =
            pair.offset < board_start ? kinds::text_before_board : kinds::extra_output;
        if (has_kind(found, kind) || !is_other_text(pair)) continue;
        found.push_back(
            Finding(kind, {in_quotes(split(trimmed(pair.printed->text), '\n')[0]), stream}));
    }
    return found;
}

}  // namespace barquitos::tester

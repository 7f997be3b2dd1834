// Says what a program prints too much: other text, the board again, or more answers than shots.
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/description.hpp"

namespace barquitos {
namespace {

// Parts of the board and answers are the student's work, and are never called extra text.
bool is_other_text(const Line& line) {
    return line.match == Match::extra && line.look != Look::empty && line.look != Look::row &&
           !has_an_answer(line.printed) && !starts_with(line.printed, right_header);
}

}  // namespace

std::ptrdiff_t answers_to_overanswered_shot(const Sample& sample) {
    Lines answers = sample.lines;
    erase_where(answers,
                [](const Line& line) { return !line.shot || !has_an_answer(line.printed); });
    for (auto first = answers.begin(), last = first; first != answers.end(); first = last) {
        last = std::find_if(first, answers.end(),
                            [&](const Line& next) { return next.shot != first->shot; });
        const auto spare = std::count_if(first, last, [](const Line& line) { return !line.part; });
        // A program that reads past the end of its input repeats its last answer.
        const bool is_echo = last == answers.end() && last[-1].printed == first->printed;
        if (spare > 0 && last - first == spare + 1 && !is_echo) return spare + 1;
    }
    return 0;
}

Findings spare_text(const Samples& samples, Runtime runtime) {
    const Message stream = kinds::debugging_streams[static_cast<std::size_t>(runtime)];
    Findings found;
    for (const Sample& sample : samples) {
        const std::size_t boards = sample.rows.size() / board_size;
        if (boards > 1 && board_mark(sample) == Mark::right) {
            add_new_kinds(found, {Finding(kinds::board_again, {std::to_string(boards)})});
        }
        if (const std::ptrdiff_t count = answers_to_overanswered_shot(sample)) {
            add_new_kinds(found, {Finding(kinds::several_answers, {std::to_string(count)})});
        }
        const std::size_t board_start =
            sample.rows.empty() ? 0 : find_if(sample.lines, std::mem_fn(&Line::part))->offset;
        for (const Line& line : sample.lines) {
            const Kind& kind =
                line.offset < board_start ? kinds::text_before_board : kinds::extra_output;
            if (has_kind(found, kind) || !is_other_text(line)) continue;
            found.push_back(
                Finding(kind, {in_quotes(split(trimmed(line.printed), '\n')[0]), stream}));
        }
    }
    return found;
}

}  // namespace barquitos

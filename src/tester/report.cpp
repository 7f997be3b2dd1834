#include "tester/report.hpp"

#include <algorithm>

#include "tester/messages.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

struct Difference {
    std::size_t lines_before;
    std::size_t column;  // in bytes, from 0
    // Each with its newline if it has one, and empty past the end of its text.
    std::string_view expected;
    std::string_view found;
};

std::size_t newlines_in(std::string_view text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

// From `start` to the end of its line, newline included.
std::string_view line_from(std::string_view text, std::size_t start) {
    const std::size_t end = text.find('\n', start);
    return text.substr(start, end == std::string_view::npos ? end : end + 1 - start);
}

Difference first_difference(std::string_view expected, std::string_view found) {
    std::size_t equal = 0;
    while (equal < std::min(expected.size(), found.size()) && expected[equal] == found[equal]) {
        ++equal;
    }
    const std::size_t start = expected.substr(0, equal).rfind('\n') + 1;  // npos + 1 is 0
    return {newlines_in(expected.substr(0, start)), equal - start, line_from(expected, start),
            line_from(found, start)};
}

// Takes the next line that is not blank off the text.
std::string_view take_filled_line(std::string_view& text) {
    std::string_view line;
    while (!text.empty() && trimmed(line).empty()) line = take_line(text);
    return line;
}

// The first line that differs in more than white space and letter case.
Difference first_worse_difference(std::string_view expected, std::string_view found) {
    for (std::string_view rest = expected;;) {
        const std::string_view wanted = take_filled_line(rest);
        const std::string_view given = take_filled_line(found);
        if (!wanted.empty() && differ_only_in_looks(wanted, given)) continue;
        const std::size_t start = expected.size() - rest.size() - wanted.size();
        return {newlines_in(expected.substr(0, start)), first_difference(wanted, given).column,
                wanted, given};
    }
}

// Quoted, so that a space at either end shows, and from byte `start` on.
std::string shown_line(const Translator& words, std::string_view line, std::size_t start) {
    constexpr std::size_t max_shown = 60;
    if (line.empty()) return words.text(messages::end_of_output);
    if (line == "\n") return words.text(messages::empty_line);
    const bool has_newline = line.back() == '\n';
    line.remove_suffix(has_newline ? 1 : 0);
    line.remove_prefix(std::min(start, line.size()));
    const std::string opening = (start > 0 ? "'..." : "'") + visible(line.substr(0, max_shown));
    if (line.size() > max_shown) return opening + "...'";
    return has_newline ? opening + '\'' : words.text(messages::no_newline, opening + '\'');
}

std::string side_by_side(const Translator& words, const Difference& difference) {
    const std::size_t start = difference.column > 50 ? difference.column - 40 : 0;
    std::string text = words.line(messages::line_differs, difference.lines_before + 1,
                                  shown_line(words, difference.expected, start),
                                  shown_line(words, difference.found, start));
    if (difference.expected.size() > 1 && difference.found.size() > 1) {
        const std::string agreed =
            visible(difference.found.substr(start, difference.column - start));
        text += std::string(13 + (start > 0 ? 3 : 0) + agreed.size(), ' ') + "^\n";
    }
    return text;
}

// "2 rows up", "1 column right".
std::string steps_text(const Translator& words, int steps, const Noun& unit, const Message& back,
                       const Message& on) {
    const std::string count = words.count(std::abs(steps), unit);
    return steps == 0 ? count : words.text(steps < 0 ? back : on, count);
}

std::string shot_explained(const Translator& words, const Tablero& board, Cell shot) {
    const Cell ship = nearest_ship_cells(board, shot).front();
    std::vector<std::string> lines = split(drawing(board), '\n');
    lines[shot.row + 1][shot.column + 2] = 'o';
    lines[ship.row + 1][ship.column + 2] = '#';
    const std::string picture = '\n' + join(lines, "\n") + "\n\n";
    if (ship == shot) return picture + words.line(messages::shot_hits, cell_name(shot));
    const std::string rows =
        steps_text(words, ship.row - shot.row, messages::rows, messages::up, messages::down);
    const std::string columns = steps_text(words, ship.column - shot.column, messages::columns,
                                           messages::left, messages::right);
    return picture + words.line(messages::shot_misses, cell_name(shot), cell_name(ship), rows,
                                columns, distance_between(shot, ship));
}

// What a line says about its shot, whatever the wording: the first number after the cell's own.
std::string stated_distance(std::string_view line) {
    const std::size_t start =
        line.find_first_of("-0123456789", line.find_first_not_of(" 0123456789", 1));
    if (start == std::string_view::npos) return "0";
    return std::string(line.substr(start, line.find_first_not_of("0123456789", start + 1) - start));
}

std::optional<Cell> shot_of(const Problem& problem, const Difference& difference) {
    const std::size_t line = difference.lines_before;
    if (line < lines_before_answers || line >= lines_before_answers + problem.shots.size()) {
        return std::nullopt;
    }
    return problem.shots[line - lines_before_answers];
}

std::string explained(const Translator& words, const Problem& problem,
                      const Difference& difference) {
    const std::optional<Cell> shot = shot_of(problem, difference);
    std::string text = side_by_side(words, difference);
    if (!shot || trimmed(difference.found).empty()) return text;
    const Tablero board = board_of(problem.fleet);
    const std::string distance = std::to_string(distance_map(board)[shot->row][shot->column]);
    if (stated_distance(trimmed(difference.found)) != distance) {
        return text + shot_explained(words, board, *shot);
    }
    if (stated_distance(difference.expected) != distance) {
        text += words.line(messages::answer_is_wrong);
    }
    return text;
}

}  // namespace

std::optional<Cell> first_wrong_shot(const Problem& problem, std::string_view expected,
                                     std::string_view found) {
    return shot_of(problem, first_difference(expected, found));
}

std::string verdict_name(const Translator& words, Verdict verdict) {
    return words.text(messages::verdicts[static_cast<std::size_t>(verdict)]);
}

std::string difference_report(const Translator& words, const Problem& problem,
                              std::string_view expected, std::string_view found, Verdict verdict) {
    const Difference first = first_difference(expected, found);
    std::string text = explained(words, problem, first);
    if (found.empty()) text += words.line(messages::printed_nothing);
    if (verdict == Verdict::wrong_answer) {
        const Difference worse = first_worse_difference(expected, found);
        if (worse.lines_before > first.lines_before) {
            text += words.line(messages::past_looks) + explained(words, problem, worse);
        }
    }
    if (verdict == Verdict::presentation_error) text += words.line(messages::only_looks);
    if (verdict == Verdict::invalid_character) {
        const std::size_t valid =
            std::find_if_not(found.begin(), found.end(), is_valid_output) - found.begin();
        text += words.line(messages::invalid_character, newlines_in(found.substr(0, valid)) + 1,
                           in_quotes(first_character(found.substr(valid))));
    }
    return text;
}

std::string output_notes(const Translator& words, const SolutionOutput& output, Encoding encoding) {
    std::vector<std::string> undone;
    if (encoding != Encoding::plain) {
        undone.push_back(encoding == Encoding::utf8_with_mark
                             ? words.text(messages::byte_order_mark)
                             : "UTF-16");
    }
    if (output.had_cr) undone.emplace_back("CR");
    return (undone.empty() ? "" : words.line(messages::ignored, join(undone, ", "))) +
           (output.has_ended ? "" : words.line(messages::was_cut));
}

std::string language_note(const Translator& words, std::optional<Language> asked,
                          std::optional<Language> seen) {
    const auto edition = static_cast<std::size_t>(judged_language(asked, seen));
    const std::string name = words.text(messages::edition_names[edition]);
    if (asked) return words.line(messages::edition_asked, name);
    return words.line(seen ? messages::edition_seen : messages::edition_assumed, name);
}

}  // namespace barquitos

// Proves which text is extra: a prompt, a trace, a goodbye.
#include <set>

#include "tester/mistakes/alignment.hpp"
#include "tester/run/verdict.hpp"

namespace barquitos {
namespace {

// What a program prints on so many boards shows its habits.
constexpr std::size_t boards_to_learn_from = 5;
constexpr std::size_t max_extra_lines = 8;
constexpr std::size_t longest_piece = 60;
// A piece may begin as the right line goes on, so it can start this far before the difference.
constexpr std::size_t longest_overlap = 3;

std::size_t length_of_number(std::string_view text) {
    const std::size_t sign = starts_with(text, "-") ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
    if (end == sign) return 0;
    return text[sign] == '0' ? sign + 1 : end;  // or j1 and 01 could pass for j10 and 1
}

// A number alone must be that very number, or it could stand for any part of any number.
std::size_t length_of_copy(std::string_view piece, std::string_view text) {
    if (length_of_number(piece) == piece.size()) return starts_with(text, piece) ? piece.size() : 0;
    std::size_t length = 0;
    while (!piece.empty()) {
        const std::size_t own_number = length_of_number(piece);
        const std::size_t number = own_number > 0 ? length_of_number(text.substr(length)) : 0;
        if (number == 0 && (length == text.size() || text[length] != piece[0])) return 0;
        piece.remove_prefix(number > 0 ? own_number : 1);
        length += std::max<std::size_t>(number, 1);
    }
    return length;
}

// One more space, dot or "!" makes a line wrong, and is no extra text: the right output has those
// too. It has numbers as well, so one output cannot show that a number is extra.
bool may_be_extra(std::string_view piece, std::string_view right_output, std::size_t outputs) {
    const auto is_other_text = [](const std::string& line) {
        return trimmed(line).empty() || look_of(line) == Look::other;
    };
    return piece.find_first_not_of("X. \t\n") != std::string_view::npos &&
           all_of(split(piece, '\n'), is_other_text) && !language_of(piece) &&
           (any_of(piece, is_digit) || !has_part(right_output, piece)) &&
           (any_of(piece, is_letter) || outputs > 1);
}

// Those, shortest first, without whose copies the text would start with the right line.
Words pieces_that_mend(std::string_view right, std::string_view text) {
    const std::size_t agreed = length_in_common(right, text);
    Words pieces;
    for (std::size_t length = 1; length <= longest_piece && agreed < right.size(); ++length) {
        for (std::size_t back = 0; back <= std::min(agreed, longest_overlap); ++back) {
            const std::string piece(text.substr(agreed - back, length));
            if (length_of_line(right, {piece}, text) > 0) pieces.push_back(piece);
        }
    }
    return pieces;
}

// Those that would mend the first wrong line of each part. The program may have begun that line
// where the last right one ends, or after other text.
std::vector<std::pair<Part, std::string>> suspects_in(std::string_view output, const Lines& lines) {
    std::vector<std::pair<Part, std::string>> suspects;
    std::set<Part> wrong_parts;
    std::size_t end_of_right_line = 0;
    for (const Line& line : lines) {
        if (line.match == Match::equal) end_of_right_line = line.offset + line.right.size();
        if (line.match == Match::equal || !line.part || !wrong_parts.insert(*line.part).second)
            continue;
        // Any line is an empty one with text in front. That proves something only after right rows.
        if (line.part == Part::gap && contains(wrong_parts, Part::row)) continue;
        for (const std::size_t start : {end_of_right_line, line.offset}) {
            for (const std::string& piece : pieces_that_mend(line.right, output.substr(start))) {
                suspects.emplace_back(*line.part, piece);
            }
        }
    }
    return suspects;
}

bool makes_right(const Words& extra, Part part, const std::vector<Printout>& printouts,
                 Language edition) {
    return all_of(printouts, [&](const Printout& printout) {
        return all_of(align(printout, edition, extra), [&](const Line& line) {
            return line.part != part || line.match == Match::equal ||
                   (!printout.is_whole && line.printed.empty());
        });
    });
}

}  // namespace

std::size_t length_of_piece(const Words& pieces, std::string_view text) {
    std::size_t longest = 0;
    for (const std::string& piece : pieces)
        longest = std::max(longest, length_of_copy(piece, text));
    return longest;
}

// The line's first character may come after any number of pieces.
std::size_t length_of_line(std::string_view line, const Words& pieces, std::string_view text) {
    if (starts_with(text, line)) return line.size();
    for (std::size_t at = 0, piece = 1; !pieces.empty() && at < text.size() && piece > 0;
         at += piece) {
        if (text[at] == line[0]) {
            const std::size_t rest = length_of_line(line.substr(1), pieces, text.substr(at + 1));
            if (rest > 0 || line.size() == 1) return at + 1 + rest;
        }
        piece = length_of_piece(pieces, text.substr(at));
    }
    return 0;
}

Words extra_text_in(const std::vector<Printout>& printouts, Language edition) {
    const std::size_t count = std::min(printouts.size(), boards_to_learn_from);
    Words extra;
    for (std::size_t run = 0; run < count; ++run) {
        for (const Line& line : align(printouts[run], edition, {})) {
            if (line.match == Match::extra && line.look == Look::other &&
                extra.size() < max_extra_lines && length_of_piece(extra, line.printed) == 0) {
                extra.push_back(line.printed);
            }
        }
    }
    for (std::size_t run = 0; run < count; ++run) {
        const Printout& printout = printouts[run];
        const std::string right = right_output(printout.problem, edition);
        for (const auto& [part, piece] :
             suspects_in(printout.text, align(printout, edition, extra))) {
            if (!may_be_extra(piece, right, printouts.size()) ||
                makes_right(extra, part, printouts, edition))
                continue;
            extra.push_back(piece);
            if (!makes_right(extra, part, printouts, edition)) extra.pop_back();
        }
    }
    return extra;
}

}  // namespace barquitos

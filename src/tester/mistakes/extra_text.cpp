// This file proves which text is extra, such as a prompt, a debugging trace or a goodbye.
#include <set>

#include "tester/mistakes/alignment.hpp"

namespace barquitos::tester {
namespace {

// This many outputs are enough to show what extra text a program prints.
constexpr std::size_t boards_to_learn_from = 5;
constexpr std::size_t max_extra_lines = 8;
constexpr std::size_t longest_piece = 60;
// Extra text may begin with the bytes that were due, so it can start this far before a difference.
constexpr std::size_t longest_overlap = 3;

std::size_t length_of_number(std::string_view text) {
    text = text.substr(0, longest_piece);
    const std::size_t sign = starts_with(text, "-") ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
    if (end == sign) return 0;
    return text[sign] == '0' ? sign + 1 : end;  // a 0 stands alone, so j1 + 01 is not j10 + 1
}

// Returns the length of a copy of `piece` at the start of `text`, or 0. Its numbers may differ,
// unless the piece is only a number: "3" must not match "12", or it could match any digits.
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

// A spare space, dot or "!" makes its line wrong, and does not count as extra text.
bool may_be_extra(std::string_view piece, std::string_view right_output, std::size_t outputs) {
    const bool is_students_work =
        language_of(piece) || any_of(split(piece, '\n'), [](const std::string& line) {
            return look_of(line) != Look::other && look_of(line) != Look::empty;
        });
    const bool is_like_right_text =
        all_of(piece, [](char c) { return is_space(c) || c == 'X' || c == '.'; }) ||
        (has_part(right_output, piece) && !any_of(piece, is_digit));
    // With only one output, a number that seems extra could be part of a wrong distance.
    const bool is_a_number = piece.find_first_not_of("-.0123456789 \n") == std::string_view::npos;
    return !is_students_work && !is_like_right_text && (!is_a_number || outputs > 1);
}

// Returns each piece whose removal would make the text start with the right line, shortest first.
// For "b2 ok tocado!", one such piece is "ok ".
Words pieces_that_mend(std::string_view right, std::string_view text) {
    const std::size_t agreed = length_in_common(right, text);
    const std::size_t first = agreed - std::min(agreed, longest_overlap);
    Words pieces;
    for (std::size_t length = 1; length <= longest_piece && agreed < right.size(); ++length) {
        for (std::size_t start = agreed + 1; start-- > first;) {
            const std::string piece(text.substr(start, length));
            if (read_with_pieces(right.substr(first), {piece}, text.substr(first)).is_whole_line) {
                pieces.push_back(piece);
            }
        }
    }
    return pieces;
}

// Returns the pieces that would mend the first wrong line of each part. The program may have begun
// that line where the last right one ends, or after other text.
std::vector<std::pair<Part, std::string>> suspects_in(std::string_view output, const Pairs& pairs) {
    std::vector<std::pair<Part, std::string>> suspects;
    std::set<Part> wrong_parts;
    std::size_t end_of_right_line = 0;
    for (const auto& [match, right, printed, offset] : pairs) {
        if (match == Match::equal) end_of_right_line = offset + right->text.size();
        if (match == Match::equal || !right || !wrong_parts.insert(right->part).second) continue;
        // Any line could pass for extra text plus the empty line, so the rows must be right first.
        if (right->part == Part::gap && contains(wrong_parts, Part::row)) continue;
        for (const std::size_t start : {end_of_right_line, offset}) {
            for (const std::string& piece : pieces_that_mend(right->text, output.substr(start))) {
                suspects.emplace_back(right->part, piece);
            }
        }
    }
    return suspects;
}

bool makes_right(const Words& extra, Part part, const std::vector<Printout>& printouts,
                 Language edition) {
    return all_of(printouts, [&](const Printout& printout) {
        return all_of(align(printout, edition, extra), [&](const Pair& pair) {
            return !pair.is(part) || pair.match == Match::equal ||
                   (!printout.is_whole && !pair.printed);
        });
    });
}

}  // namespace

std::size_t length_of_piece(const Words& pieces, std::string_view text) {
    std::size_t longest = 0;
    for (const std::string& piece : pieces) {
        longest = std::max(longest, length_of_copy(piece, text));
    }
    return longest;
}

// A byte may belong to the line or to a piece, so this tries both, and visits each state once.
Reading read_with_pieces(std::string_view line, const Words& pieces, std::string_view text) {
    if (starts_with(text, line)) return {true, line.size()};
    if (pieces.empty()) return {false, 0};
    std::set<std::pair<std::size_t, std::size_t>> ways = {{0, 0}};
    while (true) {
        const auto [in_text, in_line] = ways.extract(ways.begin()).value();
        if (in_line == line.size()) return {true, in_text};
        if (in_text < text.size() && text[in_text] == line[in_line]) {
            ways.emplace(in_text + 1, in_line + 1);
        }
        const std::size_t piece = length_of_piece(pieces, text.substr(in_text));
        if (piece > 0) ways.emplace(in_text + piece, in_line);
        if (ways.empty()) return {false, in_text};
    }
}

Words extra_text_in(const std::vector<Printout>& printouts, Language edition) {
    const std::size_t count = std::min(printouts.size(), boards_to_learn_from);
    Words extra;
    for (std::size_t run = 0; run < count; ++run) {
        for (const Pair& pair : align(printouts[run], edition, {})) {
            if (pair.match == Match::extra && pair.looks_like(Look::other) &&
                extra.size() < max_extra_lines && length_of_piece(extra, pair.printed->text) == 0) {
                extra.push_back(pair.printed->text);
            }
        }
    }
    for (std::size_t run = 0; run < count; ++run) {
        const Printout& printout = printouts[run];
        const std::string right = right_output(printout.problem, edition);
        for (const auto& [part, piece] :
             suspects_in(printout.text, align(printout, edition, extra))) {
            if (!may_be_extra(piece, right, printouts.size()) ||
                makes_right(extra, part, printouts, edition)) {
                continue;
            }
            extra.push_back(piece);
            if (!makes_right(extra, part, printouts, edition)) extra.pop_back();
        }
    }
    return extra;
}

}  // namespace barquitos::tester

// These pictures put the printed output beside the right one, even if the mistake has no name.
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/prediction.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// This must match the width of the column headings in kinds::wrong_board and kinds::answer_grid.
constexpr std::size_t column_width = 18;
constexpr std::size_t widest_line = 36;
constexpr std::size_t max_rows = 14;

// A line that is too long ends in dots, and a byte that would not show is given by its code.
std::string shown(std::string_view line) {
    std::string text;
    for (const char c : line.substr(0, widest_line + 1)) text += visible({&c, 1});
    return text.size() > widest_line ? text.substr(0, widest_line - 6) + " (...)" : text;
}

// Returns the two values for a picture's sentence: padding for its first heading, and three columns
// (printed, right, errors). The third has the board's labels, and a ^ wherever the others differ.
std::vector<Value> compared(Words found, Words right) {
    found.resize(std::clamp(found.size(), right.size(), max_rows));
    right.resize(found.size());
    std::size_t width = column_width;
    for (const std::string& line : found) width = std::max(width, shown(line).size() + 2);
    Words lines;
    for (std::size_t row = 0; row < found.size(); ++row) {
        std::string marks(std::min(std::max(found[row].size(), right[row].size()), column_width),
                          '^');
        for (std::size_t at = 0; at < std::min(found[row].size(), right[row].size()); ++at) {
            const char due = right[row][at];
            if (found[row][at] == due) marks[at] = at < 2 || right[row] == right_header ? due : '.';
        }
        std::string line = shown(found[row]);
        line.resize(width, ' ');
        line.append(right[row]).resize(width + column_width, ' ');
        line += marks;
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return {std::string(width - column_width, ' '), join(lines, "\n")};
}

char symbol_of(bool is_hit, int distance) {
    if (is_hit) return 'X';
    return distance >= 0 && distance <= 9 ? static_cast<char>('0' + distance) : '*';
}

}  // namespace

// This quotes up to five printed lines, until one is right or is paired with a later right line.
Difference difference_at(const Sample& sample, const Pair& wrong) {
    constexpr std::size_t max_found = 5;
    const Pairs& pairs = sample.pairs;
    const auto due = std::find_if(pairs.begin() + (&wrong - pairs.data()), pairs.end(),
                                  std::mem_fn(&Pair::right));
    const std::size_t start = wrong.offset == 0 ? 0 : sample.text.rfind('\n', wrong.offset - 1) + 1;
    Difference difference =
        difference_from(start, due == pairs.end() ? "" : due->right->text, sample.text);
    difference.found.clear();
    difference.wrong_lines = 0;
    std::string_view rest = std::string_view(sample.text).substr(start);
    do {
        const std::size_t offset = sample.text.size() - rest.size();
        const auto partner = std::find_if(due, pairs.end(), [&](const Pair& pair) {
            return pair.has_both() && pair.offset == offset;
        });
        const bool is_later = partner != pairs.end() && partner != due;
        if (is_later && difference.wrong_lines > 0 && partner->match != Match::equal) break;
        const std::string& line = difference.found.emplace_back(take_line(rest));
        if (line.empty() || is_later || (partner != pairs.end() && line == partner->right->text)) {
            break;
        }
        ++difference.wrong_lines;
    } while (difference.found.size() < max_found && !rest.empty());
    return difference;
}

// The picture shows the printed lines, starting at the first that may belong to the board.
Finding board_picture(const Sample& sample) {
    const Pairs& pairs = sample.pairs;
    const auto first =
        find_if(pairs, [](const Pair& pair) { return pair.printed && pair.match != Match::extra; });
    const auto last = std::find_if(first, pairs.end(), [](const Pair& pair) {
        return pair.is(Part::gap) || pair.looks_like(Look::answer);
    });
    const std::size_t start = first == pairs.end() ? 0 : sample.text.rfind('\n', first->offset) + 1;
    const std::size_t end = last == pairs.end() ? sample.text.size() : last->offset;
    Words right = split(drawing(board_of(sample.problem.fleet)), '\n');
    if (pairs[0].match == Match::missing) right.erase(right.begin());  // it has no header
    return Finding(kinds::wrong_board,
                   compared(split(sample.text.substr(start, end - start), '\n'), right));
}

// A cell that got no answer is blank. One that was shot twice keeps its first wrong answer.
Finding answer_picture(const Sample& sample) {
    Words found = split(replace_all(drawing(empty_board()), ".", " "), '\n');
    Words right = found;
    for (std::size_t index = 0; index < sample.answers.size(); ++index) {
        const auto [row, column] = sample.problem.shots[index];
        const Answer& answer = sample.answers[index];
        const int distance = sample.right_distance(index);
        if (!answer.distance) continue;
        char& own = found[row + 1][column + 2];
        if (own == right[row + 1][column + 2]) own = symbol_of(answer.is_hit(), *answer.distance);
        right[row + 1][column + 2] = symbol_of(distance == 0, distance);
    }
    return Finding(kinds::answer_grid, {compared(found, right).back()});
}

std::string around_the_shot(int reach, const std::function<char(Offset)>& mark) {
    std::string picture;
    for (const Offset offset : offsets_within(reach)) {
        picture += offset.column == -reach ? "\n  " : " ";
        picture += offset == Offset{0, 0} ? 'o' : mark(offset);
    }
    return picture;
}

// Are some directions marked, but not all alike? Otherwise "in some directions" would mislead.
bool marks_some_directions(const std::function<char(Offset)>& mark, int reach) {
    const std::string neighbours = around_the_shot(1, mark);
    const bool are_all_marked_alike =
        mark({0, 1}) != '.' && std::count(neighbours.begin(), neighbours.end(), mark({0, 1})) == 8;
    return !are_all_marked_alike &&
           around_the_shot(reach, mark).find_first_of("?+-") != std::string::npos;
}

}  // namespace barquitos::tester

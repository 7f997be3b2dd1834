// What the program printed beside what is right. A picture needs no name for the mistake.
#include "tester/findings/distance_kinds.hpp"
#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// The headings in the two kinds' sentences are as wide.
constexpr std::size_t column_width = 18;
constexpr std::size_t max_rows = 14;

// Each text has the header and then its rows. The third column marks where they differ.
std::string compared(Words found, Words right) {
    found.resize(std::clamp(found.size(), right.size(), max_rows));
    right.resize(found.size());
    Words lines;
    for (std::size_t row = 0; row < found.size(); ++row) {
        std::string marks = right[row];
        found[row].resize(column_width - 2, ' ');
        right[row].resize(column_width - 2, ' ');
        marks.resize(column_width - 2, ' ');
        for (std::size_t at = 0; at < marks.size(); ++at) {
            char& own = found[row][at];
            if (own < ' ' || own > '~') own = '?';
            if (row > 0 && at > 1 && marks[at] != ' ') marks[at] = '.';
            if (own != right[row][at]) marks[at] = '^';
        }
        lines.push_back(found[row] + "  " + right[row] + "  " +
                        marks.erase(marks.find_last_not_of(' ') + 1));
    }
    return join(lines, "\n");
}

char symbol_of(bool is_hit, int distance) {
    if (is_hit) return 'X';
    return distance >= 0 && distance <= 9 ? static_cast<char>('0' + distance) : '*';
}

}  // namespace

Finding board_picture(const Sample& sample) {
    const Words right = split(drawing(board_of(sample.problem.fleet)), '\n');
    const std::vector<PrintedRow>& rows = sample.printout.rows;
    Words found = rows.empty() ? sample.printout.before_rows : Words{right[0]};
    if (rows.size() == board_size - 1 && rows[0].label == "b") found.emplace_back();
    for (const PrintedRow& row : rows) {
        std::string label = row.label;
        label.resize(2, ' ');
        found.push_back(label + row.cells);
    }
    return Finding(kinds::wrong_board, {compared(found, right)});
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
    return Finding(kinds::answer_grid, {compared(found, right)});
}

std::string around_the_shot(int reach, const std::function<char(Offset)>& mark) {
    std::string picture;
    for (const Offset offset : offsets_within(reach)) {
        picture += offset.column == -reach ? "  " : " ";
        picture += offset == Offset{0, 0} ? 'o' : mark(offset);
        if (offset.column == reach) picture += '\n';
    }
    return picture;
}

// "In some directions" says nothing if no direction is marked, or if all of them are.
bool marks_some_directions(const std::function<char(Offset)>& mark, int reach) {
    const std::string neighbours = around_the_shot(1, mark);
    const bool are_all_marked_alike =
        mark({0, 1}) != '.' && std::count(neighbours.begin(), neighbours.end(), mark({0, 1})) == 8;
    return !are_all_marked_alike &&
           around_the_shot(reach, mark).find_first_of("?+-") != std::string::npos;
}

}  // namespace barquitos

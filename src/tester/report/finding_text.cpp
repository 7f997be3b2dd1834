#include "tester/report/finding_text.hpp"

#include <map>

#include "tester/findings/output_kinds.hpp"
#include "tester/report/messages.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// Returns the line from byte `start` on, in quotes so that a space at either end shows.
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

// Returns the lines that the program printed, with the right line below them.
std::string lines_compared(const Translator& words, const Difference& difference) {
    // A long line is shown from shortly before the difference, with "..." in front.
    const std::size_t start = difference.column > 50 ? difference.column - 40 : 0;
    Words found;
    for (const std::string& line : difference.found) {
        const std::string mark =
            found.size() < difference.wrong_lines ? words.text(messages::is_wrong) : "";
        found.push_back(shown_line(words, line, found.empty() ? start : 0) + mark);
    }
    if (!trimmed(difference.line_above).empty()) {
        found.insert(found.begin(), shown_line(words, difference.line_above, 0));
    }
    const std::string next_line = '\n' + std::string(12, ' ');  // as wide as the labels
    std::string right = shown_line(words, difference.expected, start);
    if (difference.wrong_lines == 0) {
        right += words.text(messages::is_missing);
    } else if (difference.column > 0) {
        const std::string agreed =
            visible(difference.expected.substr(start, difference.column - start));
        right += next_line + std::string((start > 0 ? 3 : 0) + agreed.size(), ' ') + " ^";
    }
    return words.line(messages::printed_and_right, join(found, next_line), right);
}

// Returns text such as "2 rows up" or "1 column right".
std::string steps_text(const Translator& words, int steps, const Noun& unit, const Message& back,
                       const Message& on) {
    const std::string count = words.count(std::abs(steps), unit);
    return steps == 0 ? count : words.text(steps < 0 ? back : on, count);
}

// A tool's message names the copy that it was given, and may name the library's files. Their
// folders are left out, since a report may go to another person.
std::string with_own_name(std::string line, const std::optional<SourceFile>& source) {
    if (!source) return line;
    const std::size_t name = source->copy.rfind('/') + 1;
    line = replace_all(line, source->copy.substr(0, name), "");
    for (std::size_t start = 0; start + 3 < line.size(); ++start) {
        const char before = start == 0 ? ' ' : line[start - 1];
        const bool is_root = (line[start] == '/' && is_in_name(line[start + 1])) ||
                             line.substr(start + 1, 2) == ":\\";
        if (!is_root || !has_part(" (\"'", {&before, 1})) continue;
        const std::size_t end = line.find_first_of(before == ' ' ? ":" : ")\"'", start + 2);
        line.erase(start, line.find_last_of("/\\", end) + 1 - start);
    }
    return replace_all(line, source->copy.substr(name), source->name);
}

// A long line loses its middle, not its end, since a stack frame ends with its file and line.
std::string indented(std::string line) {
    line = visible(
        replace_all(replace_all(replace_all(line, "\xC2\xA0", " "), "\t", "    "), "\r", ""));
    if (line.size() > 156) line = visible(line.replace(90, line.size() - 150, "..."));
    return "  " + line + '\n';
}

// Returns a line of the source with its place, such as "solution.cc:12: int best = 99;".
std::string quoted_line(const SourceFile& source, LineNumber line) {
    return visible(source.name) + ':' + std::to_string(line) + ':' +
           indented(std::string(trimmed(source.line(line)))).substr(1);
}

// Returns the header, and the rows from the first to the last that matter. A row matters if it is
// within `reach` of the shot (at least 1), or has a + or a #.
Words rows_near(Cell shot, int reach, Words drawing) {
    const auto matters = [&](int row) {
        return std::abs(row - shot.row) <= std::max(reach, 1) || matches(drawing[row + 1], "+|#");
    };
    int first = 0;
    int last = board_size - 1;
    while (!matters(first)) ++first;
    while (!matters(last)) --last;
    drawing.resize(last + 2);
    drawing.erase(drawing.begin() + 1, drawing.begin() + 1 + first);
    return drawing;
}

// This quotes the lines that read the board. A function with no loop, such as is_ship(row, column),
// reads only the cell that it is given, so its callers are listed too.
std::string reading_lines(const Translator& words, const Finding& fact, const SourceFile& source) {
    constexpr std::size_t max_lines = 5;
    std::map<LineNumber, std::map<LineNumber, std::string>> callers;
    if (fact.line) callers[*fact.line];
    for (const Read& read : fact.reads) {
        if (read.cell == fact.shot->cell) continue;
        auto& of_line = callers[read.calls[0].line];
        if (read.calls.size() > 1 && !source.has_loop_above(read.calls[0].line)) {
            of_line[read.calls[1].line] = read.calls[1].function;
        }
    }
    std::string text;
    for (const auto& [line, calls] : callers) {
        if (newlines_in(text) >= max_lines && line != fact.line) continue;
        text += quoted_line(source, line);
        std::map<std::string, Words> by_function;
        for (const auto& [caller, function] : calls) {
            by_function[function].push_back(std::to_string(caller));
        }
        for (const auto& [function, lines] : by_function) {
            text += "  " + words.line(lines.size() == 1 ? messages::called_from
                                                        : messages::called_from_lines,
                                      function, join(lines, ", "));
        }
    }
    return words.line(messages::reads_here) + text;
}

}  // namespace

std::string sentence_of(const Translator& words, const Finding& finding) {
    std::vector<std::string> values;
    for (const Value& value : finding.values) {
        std::vector<std::string> parts;
        if (const auto* const text = std::get_if<std::string>(&value)) parts = {*text};
        if (const auto* const word = std::get_if<Message>(&value)) parts = {words.text(*word)};
        if (const auto* const list = std::get_if<std::vector<Phrase>>(&value)) {
            for (const Phrase& item : *list) {
                parts.push_back(item.words.in(words.language(), item.values));
            }
        }
        values.push_back(join(parts, ", "));
    }
    return finding.kind->sentence.in(words.language(), values);
}

std::string first_line_of(const Translator& words, const Finding& finding) {
    return split(sentence_of(words, finding), '\n')[0];
}

// The sentence of a kind that has a place is only a clause.
std::string summary(const Translator& words, const Finding& finding) {
    const std::string text = first_line_of(words, finding);
    if (!finding.has(has_place)) return ' ' + text;
    return ' ' + (finding.line ? words.text(messages::at_line, *finding.line, text)
                               : words.text(messages::in_source, text));
}

std::string difference_report(const Translator& words, const Finding& wrong_line,
                              const std::optional<SourceFile>& source, bool with_lines) {
    const Difference& difference = *wrong_line.difference;
    const std::string lines = with_lines ? lines_compared(words, difference) : "";
    const std::size_t number = difference.lines_before + 1;
    if (!wrong_line.line || !source) {
        return with_lines ? words.line(kinds::goes_wrong.sentence, number) + lines : "";
    }
    std::string text = words.line(messages::goes_wrong_here, number);
    for (const LineNumber line : source->lines_of_statement(*wrong_line.line)) {
        text += quoted_line(*source, line);
    }
    return text + lines;
}

std::string reads_report(const Translator& words, const Finding& fact, const SourceFile& source) {
    const Tablero board = board_of(fact.shot->fleet);
    const Cell shot = fact.shot->cell;
    Words cells = split(drawing(board), '\n');
    const int distance = distance_map(board)[shot.row][shot.column];
    const auto is_read = [&](Cell cell) {
        return any_of(fact.reads, [&](const Read& read) { return read.cell == cell; });
    };
    // If it reads the whole board, the far rows would show nothing more.
    const bool reads_all = all_of(statement_size.cells(), is_read);
    for (const Cell cell : cells_where(statement_size.cells(), is_read)) {
        if (reads_all && std::abs(cell.row - shot.row) > distance) continue;
        cells[cell.row + 1][cell.column + 2] = board[cell.row][cell.column] ? '#' : '+';
    }
    cells[shot.row + 1][shot.column + 2] = 'o';
    Words lines = rows_near(shot, distance, cells);
    lines.resize(std::max(lines.size(), messages::read_marks.size()));
    auto line = lines.begin() + (lines.size() > messages::read_marks.size() ? 1 : 0);
    for (const Message& mark : messages::read_marks) {
        line->resize(17, ' ');
        *line++ += words.text(mark);
    }
    return sentence_of(words, fact) + '\n' + join(lines, "\n") + '\n' +
           reading_lines(words, fact, source);
}

std::string finding_report(const Translator& words, const Finding& finding,
                           const std::optional<SourceFile>& source) {
    const std::string sentence = sentence_of(words, finding) + '\n';
    std::string_view advice = sentence;
    std::string text(take_line(advice));
    if (finding.line && source) {
        text = visible(source->name) + ':' + std::to_string(*finding.line) + ": " + text +
               indented(std::string(trimmed(source->line(*finding.line))));
    } else if (finding.has(has_place)) {
        text = words.text(messages::cause) + text;
    }
    for (const Call& call : finding.callers) {
        text += "  " + words.line(messages::called_from, call.function, call.line);
    }
    text += advice;
    for (const std::string& line : finding.quoted) text += indented(with_own_name(line, source));
    return text;
}

std::string shot_explained(const Translator& words, const Shot& shot, bool with_picture) {
    const Tablero board = board_of(shot.fleet);
    const Cell cell = shot.cell;
    const Cell ship = nearest_ship_cells(board, cell).front();
    const int distance = distance_between(cell, ship);
    Words lines = split(drawing(board), '\n');
    lines[cell.row + 1][cell.column + 2] = 'o';
    lines[ship.row + 1][ship.column + 2] = '#';
    const std::string picture =
        with_picture ? join(rows_near(cell, distance, lines), "\n") + '\n' : "";
    const std::string ship_mark = with_picture ? " (#)" : "";
    if (ship == cell) return picture + words.line(messages::shot_hits, cell_name(cell), ship_mark);
    const std::string rows =
        steps_text(words, ship.row - cell.row, row_noun, messages::up, messages::down);
    const std::string columns =
        steps_text(words, ship.column - cell.column, column_noun, messages::left, messages::right);
    return picture + words.line(messages::shot_misses, cell_name(cell), with_picture ? " (o)" : "",
                                cell_name(ship), ship_mark, rows, columns, distance);
}

// If there are over five shots, they are printed 20 to a line so that the report fits a screen.
std::string input_report(const Translator& words, const std::optional<Problem>& problem) {
    if (!problem) return "";
    const std::size_t count = problem->shots.size();
    const Message& heading = count == 0 ? messages::input_without_shots : messages::input;
    std::string text =
        words.line(heading, words.count(count, messages::shots)) + input_text({problem->fleet, {}});
    for (std::size_t shown = 1; shown <= count; ++shown) {
        if (shown > 100) return text + "...\n";
        const bool ends_line = count <= 5 || shown % 20 == 0 || shown == count;
        text += cell_name(problem->shots[shown - 1]) + (ends_line ? '\n' : ' ');
    }
    return count == 0 ? std::string(trimmed(text)) + '\n' : text;
}

}  // namespace barquitos::tester

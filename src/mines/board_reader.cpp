// Reads a saved game, or a board in any of the forms that people keep them in.
#include "mines/load_messages.hpp"
#include "mines/messages.hpp"
#include "mines/saved_game.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace barquitos::mines {
namespace {

namespace say = load_messages;

struct Line {
    LineNumber number;
    std::string text;  // as written
    std::vector<std::string> words = {};
    std::string cells = {};
};
using Lines = std::vector<Line>;

// Returns the lines that are not blank. It stops once they are too many for any board.
Lines read_lines(TextReader& reader) {
    Lines lines;
    while (lines.size() < max_field_side + 3) {
        const LineNumber number = reader.line();
        const std::optional<std::string> text = reader.next_line(block_size);
        if (!text) break;
        const std::vector<std::string> words = words_of(*text, ",;\"");  // cells may be quoted
        if (!words.empty()) lines.push_back({number, *text, words, join(words, "")});
    }
    return lines;
}

bool could_be_size(const Line& line) {
    return (line.words.size() == 2 || line.words.size() == 3) && all_of(line.cells, is_digit);
}

bool is_closing(const Line& line) {
    return could_be_size(line) && line.cells == std::string(line.words.size(), '0');
}

// As in "0,10,0", where 10 is no cell.
bool has_joined_digits(const Line& line) {
    return line.words.size() > 1 && line.words.size() < line.cells.size() &&
           any_of(line.cells, is_digit);
}

// As in ".,,*": dropping the gap would shift the cells after it.
bool has_empty_cell(const Line& line) {
    std::string text = ',' + join(words_of(replace_all(line.text, ";", ","), "\""), "");
    text.erase(text.find_last_not_of(',') + 1);
    return has_part(text, ",,");
}

class BoardReader : private Translator {
public:
    BoardReader(const Translator& words, std::string name, Lines lines)
        : Translator(words), name_(std::move(name)), lines_(std::move(lines)) {}

    bool is_saved_game() const { return !lines_.empty() && lines_[0].words[0] == format_name; }

    Minefield saved_game() const {
        const Line& first = lines_[0];
        if (first.words.size() < 2) refuse(first, text(say::a_version, format_name));
        if (first.words.size() > 2 || first.words[1] != format_version) {
            refuse(first, text(say::version_1));
        }
        const Lines rows(lines_.begin() + 1, lines_.end());
        return field_of(rows, checked_size(rows, ". * o F ?", std::nullopt), mine_symbols);
    }

    // A line of digits may be a size, a closing 0 0 or a row, so every reading is tried. If none
    // works, the likeliest one's fault is reported.
    Minefield bare_board() const {
        const bool may_have_size = !lines_.empty() && could_be_size(lines_[0]);
        const bool may_have_closing = lines_.size() > 1 && is_closing(lines_.back());
        std::vector<Minefield> readings;
        for (const bool has_size : {false, true}) {
            for (const bool has_closing : {false, true}) {
                if ((has_size && !may_have_size) || (has_closing && !may_have_closing)) continue;
                try {
                    readings.push_back(read_as(has_size, has_closing));
                } catch (const InputError&) {
                    // It is not this reading.
                }
            }
        }
        // A closing line is usually 0 0, so 0 0 0 is a row wherever it can be one.
        if (readings.size() > 1 && (!may_have_closing || lines_.back().words.size() == 2)) {
            refuse(may_have_closing ? lines_.back() : lines_[0], text(say::size_or_row));
        }
        if (!readings.empty()) return readings[0];
        const bool is_binary = may_have_size && lines_[0].cells.size() == lines_[0].words.size() &&
                               lines_[0].cells.find_first_not_of("01") == std::string::npos;
        return read_as(may_have_size && !is_binary, may_have_closing);
    }

private:
    [[noreturn]] void refuse(const Line& line, const std::string& expected,
                             const std::string& found = "") const {
        throw InputError(
            name_, line.number,
            text(say::refusal, expected, found.empty() ? in_quotes(line.text) : found) +
                (is_saved_game() ? "" : text(say::forms_taken)));
    }

    Minefield read_as(bool has_size, bool has_closing) const {
        const Lines rows(lines_.begin() + (has_size ? 1 : 0), lines_.end() - (has_closing ? 1 : 0));
        const auto any_row_has = [&](const char* symbols) {
            return any_of(rows, [&](const Line& row) {
                return row.cells.find_first_of(symbols) != std::string::npos;
            });
        };
        const bool is_binary = !any_row_has("*.");
        const Size size = checked_size(rows, is_binary ? "0 1" : ". * 0 1 2 3 4 5 6 7 8",
                                       has_size ? std::optional(stated_size()) : std::nullopt);
        if (!is_binary && any_row_has("012345678")) check_numbers(rows, size);
        Minefield field = field_of(rows, size, is_binary ? "1" : "*");
        if (has_size && lines_[0].words.size() == 3 &&
            parse_small_integer(lines_[0].words[2]) != field.mine_count()) {
            refuse(lines_[0],
                   text(say::true_count, count(field.mine_count(), messages::mine_noun)));
        }
        return field;
    }

    Size stated_size() const {
        const auto side = [&](std::size_t word) {
            const int number = parse_small_integer(lines_[0].words[word]).value_or(0);
            if (number < 1 || number > max_field_side) refuse(lines_[0], text(say::sides_in_range));
            return number;
        };
        return {side(0), side(1)};
    }

    Size checked_size(const Lines& rows, const std::string& symbols,
                      std::optional<Size> stated) const {
        const Line last = lines_.empty() ? Line{1, ""} : lines_.back();
        if (rows.empty()) refuse(last, text(say::some_rows), text(say::the_end));
        Size size = {0, stated ? stated->columns : static_cast<int>(rows[0].cells.size())};
        const Message& source = stated ? say::as_stated : say::as_first_row;
        for (const Line& row : rows) {
            if (stated && size.rows == stated->rows) {
                if (is_closing(row) && &row != &rows.back()) continue;  // the next line is at fault
                if (could_be_size(row)) {
                    refuse(row, text(say::one_board), text(say::second_board, in_quotes(row.text)));
                }
                refuse(row, text(source, count(size.rows, row_noun)), text(say::more));
            }
            check_symbols(row, symbols);
            if (static_cast<int>(row.cells.size()) != size.columns) {
                refuse(row, text(source, count(size.columns, column_noun)),
                       text(say::part_of, row.cells.size(), in_quotes(row.text)));
            }
            if (++size.rows > max_field_side) {
                refuse(row, text(say::at_most, count(max_field_side, row_noun)), text(say::more));
            }
        }
        if (stated && size.rows != stated->rows) {
            refuse(last, text(source, count(stated->rows, row_noun)), std::to_string(size.rows));
        }
        return size;
    }

    void check_symbols(const Line& row, const std::string& symbols) const {
        const std::size_t stray = row.cells.find_first_not_of(symbols);
        if (stray != std::string::npos) {
            refuse(row, text(say::a_symbol, symbols, stray + 1),
                   text(say::part_of, in_quotes(first_character(row.cells.substr(stray))),
                        in_quotes(row.text)));
        }
        if (has_empty_cell(row) || has_joined_digits(row)) refuse(row, text(say::one_symbol));
        if (row.cells.size() > max_field_side) {
            refuse(row, text(say::at_most, count(max_field_side, column_noun)), text(say::more));
        }
    }

    // Among numbers, a dot is a 0.
    void check_numbers(const Lines& rows, Size size) const {
        const auto is_mine = [&](Cell cell) { return rows[cell.row].cells[cell.column] == '*'; };
        for (const Cell cell : size.cells()) {
            const char symbol = rows[cell.row].cells[cell.column];
            const Area near = size.around(cell);
            const int around = std::count_if(near.begin(), near.end(), is_mine);
            if (symbol == '*' || around == (symbol == '.' ? 0 : symbol - '0')) continue;
            refuse(rows[cell.row], text(say::mines_around, around, cell.column + 1));
        }
    }

    Minefield field_of(const Lines& rows, Size size, std::string_view symbols_of_mines) const {
        Layout mines(size);
        Grid<Cover> covers(size);
        for (const Cell cell : size.cells()) {
            const char symbol = rows[cell.row].cells[cell.column];
            mines[cell] = symbols_of_mines.find(symbol) != std::string_view::npos;
            const std::size_t cover = (mines[cell] ? symbols_of_mines : safe_symbols).find(symbol);
            covers[cell] = is_digit(symbol) ? Cover::hidden : static_cast<Cover>(cover);
        }
        if (mines.count(size.cells(), true) == 0) {
            refuse(rows.back(), text(say::a_mine), text(say::none));
        }
        if (mines.count(size.cells(), false) == 0) {
            refuse(rows.back(), text(say::a_safe_cell), text(say::only_mines));
        }
        return {mines, covers};
    }

    std::string name_;
    Lines lines_;
};

}  // namespace

LoadedGame load_game(Source& source, const std::string& name, const Translator& words) {
    TextReader text(source, name);
    const BoardReader reader(words, name, read_lines(text));
    return {reader.is_saved_game() ? reader.saved_game() : reader.bare_board(),
            reader.is_saved_game()};
}

}  // namespace barquitos::mines

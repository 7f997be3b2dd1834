#include "mines/game.hpp"

#include <cmath>

#include "console/grid_drawing.hpp"
#include "mines/messages.hpp"
#include "mines/solver/hint.hpp"
#include "mines/solver/reasons.hpp"
#include "text/strings.hpp"

namespace barquitos::mines {
namespace {

// Any first cell is safe. One a little way in from a corner wins most often.
Hint first_hint(Size size, std::optional<Cell> asked) {
    return {asked.value_or(Cell{std::min(3, size.rows / 2), std::min(3, size.columns / 2)}), 0,
            true};
}

// Only a certainty is rounded to 0.00% or 100.00%.
std::string percentage(const Console& console, double chance) {
    int hundredths = static_cast<int>(std::lround(chance * 10000));
    if (chance > 0 && chance < 1) hundredths = std::clamp(hundredths, 1, 9999);
    return console.text(messages::percent, hundredths / 100, two_digits(hundredths % 100));
}

std::string cell_list(const Console& console, const std::vector<Cell>& cells) {
    std::string list = row_and_column(cells[0]);
    for (std::size_t index = 1; index < cells.size(); ++index) {
        list += (index + 1 < cells.size() ? ", " : console.text(messages::list_and)) +
                row_and_column(cells[index]);
    }
    return list;
}

std::string sentence_for(const Console& console, const Clues& clues, const Reason& reason) {
    std::vector<std::string> numbers;  // "1 at 3 3"
    for (const Cell cell : reason.numbers) {
        numbers.push_back(
            console.text(messages::number_at, clues.numbers[cell], row_and_column(cell)));
    }
    const std::size_t known = reason.known_mines.size();
    if (reason.rule == Reason::Rule::mine_count) {
        return numbers.empty() ? console.text(messages::all_mines_known, clues.mine_count)
                               : console.text(messages::has_the_last_mines, clues.mine_count, known,
                                              numbers[0]);
    }
    if (reason.rule == Reason::Rule::one_number) {
        if (reason.is_mine) return console.text(messages::needs_all, numbers[0]);
        if (known == 0) return console.text(messages::is_blank, row_and_column(reason.numbers[0]));
        return console.text(known == 1 ? messages::has_its_mine : messages::has_its_mines,
                            numbers[0], cell_list(console, reason.known_mines));
    }
    const int shared = clues.numbers[reason.numbers[1]] - static_cast<int>(known);
    const std::string mines = console.count(shared, messages::mine_noun);
    const std::string premise =
        known == 0 ? ""
                   : console.text(messages::counting_on, cell_list(console, reason.known_mines));
    if (shared == 0) {
        return console.text(messages::shares_nothing, numbers[1], numbers[0]) + premise;
    }
    if (reason.is_mine) {
        return console.text(messages::shares_at_most, numbers[1], mines, numbers[0]) + premise;
    }
    return console.text(messages::shares_at_least, numbers[0], mines, numbers[1]) + premise;
}

// The reason for the cell `asked`, or else the simplest one for a safe cell.
std::optional<Reason> reason_for(const Clues& clues, std::optional<Cell> asked) {
    std::vector<Cell> mines_so_far;
    for (Reason reason : find_reasons(clues)) {
        if (reason.is_mine) mines_so_far.push_back(reason.cell);
        if (asked ? reason.cell != *asked : reason.is_mine) continue;
        if (reason.rule == Reason::Rule::mine_count) reason.known_mines = mines_so_far;
        return reason;
    }
    return std::nullopt;
}

}  // namespace

Advice give_hint(const Console& console, const Minefield& field, std::optional<Cell> asked) {
    if (asked && field.covers()[*asked] == Cover::open) {
        return {console.line(messages::is_open, row_and_column(*asked)), *asked, {}};
    }
    const Clues clues = clues_of(field);
    const std::optional<Reason> reason = reason_for(clues, asked);
    const Hint hint = field.is_laid() ? hint_for(clues, reason ? reason->cell : asked)
                                      : first_hint(field.size(), asked);
    const std::string name = row_and_column(hint.cell);
    std::string text = console.line(hint.is_exact ? messages::exact_hint : messages::rough_hint,
                                    name, percentage(console, hint.chance));
    if (reason) {
        const std::string sentence = sentence_for(console, clues, *reason);
        text += (console.has_cursor() ? sentence : join(wrapped(sentence, 80), "\n")) + '\n';
    } else if (hint.chance == 0 || hint.chance == 1) {
        text += console.line(field.is_laid() ? messages::no_short_reason : messages::first_is_safe);
    }
    if (hint.passes_over_safer) text += console.line(messages::not_the_safest);
    if (field.covers()[hint.cell] == Cover::marked && hint.chance < 1) {
        text += is_marked_line(console, hint.cell);
    }
    if (!reason) return {text, hint.cell, {}};
    std::vector<Cell> cited = reason->numbers;
    cited.insert(cited.end(), reason->known_mines.begin(), reason->known_mines.end());
    return {text, hint.cell, cited};
}

}  // namespace barquitos::mines

#include "mines/screen.hpp"

#include <cmath>

#include "mines/messages.hpp"
#include "mines/solver/hint.hpp"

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

}  // namespace

Reply give_hint(const Console& console, const Minefield& field, std::optional<Cell> asked) {
    if (asked && field.covers()[*asked] == Cover::open) {
        return {console.line(messages::is_open, row_and_column(*asked))};
    }
    const Hint hint =
        field.is_laid() ? hint_for(clues_of(field), asked) : first_hint(field.size(), asked);
    const std::string name = row_and_column(hint.cell);
    std::string news = console.line(hint.is_exact ? messages::exact_hint : messages::rough_hint,
                                    name, percentage(console, hint.chance));
    if (hint.passes_over_safer) news += console.line(messages::not_the_safest);
    if (field.covers()[hint.cell] == Cover::marked && hint.chance < 1) {
        news += console.line(messages::is_marked, name, name);
    }
    return {news, false, hint.cell};
}

}  // namespace barquitos::mines

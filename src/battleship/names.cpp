#include "battleship/names.hpp"

#include "battleship/messages.hpp"

namespace barquitos {
namespace {

struct ShipName {
    Message with_article;
    Message singular;
    Message plural;
};

constexpr int longest_named = 4;

// By length, from 1. The last stands for every longer ship.
constexpr std::array<ShipName, longest_named + 1> ship_names = {{
    {{"un submarino", "a submarine", "un submarí"},
     {"submarino", "submarine", "submarí"},
     {"submarinos", "submarines", "submarins"}},
    {{"una fragata", "a frigate", "una fragata"},
     {"fragata", "frigate", "fragata"},
     {"fragatas", "frigates", "fragates"}},
    {{"un portaaviones", "a carrier", "un portaavions"},
     {"portaaviones", "carrier", "portaavions"},
     {"portaaviones", "carriers", "portaavions"}},
    {{"un destructor", "a destroyer", "un destructor"},
     {"destructor", "destroyer", "destructor"},
     {"destructores", "destroyers", "destructors"}},
    {{"un barco de {}", "a ship of {}", "un vaixell de {}"},
     {"barco de {}", "ship of {}", "vaixell de {}"},
     {"barcos de {}", "ships of {}", "vaixells de {}"}},
}};

const ShipName& name_for(int length) { return ship_names[std::min(length - 1, longest_named)]; }

}  // namespace

std::string row_label(int row) { return {static_cast<char>('A' + row)}; }

std::string cell_label(Cell cell) { return row_label(cell.row) + std::to_string(cell.column + 1); }

std::string ship_label(const Ship& ship) {
    return cell_label(ship.start) + (ship.length > 1 ? '-' + cell_label(cells_of(ship).last) : "");
}

std::string one_ship(const Console& console, int length) {
    return console.text(name_for(length).with_article, length);
}

std::string ship_list(const Console& console, const Lengths& lengths, bool with_lengths) {
    std::vector<std::string> parts;
    for (int length = longest_sea_side; length > 0; --length) {
        const std::ptrdiff_t count = std::count(lengths.begin(), lengths.end(), length);
        if (count == 0) continue;
        const ShipName& name = name_for(length);
        parts.push_back(std::to_string(count) + ' ' +
                        console.text(count == 1 ? name.singular : name.plural, length));
        if (with_lengths && length <= longest_named) {
            parts.back() += " (" + std::to_string(length) + ')';
        }
    }
    std::string text = parts.empty() ? console.text(battleship_text::no_ships) : parts[0];
    for (std::size_t index = 1; index < parts.size(); ++index) {
        text += (index % 4 == 0 ? ",\n         " : ", ") + parts[index];
    }
    return text;
}

std::optional<int> length_named(std::string_view word) {
    for (int length = 1; length <= longest_named; ++length) {
        for (const Edition& edition : editions) {
            for (const Message& name : {name_for(length).singular, name_for(length).plural}) {
                if (TypedLine(name.in(edition.language)).is({word})) return length;
            }
        }
    }
    return std::nullopt;
}

}  // namespace barquitos

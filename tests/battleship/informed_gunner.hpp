// A gunner that knows how hard hides the default fleet, to measure what that knowledge is worth.
#pragma once

#include <bitset>
#include <unordered_map>

#include "battleship/rules/fleet_laying.hpp"
#include "battleship/rules/gunner.hpp"

namespace barquitos::battleship {

// Bayesian inference: it learns the layouts of the long ships from a sample of hard's fleets, and
// knows that the submarines are uniform. It keeps the guesses that agree with all its shots, and
// fires at the cell that is likeliest to hold a ship.
class InformedGunner {
public:
    InformedGunner(Seed first_seed, int sample_size) {
        std::unordered_map<Cells, std::pair<Fleet, int>> layouts;
        BattleSettings settings;
        settings.level = Level::hard;
        for (int drawn = 0; drawn < sample_size; ++drawn) {
            settings.seed = first_seed + drawn;
            Fleet long_ships = machine_fleet(settings).value();
            long_ships.resize(long_ships.size() - submarines);
            auto& [ships, times] = layouts[cells_within(0, long_ships)];
            ships = long_ships;
            ++times;
        }
        for (const auto& [cells, layout] : layouts) {
            const Cells open = ~cells_within(1, layout.first);
            const double weight = layout.second / ways_to_scatter(submarines, open);
            guesses_.push_back({layout.first, open, submarines, weight});
        }
    }

    std::size_t layouts_seen() const { return guesses_.size(); }

    int misses_against(const Fleet& fleet) const {
        Sea sea(size, fleet);
        std::vector<Guess> guesses = guesses_;
        while (!sea.is_defeated()) {
            const Cell cell = aim(sea.chart(), guesses);
            const CellState result = sea.take_shot(cell);
            const Cells unexplored = unexplored_in(sea.chart());
            const auto is_wrong = [&](const Guess& guess) {
                if (!guess.open[index(cell)]) return answer(guess, cell, unexplored) != result;
                return result == CellState::hit;
            };
            guesses.erase(std::remove_if(guesses.begin(), guesses.end(), is_wrong), guesses.end());
            for (Guess& guess : guesses) {
                if (guess.open[index(cell)] && result == CellState::sunk) --guess.scattered;
                guess.open &= unexplored;
            }
        }
        return sea.shots_taken() - sea.hits_taken();
    }

private:
    using Cells = std::bitset<100>;
    static constexpr Size size = {10, 10};
    static constexpr int submarines = 4;

    // The long ships in known places, and `scattered` submarines anywhere in the `open` cells.
    struct Guess {
        Fleet ships;
        Cells open;
        int scattered;
        double weight;  // of each way to scatter them
    };

    static int index(Cell cell) { return cell.row * size.columns + cell.column; }

    static Cells cells_within(int reach, const Fleet& fleet) {
        Cells cells;
        for (const Ship& ship : fleet) {
            for (const Cell cell : size.around(cells_of(ship), reach)) cells.set(index(cell));
        }
        return cells;
    }

    static Cells unexplored_in(const Chart& chart) {
        Cells cells;
        for (const Cell cell : size.cells()) {
            cells[index(cell)] = chart.states()[cell] == CellState::unexplored;
        }
        return cells;
    }

    // An estimate: the binomial coefficient, less the tenth of all pairs of cells that touch.
    static double ways_to_scatter(int count, const Cells& open) {
        double ways = count < 0 ? 0 : 1;
        for (int placed = 0; placed < count; ++placed) {
            ways *= (static_cast<double>(open.count()) - placed) / (placed + 1);
            ways *= 1 - 0.1 * placed;
        }
        return ways;
    }

    // What the known ships of a guess would have answered to the last shot.
    static CellState answer(const Guess& guess, Cell shot, const Cells& unexplored) {
        for (const Ship& ship : guess.ships) {
            if (!cells_of(ship).contains(shot)) continue;
            return (cells_within(0, {ship}) & unexplored).any() ? CellState::hit : CellState::sunk;
        }
        return CellState::water;
    }

    static Cell aim(const Chart& chart, const std::vector<Guess>& guesses) {
        // The ordinary density decides between equal cells, and when no guess is left.
        Grid<double> chance = ship_density(chart);
        for (const Cell cell : size.cells()) chance[cell] *= 1e-12;
        for (const Guess& guess : guesses) {
            const double weight = guess.weight * ways_to_scatter(guess.scattered, guess.open);
            for (const Ship& ship : guess.ships) {
                for (const Cell cell : cells_of(ship)) chance[cell] += weight;
            }
            if (guess.scattered <= 0 || guess.open.none()) continue;
            const double share = weight * guess.scattered / static_cast<double>(guess.open.count());
            for (const Cell cell : size.cells()) {
                if (guess.open[index(cell)]) chance[cell] += share;
            }
        }
        const std::vector<Cell> cells = chart.states().find(size.cells(), CellState::unexplored);
        return *std::max_element(cells.begin(), cells.end(),
                                 [&](Cell a, Cell b) { return chance[a] < chance[b]; });
    }

    std::vector<Guess> guesses_;
};

}  // namespace barquitos::battleship

#include "mines/solver/counting.hpp"

#include <map>
#include <string>

namespace barquitos {
namespace {

// A count for each number of mines laid so far, from `fewest` up.
struct ByMines {
    int fewest = 0;
    std::vector<BigCount> counts;

    int end() const { return fewest + static_cast<int>(counts.size()); }
    BigCount& operator[](int mines) { return counts[mines - fewest]; }
    BigCount operator[](int mines) const { return counts[mines - fewest]; }

    void widen(int from, int to) {
        if (counts.empty()) fewest = from;
        counts.insert(counts.begin(), std::max(fewest - from, 0), BigCount());
        fewest = std::min(fewest, from);
        counts.resize(std::max(end(), to) - fewest);
    }
};

// Putting `mines` in a box leads from a state before it to a state after it.
struct Filling {
    std::size_t from;
    std::size_t to;
    int mines;
};

// The ways to reach each state before a box, and the ways to fill that box.
struct Layer {
    std::vector<ByMines> reached;
    std::vector<Filling> fillings;
};

// A state is a string with a slot for each half-filled clue: the mines laid around it so far.
struct Demand {
    std::size_t slot;
    int missing;
    int room_later;  // the clue's cells in the boxes after this one
};

// The ways to choose 0, 1, ... `most` of `cells` cells.
std::vector<BigCount> binomials(std::size_t cells, int most) {
    std::vector<BigCount> row = {BigCount(1)};
    for (int chosen = 0; chosen < most; ++chosen) {
        row.push_back(row.back() *
                      BigCount(std::max(static_cast<double>(cells) - chosen, 0.0) / (chosen + 1)));
    }
    return row;
}

// For each box, what its clues ask of it. A finished clue's slot is used again.
std::vector<std::vector<Demand>> demands_of(const Frontier& frontier, std::size_t& slot_count) {
    std::vector<int> room(frontier.missing.size());
    for (const Box& box : frontier.boxes) {
        for (const int clue : box.clues) room[clue] += static_cast<int>(box.cells.size());
    }
    std::vector<int> holders;
    std::vector<std::vector<Demand>> demands;
    for (const Box& box : frontier.boxes) {
        demands.emplace_back();
        for (const int clue : box.clues) {
            auto slot = std::find(holders.begin(), holders.end(), clue);
            if (slot == holders.end()) {
                slot = std::find_if(holders.begin(), holders.end(),
                                    [&](int holder) { return room[holder] == 0; });
            }
            if (slot == holders.end()) slot = holders.insert(slot, clue);
            *slot = clue;
            room[clue] -= static_cast<int>(box.cells.size());
            demands.back().push_back({static_cast<std::size_t>(slot - holders.begin()),
                                      frontier.missing[clue], room[clue]});
        }
    }
    slot_count = holders.size();
    return demands;
}

// Nothing if a clue would get too many mines, or could no longer get enough.
std::optional<std::string> state_after(std::string state, const std::vector<Demand>& demands,
                                       int mines) {
    for (const Demand& demand : demands) {
        const int laid = state[demand.slot] + mines;
        if (laid > demand.missing || laid + demand.room_later < demand.missing) return std::nullopt;
        state[demand.slot] = static_cast<char>(demand.room_later > 0 ? laid : 0);
    }
    return state;
}

// A layer for each box and one after the last. None at all if the steps run out.
std::vector<Layer> count_forwards(const Frontier& frontier, int& steps) {
    std::size_t slot_count = 0;
    const std::vector<std::vector<Demand>> demands = demands_of(frontier, slot_count);
    std::vector<Layer> layers(frontier.boxes.size() + 1);
    layers[0].reached = {{0, {BigCount(1)}}};
    std::map<std::string, std::size_t> states = {{std::string(slot_count, 0), 0}};
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        const int cells = static_cast<int>(frontier.boxes[box].cells.size());
        const std::vector<BigCount> ways = binomials(cells, cells);
        std::map<std::string, std::size_t> next_states;
        for (const auto& [state, from] : states) {
            const ByMines& before = layers[box].reached[from];
            for (int mines = 0; mines <= cells; ++mines) {
                steps -= 8 + static_cast<int>(before.counts.size() + slot_count / 8);
                if (steps < 0) return {};
                const std::optional<std::string> next = state_after(state, demands[box], mines);
                if (!next) continue;
                const std::size_t to =
                    next_states.try_emplace(*next, next_states.size()).first->second;
                layers[box].fillings.push_back({from, to, mines});
                layers[box + 1].reached.resize(next_states.size());
                ByMines& after = layers[box + 1].reached[to];
                after.widen(before.fewest + mines, before.end() + mines);
                for (int laid = before.fewest; laid < before.end(); ++laid) {
                    after[laid + mines] += before[laid] * ways[mines];
                }
            }
        }
        states = std::move(next_states);
    }
    return layers;
}

// Sums, over layouts, the cells of some set that are mines and those that are not.
struct Tally {
    BigCount mines;
    BigCount others;

    void add(BigCount layouts, int mine_count, std::size_t cells) {
        if (layouts.is_zero()) return;
        mines += layouts * BigCount(mine_count);
        others += layouts * BigCount(static_cast<double>(cells) - mine_count);
    }

    double chance() const {
        if (mines.is_zero() || others.is_zero()) return mines.is_zero() ? 0 : 1;
        return std::clamp(mines / (mines + others), 1e-15, 1 - 1e-15);
    }
};

// The ways to finish after the last box: the other mines lie anywhere outside.
ByMines count_outside(const Frontier& frontier, const ByMines& reached, Odds& odds) {
    const std::vector<BigCount> ways = binomials(frontier.outside.size(), frontier.mine_count);
    ByMines finishes;
    finishes.widen(reached.fewest, reached.end());
    Tally tally;
    for (int laid = reached.fewest; laid < std::min(reached.end(), frontier.mine_count + 1);
         ++laid) {
        finishes[laid] = ways[frontier.mine_count - laid];
        odds.layouts += reached[laid] * finishes[laid];
        tally.add(reached[laid] * finishes[laid], frontier.mine_count - laid,
                  frontier.outside.size());
    }
    odds.outside = tally.chance();
    return finishes;
}

// Turns the ways to finish from after a box into those from before it, and gives its chance.
double count_backwards(const Layer& layer, std::size_t cells, std::vector<ByMines>& finishes) {
    const std::vector<BigCount> ways = binomials(cells, static_cast<int>(cells));
    std::vector<ByMines> earlier(layer.reached.size());
    for (std::size_t state = 0; state < earlier.size(); ++state) {
        earlier[state].widen(layer.reached[state].fewest, layer.reached[state].end());
    }
    Tally tally;
    for (const Filling& filling : layer.fillings) {
        const ByMines& reached = layer.reached[filling.from];
        BigCount layouts;
        for (int laid = reached.fewest; laid < reached.end(); ++laid) {
            const BigCount onwards =
                ways[filling.mines] * finishes[filling.to][laid + filling.mines];
            earlier[filling.from][laid] += onwards;
            layouts += reached[laid] * onwards;
        }
        tally.add(layouts, filling.mines, cells);
    }
    finishes = std::move(earlier);
    return tally.chance();
}

}  // namespace

std::optional<Odds> count_layouts(const Frontier& frontier, int& steps) {
    const std::vector<Layer> layers = count_forwards(frontier, steps);
    if (layers.empty()) return std::nullopt;
    Odds odds = {{}, std::vector<double>(frontier.boxes.size()), 0};
    if (layers.back().reached.empty()) return odds;
    std::vector<ByMines> finishes = {count_outside(frontier, layers.back().reached[0], odds)};
    for (std::size_t box = frontier.boxes.size(); box-- > 0;) {
        odds.in_box[box] = count_backwards(layers[box], frontier.boxes[box].cells.size(), finishes);
    }
    return odds;
}

}  // namespace barquitos

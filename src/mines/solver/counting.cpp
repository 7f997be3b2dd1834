#include "mines/solver/counting.hpp"

#include <map>
#include <string>

namespace barquitos::mines {
namespace {

// A count for each number of mines laid so far, from `min_mines` up.
struct CountsByMines {
    int min_mines = 0;
    std::vector<BigCount> counts;

    int end() const { return min_mines + static_cast<int>(counts.size()); }
    BigCount& operator[](int mines) { return counts[mines - min_mines]; }
    BigCount operator[](int mines) const { return counts[mines - min_mines]; }

    void widen(int from, int to) {
        if (counts.empty()) min_mines = from;
        counts.insert(counts.begin(), std::max(min_mines - from, 0), BigCount());
        min_mines = std::min(min_mines, from);
        counts.resize(std::max(end(), to) - min_mines);
    }

    // Adds the counts `before`, each carried on in `ways` ways with `mines` more.
    void add_shifted(const CountsByMines& before, int mines, BigCount ways) {
        widen(before.min_mines + mines, before.end() + mines);
        for (int laid = before.min_mines; laid < before.end(); ++laid) {
            (*this)[laid + mines] += before[laid] * ways;
        }
    }
};

// Putting `mines` in a box leads from a state before it to a state after it.
struct Transition {
    std::size_t from;
    std::size_t to;
    int mines;
};

// The ways to reach each state before a box, and the ways to fill that box.
struct Layer {
    std::vector<CountsByMines> reached;
    std::vector<Transition> transitions;
};

// A slot for each half-filled clue: the mines laid around it so far. Short strings need no heap.
using State = std::string;

// What a clue asks of one of its boxes.
struct Constraint {
    std::size_t slot;
    int missing;
    int room_later;  // the clue's cells in the boxes after this one
};

// The ways to choose 0, 1, ... `max` of `cells` cells.
std::vector<BigCount> binomials(std::size_t cells, int max) {
    std::vector<BigCount> row = {BigCount(1)};
    for (int chosen = 0; chosen < max; ++chosen) {
        row.push_back(row.back() *
                      BigCount(std::max(static_cast<double>(cells) - chosen, 0.0) / (chosen + 1)));
    }
    return row;
}

// The clue's own slot, or else a finished clue's, or else a new one.
std::size_t slot_for(int clue, std::vector<int>& clue_in_slot, const std::vector<int>& room) {
    auto slot = std::find(clue_in_slot.begin(), clue_in_slot.end(), clue);
    if (slot == clue_in_slot.end()) {
        slot = std::find_if(clue_in_slot.begin(), slot, [&](int old) { return room[old] == 0; });
    }
    if (slot == clue_in_slot.end()) slot = clue_in_slot.insert(slot, clue);
    *slot = clue;
    return static_cast<std::size_t>(slot - clue_in_slot.begin());
}

struct Schedule {
    std::vector<std::vector<Constraint>> constraints;  // for each box
    std::size_t slot_count;
};

Schedule schedule_of(const Frontier& frontier) {
    std::vector<int> room(frontier.missing.size());  // each clue's cells in the boxes to come
    for (const Box& box : frontier.boxes) {
        for (const int clue : box.clues) room[clue] += static_cast<int>(box.cells.size());
    }
    std::vector<int> clue_in_slot;
    std::vector<std::vector<Constraint>> constraints;
    for (const Box& box : frontier.boxes) {
        constraints.emplace_back();
        for (const int clue : box.clues) {
            const std::size_t slot = slot_for(clue, clue_in_slot, room);
            room[clue] -= static_cast<int>(box.cells.size());
            constraints.back().push_back({slot, frontier.missing[clue], room[clue]});
        }
    }
    return {std::move(constraints), clue_in_slot.size()};
}

// Nothing if a clue would get too many mines, or could no longer get enough.
std::optional<State> state_after(State state, const std::vector<Constraint>& constraints,
                                 int mines) {
    for (const Constraint& constraint : constraints) {
        const int laid = state[constraint.slot] + mines;
        if (laid > constraint.missing || laid + constraint.room_later < constraint.missing) {
            return std::nullopt;
        }
        state[constraint.slot] = static_cast<char>(constraint.room_later > 0 ? laid : 0);
    }
    return state;
}

// A layer for each box and one after the last. None at all if the steps run out.
std::vector<Layer> count_forwards(const Frontier& frontier, int& steps) {
    const auto [constraints, slot_count] = schedule_of(frontier);
    std::vector<Layer> layers(frontier.boxes.size() + 1);
    layers[0].reached = {{0, {BigCount(1)}}};
    std::map<State, std::size_t> states = {{State(slot_count, 0), 0}};
    for (std::size_t box = 0; box < frontier.boxes.size(); ++box) {
        const int cells = static_cast<int>(frontier.boxes[box].cells.size());
        const std::vector<BigCount> ways = binomials(cells, cells);
        std::map<State, std::size_t> next_states;
        for (const auto& [state, from] : states) {
            const CountsByMines& before = layers[box].reached[from];
            for (int mines = 0; mines <= cells; ++mines) {
                steps -= 8 + static_cast<int>(before.counts.size() + slot_count / 8);
                if (steps < 0) return {};
                const std::optional<State> next = state_after(state, constraints[box], mines);
                if (!next) continue;
                const std::size_t to =
                    next_states.try_emplace(*next, next_states.size()).first->second;
                layers[box].transitions.push_back({from, to, mines});
                layers[box + 1].reached.resize(next_states.size());
                layers[box + 1].reached[to].add_shifted(before, mines, ways[mines]);
            }
        }
        states = std::move(next_states);
    }
    return layers;
}

// Sums, over layouts, the cells of some set that are mines and those that are not.
struct MineShare {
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
CountsByMines count_outside(const Frontier& frontier, const CountsByMines& reached, Odds& odds) {
    const std::vector<BigCount> ways = binomials(frontier.outside.size(), frontier.mine_count);
    CountsByMines finishes;
    finishes.widen(reached.min_mines, reached.end());
    MineShare share;
    for (int laid = reached.min_mines; laid < std::min(reached.end(), frontier.mine_count + 1);
         ++laid) {
        finishes[laid] = ways[frontier.mine_count - laid];
        odds.layouts += reached[laid] * finishes[laid];
        share.add(reached[laid] * finishes[laid], frontier.mine_count - laid,
                  frontier.outside.size());
    }
    odds.outside = share.chance();
    return finishes;
}

// Turns the ways to finish from after a box into those from before it, and gives its chance.
double count_backwards(const Layer& layer, std::size_t cells,
                       std::vector<CountsByMines>& finishes) {
    const std::vector<BigCount> ways = binomials(cells, static_cast<int>(cells));
    std::vector<CountsByMines> earlier(layer.reached.size());
    for (std::size_t state = 0; state < earlier.size(); ++state) {
        earlier[state].widen(layer.reached[state].min_mines, layer.reached[state].end());
    }
    MineShare share;
    for (const Transition& transition : layer.transitions) {
        const CountsByMines& reached = layer.reached[transition.from];
        BigCount layouts;
        for (int laid = reached.min_mines; laid < reached.end(); ++laid) {
            const BigCount onwards =
                ways[transition.mines] * finishes[transition.to][laid + transition.mines];
            earlier[transition.from][laid] += onwards;
            layouts += reached[laid] * onwards;
        }
        share.add(layouts, transition.mines, cells);
    }
    finishes = std::move(earlier);
    return share.chance();
}

}  // namespace

std::optional<Odds> count_layouts(const Frontier& frontier, int& steps) {
    const std::vector<Layer> layers = count_forwards(frontier, steps);
    if (layers.empty()) return std::nullopt;
    Odds odds = {{}, std::vector<double>(frontier.boxes.size()), 0};
    if (layers.back().reached.empty()) return odds;
    std::vector<CountsByMines> finishes = {count_outside(frontier, layers.back().reached[0], odds)};
    for (std::size_t box = frontier.boxes.size(); box-- > 0;) {
        odds.in_box[box] = count_backwards(layers[box], frontier.boxes[box].cells.size(), finishes);
    }
    return odds;
}

}  // namespace barquitos::mines

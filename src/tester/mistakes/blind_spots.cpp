// This file infers which ships a program overlooks or miscounts, from answers that are larger than
// the distance to those ships. What it infers must also predict the answers that were held out.
#include <map>
#include <set>

#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos::tester {
namespace {

// There must be more wrong answers than this per blind spot, or the spots could just fit noise.
constexpr std::size_t answers_for_a_spot = 3;
// The test cases put a ship at every offset within this many cells of a shot.
constexpr int tried_reach = 3;

struct Sighting {
    bool operator<(const Sighting& other) const {
        return std::tie(shot.row, shot.column, ship.row, ship.column) <
               std::tie(other.shot.row, other.shot.column, other.ship.row, other.ship.column);
    }

    Cell shot;
    Cell ship;
};
using Sightings = std::set<Sighting>;

// Returns which of 16 directions the offset lies in, as an offset at distance 2 in that direction.
// For example, {0, 5} gives {0, 2}, and {-4, 1} gives {-2, 1}.
Offset direction_of(Offset offset) {
    const int distance = distance_between({0, 0}, offset);
    const auto scaled = [&](int steps) {
        return std::clamp(steps, -1, 1) * (std::abs(steps) == distance ? 2 : 1);
    };
    return {scaled(offset.row), scaled(offset.column)};
}

// A ship may be hidden when the search square crosses an edge, when it touches the edge, or when
// the ship is on the edge. `past_edge` is first so that it wins ties, since it hides fewest ships.
enum class Reach { past_edge, to_edge, ship_on_edge };

// The next four structs are the kinds of blind spot. Each says which ships it hides.
struct RowOrColumn {
    bool hides(Sighting one) const { return (is_row ? one.ship.row : one.ship.column) == index; }
    std::string name() const {
        return is_row ? std::string{row_letter(index)} : std::to_string(index + 1);
    }

    bool is_row;
    int index;
};

// This hides every ship in one direction from the shot, however far away it is.
struct Direction {
    bool hides(Sighting one) const { return direction_of(one.ship - one.shot) == offset; }

    Offset offset;
};

// This hides a ship at one exact offset from the shot.
struct Place {
    bool hides(Sighting one) const { return one.ship - one.shot == offset; }

    Offset offset;
};

// This hides the ships in one direction, but only when the search meets an edge of the board.
struct AtEdge {
    bool hides(Sighting one) const {
        if (!direction.hides(one)) return false;
        if (reach == Reach::ship_on_edge) return side->steps_to_edge(one.ship) == 0;
        return distance_between(one.shot, one.ship) >=
               side->steps_to_edge(one.shot) + (reach == Reach::past_edge ? 1 : 0);
    }

    Reach reach;
    const Side* side;
    Direction direction;
};

// A program may never see a hidden ship, or see it one step late.
enum class Seen { never, late };

// Returns the ship cell at the answered distance, if there is exactly one. A hit gives nothing,
// since the program may test for hits separately from its search.
std::optional<Cell> only_explanation(const Observation& one, const Measure& measure) {
    const Cells& ships = *one.ships;
    const auto is_there = [&](Cell ship) { return measure(one.shot, ship) == one.answered; };
    if (one.right == 0 || std::count_if(ships.begin(), ships.end(), is_there) != 1) {
        return std::nullopt;
    }
    return *find_if(ships, is_there);
}

Sightings surely_seen(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        const std::optional<Cell> ship =
            only_explanation(one, [](Cell a, Cell b) { return distance_between(a, b); });
        if (ship && !one.is_wrong() && !one.is_held_out) sightings.insert({one.shot, *ship});
    }
    return sightings;
}

// A ship nearer than the answer was overlooked. Too small an answer means that all of them were.
Sightings surely_overlooked(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        if (one.is_held_out) continue;
        for (const Cell ship : *one.ships) {
            if (distance_between(one.shot, ship) < one.answered || one.answered < one.right) {
                sightings.insert({one.shot, ship});
            }
        }
    }
    return sightings;
}

template <typename Spot>
bool any_hides(const std::vector<Spot>& spots, Sighting one) {
    return any_of(spots, [&](const Spot& spot) { return spot.hides(one); });
}

// Returns a few spots that hide every overlooked ship and no seen one, by greedy set cover.
template <typename Spot>
std::vector<Spot> cover(std::vector<Spot> spots, const Observations& seen) {
    for (const Sighting one : surely_seen(seen)) {
        erase_where(spots, [&](const Spot& spot) { return spot.hides(one); });
    }
    const Sightings overlooked = surely_overlooked(seen);
    std::vector<Sighting> left(overlooked.begin(), overlooked.end());
    if (!all_of(left, [&](Sighting one) { return any_hides(spots, one); })) return {};
    std::vector<Spot> chosen;
    while (!left.empty()) {
        std::vector<std::ptrdiff_t> counts;
        counts.reserve(spots.size());
        for (const Spot& spot : spots) {
            counts.push_back(std::count_if(left.begin(), left.end(),
                                           [&](Sighting one) { return spot.hides(one); }));
        }
        chosen.push_back(spots[std::max_element(counts.begin(), counts.end()) - counts.begin()]);
        erase_where(left, [&](Sighting one) { return chosen.back().hides(one); });
    }
    return chosen;
}

// Returns the spots that explain every answer, or an empty list if none do.
template <typename Spot>
std::vector<Spot> learnt(const std::vector<Spot>& candidates, const Observations& seen,
                         Seen when = Seen::never) {
    const std::vector<Spot> spots = cover(candidates, seen);
    const std::size_t needed = answers_for_a_spot * spots.size();
    if (spots.empty() || needed >= seen.size() || !seen[needed].is_wrong()) return {};
    const bool holds = measures_by(seen, [&](Cell shot, Cell ship) {
        if (!any_hides(spots, {shot, ship})) return distance_between(shot, ship);
        return when == Seen::late ? distance_between(shot, ship) + 1 : out_of_sight;
    });
    return holds ? spots : std::vector<Spot>();
}

using Offsets = std::function<bool(Offset)>;

// Returns the side of the shot, such as the top, that is hidden. Its diagonals may be hidden too.
std::optional<Message> side_with(const Offsets& is_hidden) {
    const Area square = offsets_within(tried_reach);
    for (const Side& side : sides) {
        const auto fits = [&](Offset offset) {
            const int across = std::abs(side.outward.row == 0 ? offset.row : offset.column);
            return side.steps_outward(offset) == across ||
                   (side.steps_outward(offset) > across) == is_hidden(offset);
        };
        if (all_of(square, fits)) return side.name;
    }
    return std::nullopt;
}

std::optional<Finding> blind_direction(const Offsets& is_hidden) {
    const std::optional<Message> side = side_with(is_hidden);
    const auto mark = [&](Offset offset) { return is_hidden(offset) ? '?' : '.'; };
    if (!marks_some_directions(mark, tried_reach)) return std::nullopt;
    return Finding(kinds::blind_direction,
                   {side.value_or(kinds::a_part), around_the_shot(side ? 2 : tried_reach, mark)});
}

std::optional<Finding> straight_lines(const Observations& seen) {
    const auto looks_along = [&](bool diagonals) {
        return measures_by(seen, [&](Cell shot, Cell ship) {
            const auto [down, across] = ship - shot;
            const bool is_in_line =
                down == 0 || across == 0 || (diagonals && std::abs(down) == std::abs(across));
            return is_in_line ? distance_between(shot, ship) : out_of_sight;
        });
    };
    if (looks_along(true)) return Finding(kinds::straight_lines, {kinds::with_diagonals});
    if (looks_along(false)) return Finding(kinds::straight_lines, {kinds::without_diagonals});
    return std::nullopt;
}

std::optional<Finding> blind_lines(const Observations& seen) {
    std::vector<RowOrColumn> lines;
    for (const bool is_row : {true, false}) {
        for (int index = 0; index < board_size; ++index) lines.push_back({is_row, index});
    }
    const std::vector<RowOrColumn> hidden = learnt(lines, seen);
    std::vector<Phrase> names;
    for (const RowOrColumn& line : lines) {
        const auto is_same = [&](const RowOrColumn& other) { return other.name() == line.name(); };
        if (any_of(hidden, is_same)) {
            names.push_back({line.is_row ? kinds::in_row : kinds::in_column, {line.name()}});
        }
    }
    if (names.empty()) return std::nullopt;
    return Finding(kinds::blind_cells, {names});
}

// `Spot` is Direction or Place.
template <typename Spot, Seen when>
std::optional<Finding> blind_around_the_shot(const Observations& seen) {
    std::vector<Spot> candidates;
    for (const Offset offset : offsets_within(board_size - 1)) candidates.push_back({offset});
    const std::vector<Spot> hidden = learnt(candidates, seen, when);
    return blind_direction([&](Offset offset) { return any_hides(hidden, {{0, 0}, offset}); });
}

std::optional<Finding> blind_at_edge(const Observations& seen) {
    std::vector<AtEdge> candidates;
    for (const Reach reach : {Reach::past_edge, Reach::to_edge, Reach::ship_on_edge}) {
        for (const Side& side : sides) {
            for (const Offset direction : offsets_within(2)) {
                candidates.push_back({reach, &side, {direction}});
            }
        }
    }
    const std::vector<AtEdge> hidden = learnt(candidates, seen);
    std::vector<Phrase> edges;
    for (const Side& side : sides) {
        const auto is_there = [&](const AtEdge& spot) { return spot.side == &side; };
        if (any_of(hidden, is_there)) edges.push_back({side.name});
    }
    if (edges.empty()) return std::nullopt;
    return Finding(kinds::blind_at_edge, {edges});
}

}  // namespace

std::optional<Finding> blind_spots(const Observations& seen) {
    return first_found(
        std::array{straight_lines, blind_lines, blind_around_the_shot<Direction, Seen::never>,
                   blind_around_the_shot<Place, Seen::never>, blind_at_edge,
                   blind_around_the_shot<Direction, Seen::late>},
        seen);
}

// This infers the distance that a program gives to a ship at each offset. That is at least any
// answer given while a ship is there, so the largest such answer is the estimate. The estimate is
// known to be exact only if some answer can be explained by that ship alone.
std::optional<Finding> uneven_measure(const Observations& seen) {
    struct Steps {
        int count = 0;
        bool is_exact = false;
    };
    std::map<std::pair<int, int>, Steps> known;
    const auto steps = [&](Offset offset) -> Steps& { return known[{offset.row, offset.column}]; };
    for (const Observation& one : seen) {
        for (const Cell ship : *one.ships) {
            // Held-out answers test only the offsets within 2, since the picture shows no others.
            if (one.is_held_out && distance_between(one.shot, ship) <= 2) continue;
            int& count = steps(ship - one.shot).count;
            count = std::max(count, one.answered);
        }
    }
    const Measure measure = [&](Cell shot, Cell ship) { return steps(ship - shot).count; };
    if (!measures_by(seen, measure)) return std::nullopt;
    for (const Observation& one : seen) {
        if (const std::optional<Cell> ship = only_explanation(one, measure)) {
            steps(*ship - one.shot).is_exact = true;
        }
    }
    const auto mark = [&](Offset offset) {
        const int excess = steps(offset).count - distance_between({0, 0}, offset);
        if (excess > 0) return '+';
        return excess < 0 && steps(offset).is_exact ? '-' : '.';
    };
    if (!marks_some_directions(mark, 2)) return std::nullopt;
    return Finding(kinds::uneven_measure, {around_the_shot(2, mark)});
}

}  // namespace barquitos::tester

// Learns which ships a program overlooks, from the answers that reach past them.
#include <set>

#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// Each blind spot must rest on more wrong answers than this, or it could be fitted to noise.
constexpr std::size_t answers_for_a_spot = 3;
// The cases try every offset within so many cells of a shot.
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

// A rule for the ships that a program does not see. Just one of its other fields says which it is.
struct BlindSpot {
    std::function<bool(Sighting)> hides;
    std::string line = {};  // a row's letter or a column's number
    std::optional<Offset> offset = {};
    const Side* edge = nullptr;
};
using BlindSpots = std::vector<BlindSpot>;

BlindSpots line_spots() {
    BlindSpots spots;
    for (int row = 0; row < board_size; ++row) {
        spots.push_back({[row](Sighting one) { return one.ship.row == row; }, {row_letter(row)}});
    }
    for (int column = 0; column < board_size; ++column) {
        spots.push_back({[column](Sighting one) { return one.ship.column == column; },
                         std::to_string(column + 1)});
    }
    return spots;
}

BlindSpots offset_spots() {
    BlindSpots spots;
    for (const Offset offset : offsets_within(board_size - 1)) {
        spots.push_back(
            {[offset](Sighting one) { return one.shot + offset == one.ship; }, "", offset});
    }
    return spots;
}

// One of sixteen directions, as the offset at distance 2 that lies in it.
Offset direction_of(Offset offset) {
    const int distance = distance_between({0, 0}, offset);
    const auto scaled = [&](int steps) {
        return std::clamp(steps, -1, 1) * (std::abs(steps) == distance ? 2 : 1);
    };
    return {scaled(offset.row), scaled(offset.column)};
}

// The ship lies in one direction, on a square around the shot that passes an edge or just reaches
// it. Passing comes first, so that it wins a tie: it claims less.
BlindSpots edge_spots() {
    BlindSpots spots;
    for (const int steps_past : {1, 0}) {
        for (const Side& side : sides) {
            for (const Offset direction : offsets_within(2)) {
                const auto hides = [=](Sighting one) {
                    return distance_between(one.shot, one.ship) >=
                               side.steps_to_edge(one.shot) + steps_past &&
                           direction_of(one.ship - one.shot) == direction;
                };
                spots.push_back({hides, "", std::nullopt, &side});
            }
        }
    }
    return spots;
}

// No other ship is at the distance answered. A hit shows nothing, since it may be tested apart.
Sightings surely_seen(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        const Cells& ships = *one.ships;
        const auto is_there = [&](Cell ship) {
            return distance_between(one.shot, ship) == one.answered;
        };
        if (one.answered == 0 || std::count_if(ships.begin(), ships.end(), is_there) != 1) continue;
        sightings.insert({one.shot, *std::find_if(ships.begin(), ships.end(), is_there)});
    }
    return sightings;
}

// An answer that is too small can only be the one for finding no ship.
Sightings surely_overlooked(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        for (const Cell ship : *one.ships) {
            if (distance_between(one.shot, ship) < one.answered || one.answered < one.right)
                sightings.insert({one.shot, ship});
        }
    }
    return sightings;
}

// Greedy set cover: few of the spots that hide all the overlooked ships, and none of the seen ones.
BlindSpots cover(BlindSpots spots, const Sightings& overlooked, const Sightings& seen) {
    const auto is_refuted = [&](const BlindSpot& spot) {
        return std::any_of(seen.begin(), seen.end(), spot.hides);
    };
    spots.erase(std::remove_if(spots.begin(), spots.end(), is_refuted), spots.end());
    BlindSpots chosen;
    for (std::vector<Sighting> left(overlooked.begin(), overlooked.end()); !left.empty();) {
        std::vector<std::ptrdiff_t> counts;
        for (const BlindSpot& spot : spots)
            counts.push_back(std::count_if(left.begin(), left.end(), spot.hides));
        const auto best = std::max_element(counts.begin(), counts.end());
        if (best == counts.end() || *best == 0) break;
        chosen.push_back(spots[best - counts.begin()]);
        left.erase(std::remove_if(left.begin(), left.end(), chosen.back().hides), left.end());
    }
    return chosen;
}

bool has_offset(const BlindSpots& spots, Offset offset) {
    return std::any_of(spots.begin(), spots.end(),
                       [&](const BlindSpot& spot) { return spot.offset == offset; });
}

// The program reckons a hidden ship to be `delay` steps further away, or does not see it at all.
bool are_proved(const BlindSpots& spots, const Observations& seen, std::optional<int> delay) {
    const std::size_t needed = answers_for_a_spot * spots.size();
    if (spots.size() == 1 && has_offset(spots, {0, 0})) return false;  // a mistake about hits
    if (spots.empty() || needed >= seen.size() || !seen[needed].is_wrong()) return false;
    return measures_by(seen, [&](Cell shot, Cell ship) {
        const auto hides = [&](const BlindSpot& spot) { return spot.hides({shot, ship}); };
        if (std::none_of(spots.begin(), spots.end(), hides)) return distance_between(shot, ship);
        return delay ? distance_between(shot, ship) + *delay : unseen;
    });
}

// The side of the squares around the shot that the offsets fill, with or without its corners.
std::optional<Message> side_with(const BlindSpots& spots) {
    const Area square = offsets_within(tried_reach);
    for (const Side& side : sides) {
        const auto fits = [&](Offset offset) {
            const int across = std::abs(side.outward.row == 0 ? offset.row : offset.column);
            return side.steps_outward(offset) == across ||
                   (side.steps_outward(offset) > across) == has_offset(spots, offset);
        };
        if (std::all_of(square.begin(), square.end(), fits)) return side.name;
    }
    return std::nullopt;
}

// The picture reaches no further than the cases do, unless it would then be empty.
Finding blind_direction(const BlindSpots& spots, const Message& how) {
    const std::optional<Message> side = side_with(spots);
    int reach = board_size;
    for (const BlindSpot& spot : spots)
        reach = std::min(reach, distance_between({0, 0}, *spot.offset));
    reach = side ? 2 : std::max(reach, tried_reach);
    std::string picture;
    for (const Offset offset : offsets_within(reach)) {
        const char mark = has_offset(spots, offset) ? '?' : '.';
        picture += offset.column == -reach ? "  " : " ";
        picture += offset == Offset{0, 0} ? 'o' : mark;
        if (offset.column == reach) picture += '\n';
    }
    return Finding(kinds::blind_direction, {how, picture, side.value_or(kinds::a_part)});
}

Finding finding_for(const BlindSpots& spots) {
    if (spots[0].offset) return blind_direction(spots, kinds::never_sees);
    Words lines;
    for (const BlindSpot& line : line_spots()) {
        const auto is_same = [&](const BlindSpot& spot) { return spot.line == line.line; };
        if (std::any_of(spots.begin(), spots.end(), is_same)) lines.push_back(line.line);
    }
    if (!lines.empty()) return Finding(kinds::blind_cells, {join(lines, ", ")});
    std::vector<Message> edges;
    for (const Side& side : sides) {
        const auto is_there = [&](const BlindSpot& spot) { return spot.edge == &side; };
        if (std::any_of(spots.begin(), spots.end(), is_there)) edges.push_back(side.name);
    }
    return Finding(kinds::blind_at_edge, {edges});
}

}  // namespace

std::optional<Finding> blind_spots(const Observations& seen) {
    const Sightings overlooked = surely_overlooked(seen);
    const Sightings noticed = surely_seen(seen);
    for (const BlindSpots& family : {line_spots(), offset_spots(), edge_spots()}) {
        const BlindSpots spots = cover(family, overlooked, noticed);
        if (are_proved(spots, seen, std::nullopt)) return finding_for(spots);
    }
    const BlindSpots late = cover(offset_spots(), overlooked, {});
    if (are_proved(late, seen, 1)) return blind_direction(late, kinds::sees_late);
    return std::nullopt;
}

}  // namespace barquitos

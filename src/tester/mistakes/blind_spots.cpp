// Learns which ships a program overlooks or miscounts, from the answers that reach past them.
#include <map>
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

// A rule for the ships that a program does not see. Just one of `line`, `offset` and `edge` is set.
struct BlindSpot {
    std::function<bool(Sighting)> hides;
    std::string line = {};  // a row's letter or a column's number
    std::optional<Offset> offset = {};
    const Side* edge = nullptr;
    bool is_late = false;  // it does see them, but counts one step more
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

BlindSpots offset_spots(bool is_late) {
    BlindSpots spots;
    for (const Offset offset : offsets_within(board_size - 1)) {
        spots.push_back({[offset](Sighting one) { return one.shot + offset == one.ship; }, "",
                         offset, nullptr, is_late});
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

// The square around the shot passes an edge, or just reaches it, or has the ship on that edge.
// Passing comes first, so that it wins a tie: it claims less.
enum class Reach { past_edge, to_edge, ship_on_edge };

bool reaches(Reach reach, const Side& side, Sighting one) {
    if (reach == Reach::ship_on_edge) return side.steps_to_edge(one.ship) == 0;
    return distance_between(one.shot, one.ship) >=
           side.steps_to_edge(one.shot) + (reach == Reach::past_edge ? 1 : 0);
}

BlindSpots edge_spots() {
    BlindSpots spots;
    for (const Reach reach : {Reach::past_edge, Reach::to_edge, Reach::ship_on_edge}) {
        for (const Side& side : sides) {
            for (const Offset direction : offsets_within(2)) {
                const auto hides = [=](Sighting one) {
                    return reaches(reach, side, one) &&
                           direction_of(one.ship - one.shot) == direction;
                };
                spots.push_back({hides, "", std::nullopt, &side});
            }
        }
    }
    return spots;
}

// The only ship that is as far as the answer says. A hit shows nothing, since it may be tested
// apart.
std::optional<Cell> only_explanation(const Observation& one, const Measure& measure) {
    const Cells& ships = *one.ships;
    const auto is_there = [&](Cell ship) { return measure(one.shot, ship) == one.answered; };
    if (one.right == 0 || std::count_if(ships.begin(), ships.end(), is_there) != 1) {
        return std::nullopt;
    }
    return *std::find_if(ships.begin(), ships.end(), is_there);
}

Sightings surely_seen(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        const std::optional<Cell> ship =
            only_explanation(one, [](Cell a, Cell b) { return distance_between(a, b); });
        if (ship && !one.is_wrong()) sightings.insert({one.shot, *ship});
    }
    return sightings;
}

// An answer that is too small can only be the one for finding no ship.
Sightings surely_overlooked(const Observations& seen) {
    Sightings sightings;
    for (const Observation& one : seen) {
        for (const Cell ship : *one.ships) {
            if (distance_between(one.shot, ship) < one.answered || one.answered < one.right) {
                sightings.insert({one.shot, ship});
            }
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
    for (const Sighting one : overlooked) {
        const auto hides = [one](const BlindSpot& spot) { return spot.hides(one); };
        if (std::none_of(spots.begin(), spots.end(), hides)) return {};
    }
    BlindSpots chosen;
    for (std::vector<Sighting> left(overlooked.begin(), overlooked.end()); !left.empty();) {
        std::vector<std::ptrdiff_t> counts;
        for (const BlindSpot& spot : spots) {
            counts.push_back(std::count_if(left.begin(), left.end(), spot.hides));
        }
        chosen.push_back(spots[std::max_element(counts.begin(), counts.end()) - counts.begin()]);
        left.erase(std::remove_if(left.begin(), left.end(), chosen.back().hides), left.end());
    }
    return chosen;
}

bool are_proved(const BlindSpots& spots, const Observations& seen) {
    const std::size_t needed = answers_for_a_spot * spots.size();
    if (spots.empty() || needed >= seen.size() || !seen[needed].is_wrong()) return false;
    return measures_by(seen, [&](Cell shot, Cell ship) {
        int distance = distance_between(shot, ship);
        for (const BlindSpot& spot : spots) {
            if (spot.hides({shot, ship}) && distance != unseen) {
                distance = spot.is_late ? distance + 1 : unseen;
            }
        }
        return distance;
    });
}

bool has_offset(const BlindSpots& spots, Offset offset) {
    return std::any_of(spots.begin(), spots.end(),
                       [&](const BlindSpot& spot) { return spot.offset == offset; });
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

std::string around_the_shot(int reach, const std::function<char(Offset)>& mark) {
    std::string picture;
    for (const Offset offset : offsets_within(reach)) {
        picture += offset.column == -reach ? "  " : " ";
        picture += offset == Offset{0, 0} ? 'o' : mark(offset);
        if (offset.column == reach) picture += '\n';
    }
    return picture;
}

// The picture reaches no further than the cases do, unless it would then be empty.
Finding blind_direction(const BlindSpots& spots) {
    const std::optional<Message> side = side_with(spots);
    int reach = board_size;
    for (const BlindSpot& spot : spots) {
        reach = std::min(reach, distance_between({0, 0}, *spot.offset));
    }
    const std::string picture =
        around_the_shot(side ? 2 : std::max(reach, tried_reach),
                        [&](Offset offset) { return has_offset(spots, offset) ? '?' : '.'; });
    return Finding(kinds::blind_direction, {picture, side.value_or(kinds::a_part)});
}

// One for each family of spots that is among them. The shot's own cell is a matter of hits.
Findings findings_for(const BlindSpots& spots) {
    Words lines;
    for (const BlindSpot& line : line_spots()) {
        const auto is_same = [&](const BlindSpot& spot) { return spot.line == line.line; };
        if (std::any_of(spots.begin(), spots.end(), is_same)) lines.push_back(line.line);
    }
    BlindSpots offsets;
    std::copy_if(spots.begin(), spots.end(), std::back_inserter(offsets),
                 [](const BlindSpot& spot) {
                     return spot.offset && spot.offset != Offset{0, 0};
                 });
    std::vector<Message> edges;
    for (const Side& side : sides) {
        const auto is_there = [&](const BlindSpot& spot) { return spot.edge == &side; };
        if (std::any_of(spots.begin(), spots.end(), is_there)) edges.push_back(side.name);
    }
    Findings found;
    if (!lines.empty()) found.push_back(Finding(kinds::blind_cells, {join(lines, ", ")}));
    if (!offsets.empty()) found.push_back(blind_direction(offsets));
    if (!edges.empty()) found.push_back(Finding(kinds::blind_at_edge, {edges}));
    return found;
}

BlindSpots operator+(BlindSpots spots, const BlindSpots& more) {
    append(spots, more);
    return spots;
}

}  // namespace

// One mistake is likelier than two, so the families are tried alone before they are mixed.
Findings blind_spots(const Observations& seen) {
    const Sightings overlooked = surely_overlooked(seen);
    const Sightings noticed = surely_seen(seen);
    const BlindSpots lines = line_spots();
    const BlindSpots offsets = offset_spots(false);
    const BlindSpots late = offset_spots(true);
    const BlindSpots edges = edge_spots();
    for (const BlindSpots& family :
         {lines, offsets, edges, late, lines + offsets, lines + late, lines + offsets + edges}) {
        const BlindSpots spots = cover(family, overlooked, noticed);
        if (are_proved(spots, seen)) return findings_for(spots);
    }
    return {};
}

// A program counts at least as many steps to a ship as it answers while that ship is there. So the
// largest answer for each offset is its own measure, if it has one. That it counts no more is known
// only where one ship alone explains an answer.
std::optional<Finding> uneven_measure(const Observations& seen) {
    struct Steps {
        int count = 0;
        bool is_exact = false;
    };
    std::map<std::pair<int, int>, Steps> learnt;
    const auto steps = [&](Offset offset) -> Steps& { return learnt[{offset.row, offset.column}]; };
    for (const Observation& one : seen) {
        for (const Cell ship : *one.ships) {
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
    const std::string picture = around_the_shot(2, [&](Offset offset) {
        const int excess = steps(offset).count - distance_between({0, 0}, offset);
        if (excess > 0) return '+';
        return excess < 0 && steps(offset).is_exact ? '-' : '.';
    });
    if (picture.find_first_of("+-") == std::string::npos) return std::nullopt;
    return Finding(kinds::uneven_measure, {picture});
}

}  // namespace barquitos

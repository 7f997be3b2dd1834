// Learns which ships a program overlooks, from the answers that reach past them.
#include <map>
#include <set>

#include "tester/findings/mistake_kinds.hpp"
#include "tester/mistakes/prediction.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

// A property of a ship's cell as seen from a shot, such as being in row 3. Its two numbers mean
// whatever the function that lists the features says.
using Feature = std::pair<int, int>;
using Features = std::set<Feature>;
using FeaturesOf = std::vector<Feature> (*)(Cell shot, Cell ship);

// Those of the ships that were surely seen, because no other is at the distance answered. A hit
// shows nothing, since it may have been tested apart.
Features features_seen(const Observations& seen, FeaturesOf features_of) {
    Features features;
    for (const Observation& one : seen) {
        const Cells& ships = one.record->ships;
        const auto is_there = [&](Cell ship) {
            return distance_between(one.shot, ship) == one.answered;
        };
        if (one.answered == 0 || std::count_if(ships.begin(), ships.end(), is_there) != 1) continue;
        for (const Feature& feature :
             features_of(one.shot, *std::find_if(ships.begin(), ships.end(), is_there))) {
            features.insert(feature);
        }
    }
    return features;
}

// Greedy set cover: few features, none of them `innocent`, such that each overlooked ship has one.
Features features_overlooked(const Observations& seen, FeaturesOf features_of,
                             const Features& innocent) {
    std::set<std::vector<Feature>> overlooked;
    for (auto one = seen.begin(); one != seen.end() && one->is_wrong(); ++one) {
        for (const Cell ship : one->record->ships) {
            // An answer that is too small can only be the one for finding no ship.
            if (distance_between(one->shot, ship) < one->answered || one->answered < one->right) {
                overlooked.insert(features_of(one->shot, ship));
            }
        }
    }
    for (Features blind;;) {
        std::map<Feature, int> counts;
        for (const std::vector<Feature>& ship : overlooked) {
            if (std::any_of(ship.begin(), ship.end(),
                            [&](Feature its) { return blind.count(its) > 0; })) {
                continue;
            }
            for (const Feature& feature : ship) {
                if (innocent.count(feature) == 0) ++counts[feature];
            }
        }
        if (counts.empty()) return blind;
        blind.insert(std::max_element(counts.begin(), counts.end(), [](auto a, auto b) {
                         return a.second < b.second;
                     })->first);
    }
}

// Empty unless they predict every answer. Each must rest on several wrong answers, or it could be
// fitted to noise. A program that `is_late` sees those ships one step further away than they are.
Features blind_features(const Observations& seen, FeaturesOf features_of, bool is_late = false) {
    const Features blind = features_overlooked(
        seen, features_of, is_late ? Features() : features_seen(seen, features_of));
    const auto measure = [&](Cell shot, Cell ship) {
        for (const Feature& feature : features_of(shot, ship)) {
            if (blind.count(feature) > 0) {
                return is_late ? distance_between(shot, ship) + 1 : unseen;
            }
        }
        return distance_between(shot, ship);
    };
    const bool is_supported = 3 * blind.size() < seen.size() && seen[3 * blind.size()].is_wrong();
    return is_supported && measures_by(seen, measure) ? blind : Features();
}

int sign_of(int number) { return std::clamp(number, -1, 1); }

// The side of the squares around the shot that the offsets fill, with or without its corners.
std::optional<Message> side_with(const Features& offsets, int reach) {
    for (std::size_t side = 0; side < side_steps.size(); ++side) {
        const auto fits = [&](Cell cell) {
            const int outward =
                cell.row * side_steps[side].row + cell.column * side_steps[side].column;
            const int across = std::abs(side < 2 ? cell.column : cell.row);
            return outward == across ||
                   (outward > across) == (offsets.count({cell.row, cell.column}) > 0);
        };
        const Area square = {{-reach, -reach}, {reach, reach}};
        if (std::all_of(square.begin(), square.end(), fits)) return kinds::sides[side];
    }
    return std::nullopt;
}

std::string picture_of(const Features& offsets, int reach) {
    std::string picture;
    for (const Cell cell : Area{{-reach, -reach}, {reach, reach}}) {
        const char mark = offsets.count({cell.row, cell.column}) > 0 ? '?' : '.';
        picture += cell.column == -reach ? "  " : " ";
        picture += cell == Cell{0, 0} ? 'o' : mark;
        if (cell.column == reach) picture += '\n';
    }
    return picture;
}

}  // namespace

std::optional<Finding> blind_cells(const Observations& seen) {
    const Features blind = blind_features(seen, [](Cell, Cell ship) {
        return std::vector<Feature>{{0, ship.row}, {1, ship.column}};
    });
    if (blind.empty()) return std::nullopt;
    std::vector<std::string> names;
    for (const auto& [is_column, place] : blind) {
        names.push_back(is_column == 0 ? std::string(1, row_letter(place))
                                       : std::to_string(place + 1));
    }
    return Finding(kinds::blind_cells, {join(names, ", ")});
}

// The cases try every offset within three cells, so the picture shows no more unless it must.
std::optional<Finding> blind_direction(const Observations& seen) {
    const FeaturesOf offset = [](Cell shot, Cell ship) {
        return std::vector<Feature>{{ship.row - shot.row, ship.column - shot.column}};
    };
    for (const bool is_late : {false, true}) {
        Features blind = blind_features(seen, offset, is_late);
        blind.erase({0, 0});
        if (blind.empty()) continue;
        int reach = board_size;
        for (const auto& [down, right] : blind) {
            reach = std::min(reach, distance_between({0, 0}, Cell{down, right}));
        }
        const std::optional<Message> side = side_with(blind, 3);
        return Finding(kinds::blind_direction, {is_late ? kinds::sees_late : kinds::never_sees,
                                                picture_of(blind, side ? 2 : std::max(reach, 3)),
                                                side.value_or(kinds::a_part)});
    }
    return std::nullopt;
}

// A feature is an edge that the ship's square passes or reaches, and the ship's part of that
// square. Passing has the lower number, so that it wins a tie: it claims less.
std::optional<Finding> blind_at_edge(const Observations& seen) {
    const Features blind = blind_features(seen, [](Cell shot, Cell ship) {
        const int down = ship.row - shot.row;
        const int right = ship.column - shot.column;
        const int part =
            9 * sign_of(down) + 3 * sign_of(right) + sign_of(std::abs(down) - std::abs(right));
        std::vector<Feature> features;
        for (int side = 0; side < 4; ++side) {
            const int past_the_edge = distance_between(shot, ship) - steps_to_edge(shot, side);
            if (past_the_edge > 0) features.emplace_back(side, 2 * part);
            if (past_the_edge >= 0) features.emplace_back(side, 2 * part + 1);
        }
        return features;
    });
    std::vector<Message> edges;
    for (int side = 0; side < 4; ++side) {
        if (blind.lower_bound({side, INT_MIN}) != blind.lower_bound({side + 1, INT_MIN})) {
            edges.push_back(kinds::sides[side]);
        }
    }
    return edges.empty() ? std::nullopt : std::optional(Finding(kinds::blind_at_edge, {edges}));
}

}  // namespace barquitos

#include "tester/mistakes/description.hpp"

#include "tester/findings/mistake_kinds.hpp"
#include "tester/run/verdict.hpp"
#include "text/strings.hpp"

namespace barquitos {
namespace {

bool has_wrong_board(const Sample& sample) {
    return sample.board && sample.board != board_of(sample.problem.fleet);
}

// The first wrong distance on a board that was drawn well, with its shot.
Findings first_wrong_answer(const Samples& samples) {
    for (const Sample& sample : samples) {
        if (!sample.board || has_wrong_board(sample)) continue;
        const DistanceMap right = distance_map(*sample.board);
        for (std::size_t index = 0; index < sample.distances.size(); ++index) {
            const Cell shot = sample.problem.shots[index];
            if (sample.distances[index] == right[shot.row][shot.column]) continue;
            const std::string line = sample.printout.answers[index].line.substr(0, 60);
            return {Finding(kinds::also_answers, {'\'' + visible(line) + '\''}),
                    wrong_shot(sample.problem.fleet, shot, right[shot.row][shot.column])};
        }
    }
    return {};
}

}  // namespace

Findings describe_mistakes(const Samples& samples, Language edition, const Findings& findings) {
    Findings mistakes;
    for (const Sample& sample : samples) add_new_kinds(mistakes, text_mistakes(sample, edition));
    const auto shows_a_shot = [](const Finding& finding) { return finding.shot.has_value(); };
    if (std::none_of(findings.begin(), findings.end(), shows_a_shot))
        append(mistakes, first_wrong_answer(samples));

    const bool is_drawn_well = std::none_of(samples.begin(), samples.end(), has_wrong_board);
    const std::optional<Finding> board = is_drawn_well ? std::nullopt : describe_board(samples);
    if (board) mistakes.push_back(*board);
    if (has_wrong_board(samples[0])) mistakes.emplace_back(kinds::wrong_board);

    // Ships that are laid wrongly in some unknown way would make a good search look blind.
    const std::optional<Finding> distances = describe_distances(samples, board.has_value());
    if (distances && (is_drawn_well || board || distances->is(kinds::phantom_ship)))
        mistakes.push_back(*distances);
    return mistakes;
}

}  // namespace barquitos
